// What each climate does to the land, the water and the air.
import type { ClimateId } from '../../../sim/level';
import { type Rgb, rgb } from '../pixels/colour';
import type { TreeKind } from '../land/treeShapes';

export interface Climate {
  ground: { beach: Rgb; meadow: Rgb; wood: Rgb; rock: Rgb; crevice: Rgb };
  /** The share of gentle ground under woods, from 0 to 1. */
  woodedness: number;
  /** Slopes steeper than this, in metres a metre, are bare. */
  bareSlope: number;
  /** How deeply the hills are cut; 1 is rolling country. */
  ruggedness: number;
  /** The height of ice cliffs along the shore. */
  cliffMetres: number;
  trees: {
    kind: TreeKind;
    metres: number;
    shaded: Rgb;
    lit: Rgb;
    perHectare: number;
    inlandShare: number;
  } | null;
  /** Multiply the sky's colours and the water's; 1 leaves a channel as it is. */
  air: Rgb;
  water: Rgb;
  /** What shallows add to the water in full daylight. */
  shallows: Rgb;
  drift: 'ice' | 'scum' | null;
}

export const CLIMATES: Record<ClimateId, Climate> = {
  temperate: {
    ground: {
      beach: rgb(0xd8c498),
      meadow: rgb(0x94a050),
      wood: rgb(0x4c7c3c),
      rock: rgb(0xa89c8c),
      crevice: rgb(0x101c1c),
    },
    woodedness: 0.72,
    bareSlope: 1.05,
    ruggedness: 1.1,
    cliffMetres: 0,
    trees: {
      kind: 'pine',
      metres: 19,
      shaded: rgb(0x10241c),
      lit: rgb(0x4c7840),
      perHectare: 22,
      inlandShare: 0.5,
    },
    air: [1, 1, 1],
    water: [1, 1, 1],
    shallows: rgb(0x06241a),
    drift: null,
  },
  tropical: {
    ground: {
      beach: rgb(0xfff6dc),
      meadow: rgb(0x90ac4c),
      wood: rgb(0x4c8c3c),
      rock: rgb(0x847868),
      crevice: rgb(0x06201c),
    },
    woodedness: 0.97,
    bareSlope: 1.6,
    ruggedness: 1.6,
    cliffMetres: 0,
    trees: {
      kind: 'palm',
      metres: 23,
      shaded: rgb(0x242c14),
      lit: rgb(0x84ac3c),
      perHectare: 26,
      inlandShare: 0.15,
    },
    air: [0.96, 1.17, 1.05],
    water: [0.6, 1.5, 1.25],
    shallows: rgb(0x1c7c50),
    drift: null,
  },
  polar: {
    ground: {
      beach: rgb(0xb4e4fc),
      meadow: rgb(0xffffff),
      wood: rgb(0xffffff),
      rock: rgb(0xa0a4b4),
      crevice: rgb(0x102440),
    },
    woodedness: 0,
    bareSlope: 0.85,
    ruggedness: 1.9,
    cliffMetres: 13,
    trees: null,
    air: [0.95, 1, 1.1],
    water: [1.3, 0.85, 0.78],
    shallows: rgb(0x082c30),
    drift: 'ice',
  },
  blighted: {
    ground: {
      beach: rgb(0xa0a848),
      meadow: rgb(0x84704c),
      wood: rgb(0x54463c),
      rock: rgb(0xb07848),
      crevice: rgb(0x140c14),
    },
    woodedness: 0.4,
    bareSlope: 0.7,
    ruggedness: 2.1,
    cliffMetres: 0,
    trees: {
      kind: 'snag',
      metres: 22,
      shaded: rgb(0x120e10),
      lit: rgb(0x4c4238),
      perHectare: 13,
      inlandShare: 0.6,
    },
    air: [0.97, 1.04, 0.9],
    water: [1.4, 1, 0.72],
    shallows: rgb(0x142c04),
    drift: 'scum',
  },
};
