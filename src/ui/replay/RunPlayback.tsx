import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import { placeIn } from '../../game/replays/between';
import type { Replay } from '../../game/replays/replay';
import type { RunReview } from '../../game/subhunt/playback/review';
import { EventList } from './EventList';
import type { Reading } from './Graph';
import { ReplayActions } from './ReplayActions';
import { RunChart } from './RunChart';
import { type Strip, Timeline } from './Timeline';
import { usePlayback } from './usePlayback';
import { useRunWords } from './useRunWords';

const SPEEDS = [1, 2, 4, 8, 16, 32];
/** The graph of a boat that never dived keeps to the top. */
const LEAST_DEPTH_RANGE_METRES = 60;

const timeOf = (seconds: number): string => formatClock(Math.floor(seconds));

function useStrips({ depths, sightings }: RunReview): Strip[] {
  const { t } = useTranslation('replay');
  return useMemo(() => {
    const deepest = depths.reduce(
      (most, [, metres]) => Math.max(most, metres),
      LEAST_DEPTH_RANGE_METRES,
    );
    const seen = sightings.flatMap(([from, to]): Reading[] => [
      [from, 0],
      [from, 1],
      [to, 1],
      [to, 0],
    ]);
    const depthAt = (seconds: number): number =>
      depths[placeIn(depths, seconds, ([at]) => at).index][1];
    const isSeenAt = (seconds: number): boolean =>
      sightings.some(([from, to]) => from <= seconds && seconds <= to);
    return [
      {
        name: t('depth'),
        plot: { range: [deepest, 0], readings: depths, ink: 'var(--water)' },
        readingAt: (seconds) => t('metres', { value: depthAt(seconds) }),
      },
      {
        name: t('seen'),
        plot: { range: [0, 1], readings: seen, ink: 'var(--seen)' },
        readingAt: (seconds) => t(isSeenAt(seconds) ? 'yes' : 'no'),
      },
    ];
  }, [t, depths, sightings]);
}

/** The chart, the timeline and the events of a run of Subhunt, for a `Review`. */
export function RunPlayback({ replay, review }: { replay: Replay; review: RunReview }) {
  const { t } = useTranslation('replay');
  const words = useRunWords();
  const playback = usePlayback(replay.id, replay.seconds, SPEEDS);
  const moments = useMemo(() => review.happenings.map(words.momentOf), [review, words]);
  const shared = { playback, moments, timeOf };
  return (
    <>
      <div className="review-record">
        <RunChart review={review} words={words} clock={playback.clock} />
        <Timeline {...shared} label={t('moment')} stepSeconds={1} strips={useStrips(review)}>
          <ReplayActions {...shared} replay={replay} obstacle={review.obstacle} />
        </Timeline>
      </div>
      <EventList {...shared} title={t('events')} nothing={t('uneventful')} />
    </>
  );
}
