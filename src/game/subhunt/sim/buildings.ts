import { bearingTo, distanceBetween, type Point, pointAt } from '../../core/geometry';
import { type Chart, isLineClear, TILE_METRES } from './chart';
import type { BuildingClass } from './kinds';
import type { GunType } from './vesselType';

export interface BuildingType {
  radiusMetres: number;
  heightMetres: number;
  hitPoints: number;
  gun: GunType | null;
}

export const BUILDINGS: Record<BuildingClass, BuildingType> = {
  pillbox: {
    radiusMetres: 16,
    heightMetres: 20,
    hitPoints: 2,
    gun: { mount: 'centre', calibre: 'medium', shellsPerSalvo: 2, reloadSeconds: 7 },
  },
  lighthouse: { radiusMetres: 12, heightMetres: 50, hitPoints: 1, gun: null },
};

/** A building looks out over this much of its own shore. */
const FORESHORE_METRES = 3 * TILE_METRES;

export function overlooks(chart: Chart, building: Point, point: Point): boolean {
  if (distanceBetween(building, point) <= FORESHORE_METRES) {
    return true;
  }
  const offshore = pointAt(building, bearingTo(building, point), FORESHORE_METRES);
  return isLineClear(chart, offshore, point);
}
