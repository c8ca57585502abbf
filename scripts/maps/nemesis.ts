import { band, type MapDesign, ridge } from '../../src/game/subhunt/patrol/land/design';

/** A ring of low sand round a lagoon, with a green peak in the middle and four passes. */
const halcyonAtoll: MapDesign = {
  seed: 41,
  shelf: 4,
  ridges: [
    ridge(2.5, [76, 76, 5], [92, 48, 8], [124, 28, 6], [156, 22, 5]),
    ridge(3, [194, 22, 5], [228, 32, 9], [260, 54, 7], [274, 82, 5]),
    ridge(2.5, [274, 122, 5], [258, 152, 8], [228, 172, 6], [196, 180, 5]),
    ridge(3, [156, 180, 5], [122, 172, 9], [90, 152, 7], [76, 126, 5]),
    ridge(11, [172, 94, 12], [184, 106, 14], [198, 108, 7]),
    ridge(9, [14, 22, 16], [30, 10, 12]),
    ridge(3, [22, 168, 5], [34, 178, 4]),
    ridge(8, [312, 186, 13]),
    ridge(2, [136, 66, 4]),
    ridge(2, [228, 136, 4]),
  ],
  markers: [
    { marker: 'lighthouse', x: 76, y: 84 },
    { marker: 'lighthouse', x: 274, y: 116 },
    { marker: 'fuel', x: 140, y: 110 },
    { marker: 'repair', x: 226, y: 84 },
    { marker: 'battery', x: 176, y: 146 },
    { marker: 'air', x: 176, y: 52 },
  ],
};

/** A shipping lane that winds between two jungle coasts, past limestone stacks. */
const emeraldStrait: MapDesign = {
  seed: 17,
  shelf: 6,
  ridges: [
    ridge(9, [-10, 30, 50], [50, 26, 46], [110, 0, 34], [170, -14, 30], [250, -16, 26]),
    ridge(10, [96, 30, 18], [112, 62, 13], [120, 78, 6]),
    ridge(9, [60, 222, 36], [130, 204, 42], [200, 176, 46], [270, 170, 48], [330, 150, 52]),
    ridge(10, [204, 150, 20], [196, 120, 12], [200, 104, 6]),
    ridge(14, [80, 140, 5]),
    ridge(14, [142, 128, 5]),
    ridge(14, [164, 58, 7], [172, 52, 5]),
    ridge(14, [232, 44, 5]),
    ridge(14, [258, 84, 6]),
    ridge(12, [296, 30, 9], [306, 40, 6]),
    ridge(3, [20, 176, 6], [34, 182, 4]),
  ],
  markers: [
    { marker: 'lighthouse', x: 120, y: 86 },
    { marker: 'lighthouse', x: 200, y: 96 },
    { marker: 'ammo', x: 100, y: 116 },
    { marker: 'fuel', x: 160, y: 96 },
    { marker: 'repair', x: 214, y: 70 },
    { marker: 'air', x: 270, y: 56 },
  ],
};

/** An oil field, and behind it a harbour with two breakwaters and a row of piers. */
const portTempest: MapDesign = {
  seed: 8,
  shelf: 6,
  ridges: [
    ridge(7, [210, -6, 34], [270, 10, 50], [326, 70, 52], [330, 140, 50], [290, 200, 52]),
    ridge(7, [290, 200, 50], [216, 210, 42]),
    ridge(9, [216, 20, 18], [208, 46, 11]),
    ridge(9, [222, 180, 18], [212, 156, 10]),
    ridge(10, [96, 40, 10], [116, 48, 7]),
    ridge(10, [126, 150, 8], [110, 162, 11]),
    ridge(12, [144, 100, 6]),
    ridge(4, [24, 30, 7]),
  ],
  channels: [band([250, 100, 30], [274, 100, 30])],
  walls: [
    band([208, 46, 1.6], [206, 72, 1.6], [212, 86, 1.6]),
    band([212, 156, 1.6], [208, 130, 1.6], [214, 116, 1.6]),
    band([310, 88, 1.4], [288, 88, 1.4]),
    band([310, 100, 1.4], [290, 100, 1.4]),
    band([310, 112, 1.4], [288, 112, 1.4]),
  ],
  markers: [
    { marker: 'lighthouse', x: 212, y: 88 },
    { marker: 'lighthouse', x: 214, y: 114 },
    { marker: 'ammo', x: 118, y: 100 },
    { marker: 'repair', x: 176, y: 110 },
    { marker: 'fuel', x: 164, y: 70 },
    { marker: 'battery', x: 186, y: 140 },
    { marker: 'air', x: 232, y: 80 },
  ],
};

export const NEMESIS_MAPS = {
  'nemesis-1': halcyonAtoll,
  'nemesis-2': emeraldStrait,
  'nemesis-3': portTempest,
};
