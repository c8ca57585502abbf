import {
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useId,
  useRef,
} from 'react';
import { useTranslation } from 'react-i18next';
import { pressKey, showCross, ZOOM_STEP } from '../../game/subhunt/editor/chart/keys';
import { listenToPointers } from '../../game/subhunt/editor/chart/pointers';
import { showChart } from '../../game/subhunt/editor/chart/showChart';
import { isOnMap } from '../../game/subhunt/editor/map/ground';
import { spellTiles } from '../../game/subhunt/editor/spell';
import { useGame } from '../game';
import { useBenchState, useChart } from './bench';
import { IconButton } from './IconButton';
import { useKindName } from './names';
import { NextStep } from './NextStep';

interface Props {
  surface: RefObject<HTMLDivElement | null>;
  /** What lies over the chart. */
  children: ReactNode;
}

export function ChartPane({ surface, children }: Props) {
  const { t } = useTranslation('editor');
  const chart = useChart();
  const canvas = useRef<HTMLCanvasElement>(null);
  const readout = useRef<HTMLSpanElement>(null);
  const keysId = useId();
  const nameOf = useKindName();
  const hasSafeColours = useGame((state) => state.settings.safeColours);
  const hasTool = useBenchState(({ tool }) => tool !== null);

  useEffect(
    () => (surface.current ? listenToPointers(surface.current, chart) : undefined),
    [surface, chart],
  );
  useEffect(() => {
    const onFrame = (): void => {
      const { cursor } = chart.sketch;
      const words = cursor && isOnMap(chart.picture, cursor) ? spellTiles(cursor) : '';
      readout.current?.replaceChildren(words);
    };
    return canvas.current && 'CanvasRenderingContext2D' in globalThis
      ? showChart(canvas.current, chart, { hasSafeColours, nameOf, onFrame })
      : undefined;
  }, [chart, hasSafeColours, nameOf]);

  const putToolDown = (): void => {
    chart.bench.set({ tool: null });
    surface.current?.focus({ preventScroll: true });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (!isShortcut && pressKey(chart, event.key, event.shiftKey)) {
      event.preventDefault();
    }
  };
  return (
    <div className="editor-chart">
      <NextStep onDone={putToolDown} />
      <div className="frame">
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- An application takes keys. */}
        <div
          ref={surface}
          className="surface"
          role="application"
          aria-label={t('chart.name')}
          aria-describedby={keysId}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- And the focus.
          tabIndex={0}
          data-has-tool={hasTool}
          onKeyDown={onKeyDown}
          onFocus={({ target }) => target.matches(':focus-visible') && showCross(chart)}
          onBlur={() => chart.draw({ showsCross: false })}
        >
          <canvas ref={canvas} />
        </div>
        <p id={keysId} className="chart-keys">
          {t('chart.keys')}
        </p>
        <span ref={readout} className="readout" aria-hidden />
        <div className="editor-buttons">
          <IconButton icon="plus" label={t('chart.zoomIn')} onPress={() => chart.zoom(ZOOM_STEP)} />
          <IconButton
            icon="minus"
            label={t('chart.zoomOut')}
            onPress={() => chart.zoom(1 / ZOOM_STEP)}
          />
          <IconButton icon="frame" label={t('chart.whole')} onPress={() => chart.frame()} />
        </div>
        {children}
      </div>
    </div>
  );
}
