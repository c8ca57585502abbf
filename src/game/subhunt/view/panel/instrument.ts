import type { TFunction } from 'i18next';
import type { Box } from '../../../core/geometry';
import type { Control } from '../../controls';
import type { Chart } from '../../sim/chart';
import type { Readings } from '../../sim/readings';
import type { Spot } from '../../spots';
import type { Display } from '../display';
import type { Context } from '../paint/shapes';

export interface PanelFrame {
  readings: Readings;
  display: Display;
  /** Down now, by pointer, key or autopilot. */
  pressed: ReadonlySet<Control>;
  /** The control or spot under the pointer. */
  hovered: string | null;
  /** Game time: smooth between ticks, and still while paused. */
  seconds: number;
}

export interface Button {
  control: Control;
  box: Box;
}

export interface PlacedSpot {
  spot: Spot;
  box: Box;
}

export type Painter = (context: Context) => void;

/** A patch that changes. It is wiped before it is painted, so parts must not overlap. */
export interface Part {
  box: Box;
  buttons: readonly Button[];
  /** Null while the patch already shows this frame. */
  refresh(frame: PanelFrame): Painter | null;
}

/** Drawn in design units from its own top left corner, within its size in layout.ts. */
export interface Instrument {
  /** What never changes: painted once, into the cache. */
  paintFace: Painter;
  parts: readonly Part[];
  spots?: readonly PlacedSpot[];
}

export interface Setup {
  t: TFunction<'panel'>;
  /** The true chart, which the sonar hears. The picture is the scan's, with its false land. */
  chart: Chart;
  chartPicture: HTMLCanvasElement;
}

interface PartOptions<State> {
  box: Box;
  buttons?: readonly Button[];
  /** Plain data, rounded to what the eye can tell apart. */
  read: (frame: PanelFrame) => State;
  paint: (context: Context, state: State) => void;
}

export function part<State>({ box, buttons = [], read, paint }: PartOptions<State>): Part {
  let shown: string | null = null;
  return {
    box,
    buttons,
    refresh(frame) {
      const state = read(frame);
      const wanted = JSON.stringify(state);
      if (wanted === shown) {
        return null;
      }
      shown = wanted;
      return (context) => paint(context, state);
    },
  };
}
