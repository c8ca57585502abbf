import { band, type MapDesign, ridge } from '../../src/game/subhunt/patrol/land/design';

/** Three fjords that fork from one mouth, between walls of rock. */
const tridentFjord: MapDesign = {
  seed: 31,
  shelf: 14,
  ridges: [
    ridge(13, [170, -20, 80], [190, 100, 92], [170, 220, 80]),
    ridge(13, [290, 0, 80], [290, 200, 80]),
    ridge(11, [52, 50, 6], [64, 40, 8]),
    ridge(11, [44, 158, 7]),
    ridge(11, [66, 170, 5]),
  ],
  channels: [
    band([80, 102, 34], [124, 96, 18], [166, 104, 18]),
    band([166, 104, 15], [184, 66, 12], [222, 38, 13], [272, 30, 14], [300, 16, 6]),
    band([166, 104, 15], [212, 110, 12], [252, 96, 13], [288, 102, 13], [308, 90, 5]),
    band([160, 106, 14], [174, 148, 12], [214, 170, 13], [258, 166, 14], [294, 182, 6]),
    band([258, 34, 10], [246, 66, 9], [254, 96, 10]),
    band([252, 98, 10], [238, 134, 9], [248, 164, 10]),
    band([80, 40, 18], [112, 34, 8], [136, 44, 4], [150, 30, 2]),
    band([78, 176, 20], [108, 160, 8], [130, 172, 4]),
  ],
  markers: [
    { marker: 'lighthouse', x: 102, y: 72 },
    { marker: 'ammo', x: 138, y: 100 },
    { marker: 'fuel', x: 172, y: 102 },
    { marker: 'repair', x: 222, y: 38 },
    { marker: 'battery', x: 252, y: 98 },
    { marker: 'fuel', x: 214, y: 170 },
  ],
};

/** A sound between two ice shelves, strewn with grounded bergs. */
const whiteSound: MapDesign = {
  seed: 53,
  shelf: 16,
  ridges: [
    ridge(14, [-10, -6, 36], [90, -12, 38], [180, -2, 36], [250, -12, 38], [330, 0, 44]),
    ridge(14, [-10, 210, 40], [70, 204, 34], [160, 216, 40], [250, 206, 38], [330, 200, 46]),
    ridge(16, [100, 76, 6]),
    ridge(16, [112, 132, 7], [122, 138, 5]),
    ridge(16, [146, 96, 5], [152, 86, 7]),
    ridge(16, [184, 136, 6]),
    ridge(16, [196, 62, 5], [208, 66, 6]),
    ridge(16, [228, 110, 8], [236, 120, 5]),
    ridge(16, [268, 70, 5]),
    ridge(16, [280, 136, 6]),
    ridge(16, [46, 58, 5]),
    ridge(16, [36, 142, 6]),
  ],
  markers: [
    { marker: 'ammo', x: 124, y: 106 },
    { marker: 'fuel', x: 180, y: 100 },
    { marker: 'repair', x: 214, y: 146 },
    { marker: 'battery', x: 240, y: 78 },
    { marker: 'air', x: 152, y: 152 },
  ],
};

/** A horseshoe of mountains round a whaling station, with a back door in the south. */
const boneHarbour: MapDesign = {
  seed: 67,
  shelf: 10,
  ridges: [
    ridge(12, [160, 66, 9], [176, 40, 18], [226, 22, 26], [286, 40, 30], [314, 100, 30]),
    ridge(12, [314, 100, 30], [294, 162, 28], [252, 180, 18]),
    ridge(12, [158, 116, 8], [168, 146, 15], [198, 168, 12]),
    ridge(13, [100, 60, 9], [88, 46, 12]),
    ridge(13, [110, 140, 8], [96, 154, 6]),
    ridge(13, [214, 96, 6]),
    ridge(11, [-6, 190, 26], [30, 206, 20]),
    ridge(15, [30, 40, 6]),
  ],
  walls: [band([286, 88, 1.4], [266, 88, 1.4]), band([286, 114, 1.4], [264, 114, 1.4])],
  markers: [
    { marker: 'lighthouse', x: 156, y: 76 },
    { marker: 'pillbox', x: 160, y: 108 },
    { marker: 'ammo', x: 128, y: 96 },
    { marker: 'battery', x: 176, y: 92 },
    { marker: 'repair', x: 204, y: 128 },
    { marker: 'fuel', x: 140, y: 168 },
    { marker: 'air', x: 230, y: 68 },
  ],
};

export const ECO_MAPS = { 'eco-1': tridentFjord, 'eco-2': whiteSound, 'eco-3': boneHarbour };
