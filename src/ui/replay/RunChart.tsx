import '../desk/chart/chartView.css';
import { type KeyboardEvent, useCallback, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { paintGround } from '../../game/subhunt/playback/ground';
import { paintMoment } from '../../game/subhunt/playback/paintMoment';
import type { RunReview } from '../../game/subhunt/playback/review';
import type { PlaybackWords } from '../../game/subhunt/playback/showing';
import { arrowStep, isBrowserShortcut } from '../desk/chart/arrowKeys';
import { Painting } from '../desk/chart/Painting';
import { ToolButton } from '../desk/chart/ToolButton';
import { useGestures } from '../desk/chart/useGestures';
import { useSize } from '../desk/chart/useSize';
import { useViewport } from '../desk/chart/useViewport';
import { useGame } from '../game';
import type { Clock } from './usePlayback';

const UNMEASURED = { width: 800, height: 600 };
const ZOOM_STEP = 1.6;
const KEY = ['boat', 'dived', 'seen', 'shot', 'enemy', 'neutral'] as const;

interface Props {
  review: RunReview;
  words: PlaybackWords;
  clock: Clock;
}

/** A run of Subhunt on its chart, which is panned and zoomed by mouse, touch and keyboard. */
export function RunChart({ review, words, clock }: Props) {
  const { t } = useTranslation(['replay', 'sheet']);
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const hasSafeColours = useGame((state) => state.settings.safeColours);
  const { recording, focus } = review;
  const { view, pan, zoom, frame } = useViewport(size ?? UNMEASURED, recording.chart, focus);
  useGestures(surface, { pan, zoom, tap: () => undefined });
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = arrowStep(event);
    const commands: Partial<Record<string, () => void>> = {
      '+': () => zoom(ZOOM_STEP),
      '=': () => zoom(ZOOM_STEP),
      '-': () => zoom(1 / ZOOM_STEP),
      Home: () => frame(focus),
    };
    const command = step ? () => pan({ x: -step.x, y: -step.y }) : commands[event.key];
    if (command && !isBrowserShortcut(event)) {
      event.preventDefault();
      command();
    }
  };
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
    <div className="review-chart run-chart">
      <div className="chart-view">
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application takes keys */}
        <div
          ref={surface}
          className="surface"
          role="application"
          aria-label={t('chart')}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- and so takes the focus
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          {size && <Painting size={view} paint={ground} />}
          {size && <Painting size={view} paint={moment} />}
        </div>
        <div className="tools zoom">
          <ToolButton icon="plus" label={t('sheet:view.zoomIn')} onPress={() => zoom(ZOOM_STEP)} />
          <ToolButton
            icon="minus"
            label={t('sheet:view.zoomOut')}
            onPress={() => zoom(1 / ZOOM_STEP)}
          />
          <ToolButton icon="frame" label={t('sheet:view.frame')} onPress={() => frame(focus)} />
        </div>
      </div>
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
