import './panZoom.css';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Point } from '../../../game/core/geometry';
import { clamp } from '../../../game/core/maths';
import { type Size, toChart, type Viewport } from '../../../game/core/viewport';
import { arrowStep, isBrowserShortcut } from './arrowKeys';
import { ToolButton } from './ToolButton';
import { useGestures } from './useGestures';
import { useSize } from './useSize';
import { useViewport, type Viewing } from './useViewport';

const UNMEASURED = { width: 800, height: 600 };
const ZOOM_STEP = 1.6;
/** The keyboard's cross pushes the chart along once it is this near the edge. */
const CROSS_INSET_PIXELS = 40;

export interface PanZoomProps {
  label: string;
  /** Words that are painted on the chart, for a screen reader. */
  caption?: string;
  /** In metres. */
  chart: Size;
  /** The canvases, which wait until the view has been measured. */
  paintings: (view: Viewport) => ReactNode;
  /** The points to show at first, and on Home. Without them, the whole chart. */
  focus?: readonly Point[];
  /** A click, a tap or Enter, at a point of the chart. */
  onPick?: (point: Point, view: Viewport) => void;
  /** The Delete key. */
  onErase?: () => void;
  /** What lies on the chart, placed by the view. */
  children?: (viewing: Viewing) => ReactNode;
}

/** A chart that is panned and zoomed by mouse, touch and keyboard. It fills its parent. */
export function PanZoom(props: PanZoomProps) {
  const { label, caption, chart, paintings, focus, onPick, onErase, children } = props;
  const { t } = useTranslation('sheet');
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const keysId = useId();
  const viewing = useViewport(size ?? UNMEASURED, chart, focus);
  const { view, pan, zoom, frame } = viewing;
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const reachOf = (pixels: number): number => (onPick ? pixels / 2 - CROSS_INSET_PIXELS : 0);
  const held = ({ x, y }: Point): Point => ({
    x: clamp(x, -reachOf(view.width), reachOf(view.width)),
    y: clamp(y, -reachOf(view.height), reachOf(view.height)),
  });
  const cross = { x: view.width / 2 + held(offset).x, y: view.height / 2 + held(offset).y };
  const tap = (at: Point): void => onPick?.(toChart(view, at), view);
  useGestures(surface, { pan, zoom, tap });

  const moveCross = (step: Point): void => {
    const wanted = { x: held(offset).x + step.x, y: held(offset).y + step.y };
    const reached = held(wanted);
    setOffset(reached);
    pan({ x: reached.x - wanted.x, y: reached.y - wanted.y });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = arrowStep(event);
    const isOwn = event.target === event.currentTarget;
    const commands: Partial<Record<string, () => void>> = {
      '+': () => zoom(ZOOM_STEP, cross),
      '=': () => zoom(ZOOM_STEP, cross),
      '-': () => zoom(1 / ZOOM_STEP, cross),
      Delete: isOwn ? onErase : undefined,
      Backspace: isOwn ? onErase : undefined,
      Home: () => frame(focus),
      Enter: isOwn ? () => tap(cross) : undefined,
      ' ': isOwn ? () => tap(cross) : undefined,
    };
    const command = step && isOwn ? () => moveCross(step) : commands[event.key];
    if (command && !isBrowserShortcut(event)) {
      event.preventDefault();
      command();
    }
  };
  return (
    <div className="chart-view">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application takes keys */}
      <div
        ref={surface}
        className="surface"
        role="application"
        aria-label={label}
        aria-describedby={keysId}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- and so takes the focus
        tabIndex={0}
        data-picks={onPick && true}
        onKeyDown={onKeyDown}
      >
        {size && paintings(view)}
        {children?.(viewing)}
        {onPick && <span className="cross" style={{ left: cross.x, top: cross.y }} />}
        <p id={keysId} className="chart-keys">
          {t(onPick ? 'view.pickKeys' : 'view.keys')}
        </p>
      </div>
      {caption && <p className="unseen">{caption}</p>}
      <div className="tools zoom">
        <ToolButton icon="plus" label={t('view.zoomIn')} onPress={() => zoom(ZOOM_STEP)} />
        <ToolButton icon="minus" label={t('view.zoomOut')} onPress={() => zoom(1 / ZOOM_STEP)} />
        <ToolButton icon="frame" label={t('view.frame')} onPress={() => frame(focus)} />
      </div>
    </div>
  );
}
