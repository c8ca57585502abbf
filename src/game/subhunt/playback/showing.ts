// What every painter of the playback is handed, and how it finds things in time and on the screen.
import type { Point, Pose } from '../../core/geometry';
import { toScreen, type Viewport } from '../../core/viewport';
import { placeIn, poseBetween } from '../../replays/between';
import type { Fix } from '../recording/journal';
import type { Signals } from '../view/paint/palette';
import type { Context } from '../view/paint/shapes';
import type { Happening } from './happenings';
import type { RunReview } from './review';

export interface PlaybackWords {
  nameOf: (kind: string) => string;
  /** A few words to stand on the chart, or null for none. */
  captionOf: (happening: Happening) => string | null;
  metres: (value: number) => string;
}

export interface Showing {
  context: Context;
  view: Viewport;
  review: RunReview;
  words: PlaybackWords;
  signals: Signals;
  tick: number;
  /** The ticks that pass in a real second, so that a flash lasts as long at any speed. */
  pace: number;
}

export const INKS = {
  sea: '#06121f',
  outline: '#02080d',
  neutral: '#e8f0f2',
  shot: '#ffd75e',
  miss: '#c3d3dd',
  fire: '#ffb347',
  flash: '#fff6df',
  seen: '#ff9a3c',
  dived: '#6fd0ff',
  emf: '#c9a2ff',
} as const;

export const tickOf = ([tick]: Fix): number => tick;

const poseOf = ([, x, y, heading]: Fix): Pose => ({ x, y, heading });

/** On the screen. Before its first fix a thing lies there, and likewise after its last. */
export function poseAt(view: Viewport, fixes: readonly Fix[], tick: number): Pose {
  const { index, next, share } = placeIn(fixes, tick, tickOf);
  const pose = poseBetween(poseOf(fixes[index]), poseOf(fixes[next]), share);
  return { ...toScreen(view, pose), heading: pose.heading };
}

/** The way taken between two ticks, on the screen. */
export function wayOf(view: Viewport, fixes: readonly Fix[], from: number, to: number): Point[] {
  const first = placeIn(fixes, from, tickOf).index + 1;
  const last = placeIn(fixes, to, tickOf).index;
  const passed = fixes.slice(first, last + 1).map((fix) => toScreen(view, poseOf(fix)));
  return [poseAt(view, fixes, from), ...passed, poseAt(view, fixes, to)];
}

export function lastTickOf(fixes: readonly Fix[]): number {
  return tickOf(fixes[fixes.length - 1]);
}

/** How far something that began `at` has run of its real `seconds`, from 0 to 1; null before and after. */
export function ageOf({ tick, pace }: Showing, at: number, seconds: number): number | null {
  const age = (tick - at) / (pace * seconds);
  return age >= 0 && age < 1 ? age : null;
}
