// What a map's colours mean. Tiles are matched by colour, so the order of a file's palette is free.
import type { BuildingClass, PowerupClass } from '../sim/kinds';

export type Marker = PowerupClass | BuildingClass | 'mine' | 'vertex';

/** Metres above the sea, from the deepest water to the highest land. */
export const TERRAIN = [
  { colour: 0x000080, elevation: -240 },
  { colour: 0x001890, elevation: -180 },
  { colour: 0x0030a0, elevation: -130 },
  { colour: 0x0048b0, elevation: -90 },
  { colour: 0x0060c0, elevation: -60 },
  { colour: 0x0080d0, elevation: -40 },
  { colour: 0x00a0e0, elevation: -28 },
  { colour: 0x00c0f0, elevation: -18 },
  { colour: 0xe0d090, elevation: 2 },
  { colour: 0x60a040, elevation: 10 },
  { colour: 0x408030, elevation: 30 },
  { colour: 0x606030, elevation: 60 },
  { colour: 0x806050, elevation: 110 },
] as const;

/** Water that the scan shows as land of this height. Its true depth is found as a marker's is. */
export const FALSE_LAND = [
  { colour: 0xc0a0e0, elevation: 2 },
  { colour: 0x9060c0, elevation: 10 },
  { colour: 0x603090, elevation: 60 },
] as const;

export const MARKER_COLOURS: Record<Marker, number> = {
  vertex: 0xffffff,
  mine: 0x000000,
  fuel: 0xff0000,
  battery: 0xffff00,
  air: 0x00ffff,
  repair: 0x00ff00,
  mystery: 0xff00ff,
  ammo: 0xff8000,
  pillbox: 0x808080,
  lighthouse: 0xffc0c0,
};

/** A building stands on a beach, where a missile can reach it. */
export const BUILDING_ELEVATION = 2;

/** A floating marker takes the depth of the water to its left, or this where there is none. */
export const MARKER_ELEVATION = -18;
