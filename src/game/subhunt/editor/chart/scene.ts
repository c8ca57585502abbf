import type { Picture } from '../../levels/pictures/picture';
import type { Signals } from '../../view/paint/palette';
import type { Thing } from '../things';
import { type BenchState, selectionOf } from '../Workbench';
import type { Chart, Sketch } from './Chart';
import type { Viewport } from './viewport';

export interface Look {
  signals: Signals;
  nameOf: (thing: Thing) => string;
}

/** What one frame of the chart is drawn from: the level, with the sketch laid over it. */
export interface Scene extends Look {
  state: BenchState;
  view: Viewport;
  sketch: Sketch;
  picture: Picture;
  things: readonly Thing[];
  selection: Thing | null;
}

export function sceneOf({ bench: { state }, view, sketch }: Chart, look: Look): Scene {
  const { held } = sketch;
  const things = held ? [held, ...state.things.filter(({ id }) => id !== held.id)] : state.things;
  const picture = sketch.picture ?? state.map.picture;
  return { ...look, state, view, sketch, picture, things, selection: held ?? selectionOf(state) };
}
