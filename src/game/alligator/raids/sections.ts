// A cut through each target at high water: what a planner needs to choose between diver and man-hole.
import { midpointOf, type Point } from '../../core/geometry';
import { depthAt } from '../chart/depth';
import { breachMetres } from '../model/attack';
import { FORCES, type ForceKind } from '../model/forces';
import { type ObstructionKind, OBSTRUCTIONS } from '../model/obstructions';
import type { ProperName } from './names';
import type { Force, Obstruction } from './raid';
import { type Theatre, trackOf } from './theatre';

/** Metres. */
export interface Section {
  kind: ForceKind | ObstructionKind;
  name?: ProperName;
  width: number;
  water: number;
  /** Null for what stands on the bed. */
  draught: number | null;
  /** From its keel, or from the bed. */
  height: number;
  /** How near a charge must lie on the bed, and how near at the keel. */
  reach: { bed: number; keel: number };
}

function waterBetween({ chart }: Theatre, from: Point, to: Point): number {
  const middle = midpointOf(from, to);
  return depthAt(chart, middle, chart.highWaterMetres);
}

function reachOf(strength: number, water: number, draught: number | null): Section['reach'] {
  return { bed: breachMetres(strength, water), keel: breachMetres(strength, draught ?? water) };
}

function throughShip(theatre: Theatre, force: Force<Point>): Section[] {
  const { kind, name, at } = force;
  const { hull } = FORCES[kind];
  if (!hull) {
    return [];
  }
  const { beam, draught, freeboard, strength } = hull;
  const water = waterBetween(theatre, at, trackOf(force).at(-1) ?? at);
  const reach = reachOf(strength, water, draught);
  return [{ kind, name, width: beam, water, draught, height: draught + freeboard, reach }];
}

export function throughObstruction(
  theatre: Theatre,
  { kind, name, from, to }: Obstruction<Point>,
): Section {
  const { widthMetres, reachMetres, floats, strength } = OBSTRUCTIONS[kind];
  const water = waterBetween(theatre, from, to);
  const draught = floats ? reachMetres : null;
  const reach = reachOf(strength, water, draught);
  return { kind, name, width: widthMetres, water, draught, height: reachMetres, reach };
}

export function sectionsOf(theatre: Theatre): Section[] {
  const { forces, obstructions } = theatre;
  return [
    ...forces.filter(({ isTarget }) => isTarget).flatMap((force) => throughShip(theatre, force)),
    ...obstructions
      .filter(({ isTarget }) => isTarget)
      .map((thing) => throughObstruction(theatre, thing)),
  ];
}

/** By how much a charge on the bed is too far below the target; 0 if it is near enough. */
export function shortfallOf({ water, draught, reach }: Section): number {
  return Math.max(0, water - (draught ?? water) - reach.bed);
}
