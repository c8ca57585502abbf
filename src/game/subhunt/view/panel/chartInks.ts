import type { ClimateId } from '../../sim/level';

export type Colour = readonly [red: number, green: number, blue: number];

type Inks = Record<'shoal' | 'deep' | 'lowland' | 'summit' | 'coast', Colour>;

export const CONTOUR: Colour = [96, 184, 204];
export const INKS: Record<ClimateId, Inks> = {
  temperate: {
    shoal: [38, 122, 138],
    deep: [5, 20, 44],
    lowland: [58, 92, 54],
    summit: [112, 110, 72],
    coast: [240, 222, 160],
  },
  tropical: {
    shoal: [30, 168, 164],
    deep: [4, 28, 70],
    lowland: [74, 124, 50],
    summit: [34, 84, 44],
    coast: [255, 242, 196],
  },
  polar: {
    shoal: [58, 122, 160],
    deep: [6, 18, 46],
    lowland: [104, 126, 144],
    summit: [160, 180, 196],
    coast: [236, 248, 255],
  },
  blighted: {
    shoal: [74, 118, 66],
    deep: [8, 22, 28],
    lowland: [72, 62, 66],
    summit: [104, 82, 104],
    coast: [206, 232, 120],
  },
};
