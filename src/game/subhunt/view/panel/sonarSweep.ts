import type { Point, Pose } from '../../../core/geometry';
import { bearingOf, cosDegrees, sinDegrees, wrapDegrees } from '../../../core/maths';
import { BOAT } from '../../sim/boatSpec';
import { tileCentre, type Chart } from '../../sim/chart';

/** A blip never quite goes out, or a torpedo could be lost between two sweeps. */
const LEAST_GLOW = 0.2;
const FADE_DEGREES = 150;

/** Bow up, with the edge of the screen at 1. */
export interface Echo<Source = Point> extends Point {
  source: Source;
  /** Degrees clockwise from the bow. */
  bearing: number;
}

export function armDegrees(seconds: number): number {
  return wrapDegrees((360 * seconds) / BOAT.sonarSweepSeconds);
}

/** From the angle alone, so that it needs no memory and fades alike at any frame rate. */
export function glowBehind(arm: number, bearing: number): number {
  return LEAST_GLOW + (1 - LEAST_GLOW) * Math.exp(-wrapDegrees(arm - bearing) / FADE_DEGREES);
}

/** The points within range, as the screen shows them. */
export function echoesOf<Source extends Point>(
  pose: Pose,
  sources: readonly Source[],
): Echo<Source>[] {
  const sine = sinDegrees(pose.heading);
  const cosine = cosDegrees(pose.heading);
  const echoes: Echo<Source>[] = [];
  for (const source of sources) {
    const east = (source.x - pose.x) / BOAT.sonarMetres;
    const south = (source.y - pose.y) / BOAT.sonarMetres;
    if (east * east + south * south <= 1) {
      const x = east * cosine + south * sine;
      const y = south * cosine - east * sine;
      echoes.push({ x, y, bearing: bearingOf(x, -y), source });
    }
  }
  return echoes;
}

/** The tiles of water that touch land, at most one in each square of four: finer would not show. */
export function shorePoints({ width, height, clearance }: Chart): Point[] {
  const squares = new Map<number, Point>();
  for (let tile = 0; tile < width * height; tile++) {
    if (clearance[tile] === 1) {
      const column = tile % width;
      const row = Math.floor(tile / width);
      squares.set(Math.floor(row / 2) * width + Math.floor(column / 2), tileCentre(column, row));
    }
  }
  return [...squares.values()];
}
