// What can be put on a map, by the name that its picture and its words go by.
import { groundOf } from '../levels/blocks';
import type { Ground } from '../levels/properties';
import {
  BUILDING_CLASSES,
  type BuildingClass,
  POWERUP_CLASSES,
  type PowerupClass,
} from '../sim/kinds';
import { VESSEL_CLASSES, type VesselClass, VESSELS } from '../sim/vessels';

export type Figure =
  VesselClass | PowerupClass | BuildingClass | 'submarine' | 'mine' | 'minestring' | 'vertex';

export const FIGURE_GROUPS = {
  enemies: VESSEL_CLASSES.filter((vessel) => VESSELS[vessel].isEnemy),
  defences: ['mine', 'minestring', ...BUILDING_CLASSES],
  civilians: VESSEL_CLASSES.filter((vessel) => !VESSELS[vessel].isEnemy),
  powerups: POWERUP_CLASSES,
  others: ['submarine', 'vertex'],
} satisfies Record<string, readonly Figure[]>;

export type FigureGroup = keyof typeof FIGURE_GROUPS;

export const GROUP_IDS = Object.keys(FIGURE_GROUPS) as FigureGroup[];

export function isVessel(figure: string | null): figure is VesselClass {
  return VESSEL_CLASSES.some((vessel) => vessel === figure);
}

export function isEnemy(figure: Figure | null): boolean {
  return isVessel(figure) && VESSELS[figure].isEnemy;
}

export function isPowerup(figure: string | null): figure is PowerupClass {
  return POWERUP_CLASSES.some((powerup) => powerup === figure);
}

export function isBuilding(figure: string | null): figure is BuildingClass {
  return BUILDING_CLASSES.some((building) => building === figure);
}

export function groundFor(figure: Figure | null): Ground {
  if (isVessel(figure)) {
    return groundOf(figure);
  }
  if (isBuilding(figure)) {
    return 'land';
  }
  return figure === 'minestring' ? 'any' : 'water';
}
