import '../replay/review.css';
import './debrief.css';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimeOfDay, SECONDS_PER_MINUTE } from '../../game/alligator/chart/clock';
import { type Finding, findingsOf } from '../../game/alligator/findings';
import { type Leg, legsOf } from '../../game/alligator/plan/legs';
import type { VoyageReview } from '../../game/alligator/review';
import type { Replay } from '../../game/replays/replay';
import { useFigures } from '../desk/useFigures';
import { EventList } from '../replay/EventList';
import type { Moment } from '../replay/moments';
import { ReplayActions } from '../replay/ReplayActions';
import { Figures, Review } from '../replay/Review';
import { type Strip, Timeline } from '../replay/Timeline';
import { usePlayback } from '../replay/usePlayback';
import { Timetable } from './Timetable';
import { TrackChart } from './TrackChart';
import { useMoments } from './useMoments';
import { useStrips } from './useStrips';

const SPEEDS = [4, 16, 64, 128, 256];
const STEP_SECONDS = 5;

interface Subject {
  review: VoyageReview;
  replay: Replay | null;
}

/** Worked out once, and not on each step of the playback. */
interface Analysis {
  legs: readonly Leg[];
  findings: readonly Finding[];
  moments: readonly Moment[];
  strips: readonly Strip[];
}

function VoyagePlayback({ review, replay, legs, findings, moments, strips }: Subject & Analysis) {
  const { t } = useTranslation('debrief');
  const { plan, log, seconds, obstacle } = review;
  const playback = usePlayback(replay?.id, seconds, SPEEDS);
  const timeOf = (at: number): string =>
    formatTimeOfDay(plan.startMinutes * SECONDS_PER_MINUTE + at);
  const shared = { playback, moments, timeOf };
  return (
    <>
      <div className="review-record">
        <TrackChart review={review} findings={findings} clock={playback.clock} />
        <Timeline {...shared} label={t('moment')} stepSeconds={STEP_SECONDS} strips={strips}>
          <small className="strips-key">{t('stripsKey')}</small>
          {replay && <ReplayActions {...shared} replay={replay} obstacle={obstacle} />}
        </Timeline>
      </div>
      <EventList {...shared} title={t('log')} nothing={t('uneventful')}>
        <Timetable log={log} legs={legs} />
      </EventList>
    </>
  );
}

/** The plan against the voyage. Its children are the verdict, above the figures. */
export function Debrief({ review, replay, children }: Subject & { children: ReactNode }) {
  const { t } = useTranslation(['debrief', 'ui']);
  const { duration } = useFigures();
  const { theatre, plan, log, tally } = review;
  const legs = useMemo(() => legsOf(theatre, plan), [theatre, plan]);
  const findings = useMemo(() => findingsOf(log, legs), [log, legs]);
  const moments = useMoments(findings, theatre);
  const analysis = { legs, findings, moments, strips: useStrips(log, legs) };
  const { targetsNeeded } = theatre.raid;
  const figures = [{ label: t('total.time'), value: duration(review.seconds) }];
  if (tally && targetsNeeded > 0) {
    const part = targetsNeeded - tally.targetsLeft;
    const value = t('ui:result.outOf', { part, whole: targetsNeeded });
    figures.push({ label: t('total.targets'), value });
  }
  if (tally) {
    figures.push({ label: t('total.sightings'), value: String(tally.sightings) });
  }
  return (
    <Review
      words={
        <>
          {children}
          <Figures figures={figures} />
        </>
      }
    >
      <VoyagePlayback review={review} replay={replay} {...analysis} />
    </Review>
  );
}
