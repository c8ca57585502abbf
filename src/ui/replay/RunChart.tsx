import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { Viewport } from '../../game/core/viewport';
import { paintGround } from '../../game/subhunt/playback/ground';
import { paintMoment } from '../../game/subhunt/playback/paintMoment';
import type { RunReview } from '../../game/subhunt/playback/review';
import type { PlaybackWords } from '../../game/subhunt/playback/showing';
import { useGame } from '../game';
import { Painting } from '../parts/panZoom/Painting';
import { PanZoom } from '../parts/panZoom/PanZoom';
import type { Clock } from './usePlayback';

const KEY = ['boat', 'dived', 'seen', 'shot', 'enemy', 'neutral'] as const;

interface Props {
  review: RunReview;
  words: PlaybackWords;
  clock: Clock;
}

function Paintings({ view, review, words, clock }: Props & { view: Viewport }) {
  const hasSafeColours = useGame((state) => state.settings.safeColours);
  const ground = useCallback(
    (context: CanvasRenderingContext2D) => {
      paintGround(context, view, review, words);
      return true;
    },
    [view, review, words],
  );
  const moment = useCallback(
    (context: CanvasRenderingContext2D) => {
      const { now, speed, isRunning } = clock;
      paintMoment({ context, view, review, words, seconds: now(), speed, hasSafeColours });
      return !isRunning;
    },
    [view, review, words, clock, hasSafeColours],
  );
  return (
    <>
      <Painting size={view} paint={ground} />
      <Painting size={view} paint={moment} />
    </>
  );
}

/** A run of Subhunt on its chart. */
export function RunChart(props: Props) {
  const { t } = useTranslation('replay');
  const { recording, focus } = props.review;
  return (
    <div className="review-chart run-chart">
      <PanZoom
        label={t('chart')}
        chart={recording.chart}
        focus={focus}
        paintings={(view) => <Paintings {...props} view={view} />}
      />
      <ul className="chart-key">
        {KEY.map((id) => (
          <li key={id}>
            <i data-line={id} />
            {t(`key.${id}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
