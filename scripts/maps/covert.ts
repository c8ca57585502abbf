import { type MapDesign, ridge } from '../../src/game/subhunt/patrol/land/design';

/** A wide bay under a mountain coast, with a scatter of islands to hide behind. */
const lanternBay: MapDesign = {
  seed: 11,
  shelf: 6,
  ridges: [
    ridge(7, [-10, 20, 40], [50, 8, 34], [110, 14, 30], [170, -4, 34], [250, 6, 34], [330, 30, 48]),
    ridge(9, [112, 30, 20], [118, 56, 14], [128, 72, 7]),
    ridge(8, [330, 50, 36], [300, 96, 22], [312, 150, 26], [286, 200, 30]),
    ridge(11, [176, 104, 11], [190, 112, 15], [204, 126, 8]),
    ridge(6, [96, 168, 9], [118, 162, 13], [140, 170, 7]),
    ridge(10, [226, 62, 8], [238, 68, 6]),
    ridge(3, [214, 176, 6], [232, 170, 5]),
    ridge(8, [34, 84, 7]),
    ridge(12, [124, 96, 4]),
  ],
  markers: [
    { marker: 'lighthouse', x: 118, y: 99 },
    { marker: 'lighthouse', x: 274, y: 98 },
    { marker: 'fuel', x: 146, y: 128 },
    { marker: 'battery', x: 170, y: 66 },
    { marker: 'repair', x: 232, y: 112 },
    { marker: 'air', x: 176, y: 156 },
  ],
};

/** Two mountain shores that close to a mined gap, with a basin behind it. */
const theNarrows: MapDesign = {
  seed: 23,
  shelf: 8,
  ridges: [
    ridge(9, [-10, 10, 42], [60, 14, 40], [120, 30, 42], [160, 52, 30], [164, 72, 13]),
    ridge(9, [-10, 200, 40], [70, 190, 38], [130, 172, 36], [156, 146, 24], [158, 128, 11]),
    ridge(7, [170, 10, 34], [240, 0, 30], [310, 16, 34], [332, 80, 26]),
    ridge(7, [170, 190, 34], [240, 204, 30], [316, 186, 34], [336, 140, 22]),
    ridge(10, [88, 92, 6], [96, 86, 5]),
    ridge(11, [234, 92, 9], [244, 104, 11]),
    ridge(5, [212, 142, 5]),
    ridge(8, [278, 66, 6]),
  ],
  markers: [
    { marker: 'lighthouse', x: 84, y: 98 },
    { marker: 'lighthouse', x: 222, y: 92 },
    { marker: 'pillbox', x: 156, y: 88 },
    { marker: 'pillbox', x: 152, y: 114 },
    { marker: 'air', x: 186, y: 102 },
    { marker: 'battery', x: 128, y: 104 },
    { marker: 'repair', x: 204, y: 70 },
    { marker: 'fuel', x: 262, y: 140 },
  ],
};

/** A drowned crater with three gates, and a fleet at anchor inside. */
const theCauldron: MapDesign = {
  seed: 5,
  shelf: 7,
  ridges: [
    ridge(10, [176, 78, 8], [170, 54, 15], [146, 34, 17], [116, 26, 13]),
    ridge(10, [180, 122, 8], [172, 148, 14], [146, 168, 17], [112, 176, 12]),
    ridge(9, [78, 30, 9], [46, 42, 20], [22, 80, 24], [18, 124, 22], [44, 162, 19], [72, 174, 9]),
    ridge(12, [84, 70, 6]),
    ridge(8, [236, 56, 10], [254, 46, 7]),
    ridge(9, [232, 146, 7], [246, 156, 11], [266, 160, 6]),
    ridge(11, [214, 84, 4]),
    ridge(7, [330, -6, 30], [300, 4, 14]),
  ],
  markers: [
    { marker: 'lighthouse', x: 219, y: 87 },
    { marker: 'lighthouse', x: 92, y: 74 },
    { marker: 'pillbox', x: 182, y: 88 },
    { marker: 'pillbox', x: 186, y: 112 },
    { marker: 'pillbox', x: 48, y: 104 },
    { marker: 'repair', x: 206, y: 112 },
    { marker: 'battery', x: 154, y: 100 },
    { marker: 'air', x: 124, y: 136 },
    { marker: 'fuel', x: 126, y: 62 },
    { marker: 'repair', x: 76, y: 134 },
  ],
};

export const COVERT_MAPS = {
  'covert-1': lanternBay,
  'covert-2': theNarrows,
  'covert-3': theCauldron,
};
