// A level is won by sinking its enemies, so there must be some, and the boat must get to them.
import { DIFFICULTY_IDS } from '../../core/difficulty';
import type { Point } from '../../core/geometry';
import { InputError } from '../../core/inputError';
import type { Chart } from '../sim/chart';
import { type Level, presentOn, type ReinforcementPlan, type ShipPlan } from '../sim/level';
import { type VesselClass, VESSELS } from '../sim/vessels';
import { floodFrom, nearestTile, tileOf } from './places';
import type { Position } from './tokens';

/** Where the text puts each vessel. */
export type Origins = Map<ShipPlan | ReinforcementPlan, Position>;

export function checkEnemiesExist({ ships }: Level, origins: Origins, start: Position): void {
  const enemies = ships.filter((ship) => VESSELS[ship.vessel].isEnemy);
  const difficulty = DIFFICULTY_IDS.find((each) => presentOn(each, enemies).length === 0);
  if (difficulty) {
    throw new InputError('noEnemies', { difficulty }, origins.get(enemies[0]) ?? start);
  }
}

/** The editor checks a level after every key, and a flood of the largest chart takes too long for that. */
const lastFloods = new WeakMap<Chart, Uint8Array>();

function watersOf(chart: Chart, boat: Point): Uint8Array {
  const start = tileOf(boat);
  const last = lastFloods.get(chart);
  const flooded = last?.[start.row * chart.width + start.column] ? last : floodFrom(chart, start);
  lastFloods.set(chart, flooded);
  return flooded;
}

/** The chart and the boat's start are the same on all difficulties, so one flood serves them all. */
export function checkEnemiesReachable(level: Level, origins: Origins): void {
  const { chart, boat, ships, reinforcements } = level;
  const flooded = watersOf(chart, boat);
  const check = (vessel: VesselClass, point?: Point, at?: Position): void => {
    if (!point || !VESSELS[vessel].isEnemy || VESSELS[vessel].kind === 'aircraft') {
      return;
    }
    const tile = tileOf(point);
    if (!flooded[tile.row * chart.width + tile.column]) {
      const nearest = nearestTile(chart, tile, (each) => flooded[each] === 1);
      throw new InputError('unreachable', { vessel, ...tile }, at, {
        kind: 'nearestReachable',
        values: { ...nearest },
      });
    }
  };
  for (const ship of ships) {
    check(ship.vessel, ship, origins.get(ship));
  }
  for (const plan of reinforcements) {
    const place = plan.arrival ?? ships.find((ship) => ship.name === plan.source);
    check(plan.vessel, place, origins.get(plan));
  }
}
