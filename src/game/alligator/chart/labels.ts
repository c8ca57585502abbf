// Where a sheet letters the names of its waters, shoals, towns and lands.
import type { Point } from '../../core/geometry';
import type { Chart } from './chart';
import { toPoint } from './projection';

/** Name, kind, latitude, longitude and slant. */
const LABELS = {
  'hampton-roads': [
    ['hamptonRoads', 'water', 36.966, -76.358, -35],
    ['jamesRiver', 'water', 36.982, -76.457, 52],
    ['chesapeakeBay', 'water', 36.975, -76.272, 0],
    ['elizabethRiver', 'water', 36.905, -76.341, 85],
    ['nansemondRiver', 'water', 36.905, -76.462, -55],
    ['willoughbyBay', 'water', 36.955, -76.286, 0],
    ['hamptonBar', 'shoal', 36.994, -76.343, -28],
    ['middleGround', 'shoal', 36.946, -76.39, 0],
    ['craneyFlats', 'shoal', 36.908, -76.375, 0],
    ['hampton', 'town', 37.026, -76.352, 0],
  ],
  'elizabeth-river': [
    ['elizabethRiver', 'water', 36.872, -76.333, 52],
    ['westernBranch', 'water', 36.849, -76.358, -40],
    ['easternBranch', 'water', 36.8395, -76.268, 5],
    ['southernBranch', 'water', 36.809, -76.29, -82],
    ['tannersCreek', 'water', 36.9045, -76.303, 15],
    ['craneyFlats', 'shoal', 36.908, -76.362, 0],
    ['norfolk', 'town', 36.85, -76.286, 0],
    ['portsmouth', 'town', 36.835, -76.305, 0],
    ['gosport', 'town', 36.8235, -76.3005, 0],
  ],
  capes: [
    ['chesapeakeBay', 'water', 37.085, -76.115, 0],
    ['atlantic', 'water', 36.97, -75.895, 0],
    ['lynnhavenRoads', 'water', 36.932, -76.09, 0],
    ['middleGround', 'shoal', 37.05, -76.035, 52],
    ['tailOfTheHorseshoe', 'shoal', 37.007, -76.12, 20],
    ['capeHenry', 'land', 36.911, -76.022, 0],
    ['capeCharles', 'land', 37.135, -75.957, 0],
    ['smithIsland', 'land', 37.135, -75.88, -42],
  ],
  charleston: [
    ['atlantic', 'water', 32.68, -79.805, 0],
    ['ashleyRiver', 'water', 32.777, -79.954, 45],
    ['cooperRiver', 'water', 32.795, -79.917, -80],
    ['rebellionRoad', 'water', 32.769, -79.884, 30],
    ['mainShipChannel', 'water', 32.714, -79.8585, -78],
    ['swashChannel', 'water', 32.729, -79.827, 28],
    ['lawfordChannel', 'water', 32.673, -79.872, -78],
    ['charlestonBar', 'shoal', 32.703, -79.835, -55],
    ['charleston', 'town', 32.783, -79.937, 0],
    ['mountPleasant', 'town', 32.79, -79.868, 0],
    ['sullivansIsland', 'land', 32.764, -79.838, -25],
    ['morrisIsland', 'land', 32.712, -79.881, -70],
    ['jamesIsland', 'land', 32.735, -79.93, 0],
  ],
  'drewrys-bluff': [
    ['jamesRiver', 'water', 37.4, -77.389, 55],
    ['fallingCreek', 'water', 37.4395, -77.436, 0],
    ['drewrysBluff', 'land', 37.4175, -77.4235, 0],
  ],
  appomattox: [
    ['jamesRiver', 'water', 37.316, -77.259, 35],
    ['appomattoxRiver', 'water', 37.3105, -77.308, 0],
    ['swiftCreek', 'water', 37.2895, -77.388, 0],
    ['petersburg', 'town', 37.228, -77.402, 0],
    ['bermudaHundred', 'town', 37.34, -77.285, 0],
    ['portWalthall', 'town', 37.311, -77.374, 0],
  ],
} as const;

type Row = (typeof LABELS)[keyof typeof LABELS][number];

export type LabelId = Row[0];

/** The point is the middle of the lettering, not a surveyed position. */
export interface Label extends Point {
  id: LabelId;
  kind: Row[1];
  /** Degrees by which the lettering is turned clockwise from level. */
  slant: number;
}

export function labelsOn(chart: Chart): Label[] {
  return LABELS[chart.place].map(([id, kind, latitude, longitude, slant]) => ({
    id,
    kind,
    slant,
    ...toPoint(chart, { latitude, longitude }),
  }));
}
