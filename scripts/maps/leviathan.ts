import { band, type MapDesign, ridge } from '../../src/game/subhunt/patrol/land/design';

/** A river's mouth, braided round low islands of mud. */
const deadWater: MapDesign = {
  seed: 73,
  shelf: 7,
  ridges: [
    ridge(2.2, [200, -10, 90], [190, 100, 84], [200, 210, 90]),
    ridge(5, [320, 0, 90], [320, 200, 90]),
    ridge(2, [70, 46, 6], [84, 52, 5]),
    ridge(2, [64, 160, 5], [80, 152, 6]),
  ],
  channels: [
    band([96, 102, 26], [150, 100, 20], [200, 108, 18], [250, 98, 20], [330, 104, 18]),
    band([104, 30, 18], [150, 40, 15], [196, 52, 16], [236, 68, 14], [256, 98, 16]),
    band([104, 172, 18], [156, 164, 15], [204, 160, 16], [244, 138, 14], [258, 100, 16]),
    band([170, 46, 12], [160, 72, 11], [168, 102, 13]),
    band([196, 108, 13], [184, 134, 11], [190, 162, 12]),
  ],
  markers: [
    { marker: 'lighthouse', x: 112, y: 72 },
    { marker: 'ammo', x: 140, y: 102 },
    { marker: 'fuel', x: 204, y: 108 },
    { marker: 'repair', x: 252, y: 100 },
    { marker: 'battery', x: 170, y: 46 },
    { marker: 'air', x: 190, y: 160 },
  ],
};

/** An archipelago, half of which is not there. */
const phantomIsles: MapDesign = {
  seed: 89,
  shelf: 8,
  ridges: [
    ridge(9, [-10, -4, 30], [60, -8, 26], [110, 10, 18], [124, 36, 9]),
    ridge(9, [330, 204, 36], [260, 208, 28], [214, 190, 16], [206, 168, 8]),
    ridge(11, [112, 136, 12], [98, 154, 9]),
    ridge(11, [176, 70, 12], [192, 60, 9]),
    ridge(11, [254, 116, 10], [268, 126, 12]),
    ridge(9, [296, 22, 14]),
    ridge(7, [30, 176, 9]),
  ],
  mirages: [
    ridge(11, [122, 88, 11], [130, 78, 8]),
    ridge(11, [184, 126, 13], [168, 136, 9]),
    ridge(11, [246, 62, 13], [256, 52, 9]),
    ridge(11, [52, 52, 8]),
  ],
  markers: [
    { marker: 'lighthouse', x: 112, y: 122 },
    { marker: 'ammo', x: 152, y: 106 },
    { marker: 'fuel', x: 216, y: 96 },
    { marker: 'repair', x: 226, y: 140 },
    { marker: 'battery', x: 152, y: 44 },
    { marker: 'air', x: 282, y: 84 },
  ],
};

/** Two arms of rock wound round each other, with a pool at their heart. */
const theMaw: MapDesign = {
  seed: 97,
  shelf: 9,
  ridges: [
    ridge(
      12,
      [84, 62, 6],
      [112, 32, 12],
      [170, 14, 15],
      [232, 26, 14],
      [266, 64, 12],
      [264, 108, 9],
      [240, 132, 6],
    ),
    ridge(
      12,
      [286, 150, 6],
      [252, 180, 12],
      [190, 190, 15],
      [130, 176, 14],
      [108, 138, 11],
      [118, 100, 9],
      [146, 76, 6],
    ),
    ridge(14, [172, 132, 5]),
    ridge(14, [208, 68, 5]),
    ridge(12, [20, 26, 12]),
    ridge(12, [40, 170, 8], [28, 182, 11]),
    ridge(12, [314, 12, 14]),
  ],
  mirages: [ridge(12, [192, 104, 14])],
  markers: [
    { marker: 'lighthouse', x: 80, y: 70 },
    { marker: 'ammo', x: 112, y: 68 },
    { marker: 'repair', x: 166, y: 52 },
    { marker: 'fuel', x: 232, y: 82 },
    { marker: 'battery', x: 150, y: 116 },
    { marker: 'ammo', x: 212, y: 152 },
    { marker: 'air', x: 280, y: 124 },
  ],
};

export const LEVIATHAN_MAPS = {
  'leviathan-1': deadWater,
  'leviathan-2': phantomIsles,
  'leviathan-3': theMaw,
};
