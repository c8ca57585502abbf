import { COLOURS, stained } from '../kit/paint';
import { ball, beam, lathe, tube, type Profile } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { shifted, spread, type Point } from '../kit/space';
import { CABIN, wallAt } from './shell';

export const WICK: Point = [-0.36, 0.23, -3.4];

/** Dark, because the flame is so near. */
const DISH = 0x4e3d1e;
const CANDLE_HEIGHT = 0.13;
const TANK_FOOT: Point = [0.44, CABIN.floor, -3.2];
const TANK_HEIGHT = 0.68;

/** A brass dish on an iron bracket. */
export function candlestick(sketch: Sketch): void {
  const dish = shifted(WICK, [0, -CANDLE_HEIGHT - 0.03, 0]);
  const profile: Profile = [
    [0, -0.01],
    [0.05, -0.004],
    [0.066, 0.012],
    [0.05, 0.004],
    [0.014, 0.006],
    [0.023, 0.035],
    [0.015, 0.035],
  ];
  sketch.place({ at: dish }, () => lathe(sketch, profile, DISH, 16));
  const under = shifted(dish, [0, -0.015, 0]);
  beam(sketch, under, wallAt(WICK[2], -1.49), 0.014, COLOURS.iron);
  const scroll = [under, shifted(under, [-0.17, -0.05, 0]), wallAt(WICK[2], -1.75)];
  tube(sketch, scroll, 0.007, COLOURS.iron, 4);
}

/** The wax, which the flame lights from within. */
export function candleWax(sketch: Sketch): void {
  const profile: Profile = [
    [0.016, -CANDLE_HEIGHT],
    [0.015, -0.05],
    [0.016, -0.012],
    [0.002, -0.014],
    [0.001, 0.004],
  ];
  const paints = [0xb98548, 0xe9b56c, 0xffe2a0, COLOURS.soot];
  sketch.place({ at: WICK }, () => {
    lathe(sketch, profile, paints, 8);
    ball(sketch, [0.011, -0.04, -0.011], [0.005, 0.028, 0.005], 0xf6cf88, 5);
  });
}

/** The drum in which stale air bubbles through limewater, with its pipes and stop valve. */
export function limewaterTank(sketch: Sketch): void {
  const copper = stained(0x8a5232, COLOURS.verdigris, 0.8);
  const profile: Profile = [
    [0.17, 0],
    [0.17, TANK_HEIGHT - 0.12],
    [0.185, TANK_HEIGHT - 0.115],
    [0.185, TANK_HEIGHT - 0.09],
    [0.16, TANK_HEIGHT - 0.085],
    [0.12, TANK_HEIGHT - 0.03],
    [0.03, TANK_HEIGHT],
  ];
  const { brass } = COLOURS;
  const top = shifted(TANK_FOOT, [0, TANK_HEIGHT - 0.01, 0]);
  sketch.place({ at: TANK_FOOT }, () => {
    lathe(sketch, profile, [copper, brass, brass, brass, copper, copper], 14, 'creased');
    for (const angle of spread(0, 6, 14)) {
      const at: Point = [0.173 * Math.sin(angle), TANK_HEIGHT - 0.085, 0.173 * Math.cos(angle)];
      ball(sketch, at, 0.01, COLOURS.iron, 4);
    }
  });
  const bends = [1.15, 1, 0.85, 0.7, 0.57].map((angle) => wallAt(TANK_FOOT[2], angle, 0.08));
  tube(
    sketch,
    [
      top,
      shifted(top, [0, 0.06, 0]),
      shifted(top, [0.03, 0.11, 0]),
      shifted(top, [0.11, 0.15, 0]),
      shifted(top, [0.135, 0.2, 0]),
      ...bends,
    ],
    0.02,
    copper,
    7,
  );
  sketch.place({ at: shifted(bends[1], [-0.07, 0, -0.03]), yaw: 50 }, () => handwheel(sketch));
}

function handwheel(sketch: Sketch): void {
  const radius = 0.06;
  const rim = spread(0, 2 * Math.PI, 13).map((angle): Point => [
    radius * Math.sin(angle),
    radius * Math.cos(angle),
    0,
  ]);
  tube(sketch, rim, 0.008, 0x8c2f24);
  for (const spoke of [0, 2, 4]) {
    beam(sketch, rim[spoke], rim[spoke + 6], 0.008, 0x8c2f24);
  }
  beam(sketch, [0, 0, -0.012], [0, 0, 0.08], 0.018, COLOURS.brass);
}
