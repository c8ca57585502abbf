import { seenFrom, type Point, type Pose } from '../../../core/geometry';
import { bearingOf, wrapDegrees } from '../../../core/maths';
import { BOAT } from '../../sim/boatSpec';
import { TILE_METRES, tileCentre, type Chart } from '../../sim/chart';

/** A blip never quite goes out, or a torpedo could be lost between two sweeps. */
const LEAST_GLOW = 0.2;
const FADE_DEGREES = 150;

/** Bow up, with the edge of the screen at 1. */
export interface Echo extends Point {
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

/** Null if the point is out of range. */
export function echoOf(pose: Pose, point: Point): Echo | null {
  const { ahead, right } = seenFrom(pose, point);
  if (Math.hypot(ahead, right) > BOAT.sonarMetres) {
    return null;
  }
  const x = right / BOAT.sonarMetres;
  const y = -ahead / BOAT.sonarMetres;
  return { x, y, bearing: bearingOf(right, ahead) };
}

/** One echo for each tile of water that touches land. */
export function shoreEchoes(chart: Chart, pose: Pose): Echo[] {
  const reach = Math.ceil(BOAT.sonarMetres / TILE_METRES);
  const column = Math.floor(pose.x / TILE_METRES);
  const row = Math.floor(pose.y / TILE_METRES);
  const lastColumn = Math.min(chart.width - 1, column + reach);
  const lastRow = Math.min(chart.height - 1, row + reach);
  const echoes: Echo[] = [];
  for (let y = Math.max(0, row - reach); y <= lastRow; y++) {
    for (let x = Math.max(0, column - reach); x <= lastColumn; x++) {
      const echo = chart.clearance[y * chart.width + x] === 1 && echoOf(pose, tileCentre(x, y));
      if (echo) {
        echoes.push(echo);
      }
    }
  }
  return echoes;
}
