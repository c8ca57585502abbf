// Where each instrument lies on the manual's picture of the console.
import type { Box } from '../../core/geometry';
import { type InstrumentName, layOut } from '../view/panel/layout';

export const CONSOLE = { width: 1600, height: 900 };

const LAYOUT = layOut(CONSOLE.width, CONSOLE.height);
const PLACED = LAYOUT.plates.flatMap((plate) => plate.instruments);

/** Where a plate that holds two instruments divides, as a share of its width or height. */
const CLOCK_FROM = 0.4;
const RUDDER_FROM = 0.7;

function boxOf(name: InstrumentName): Box {
  const found = PLACED.find((each) => each.name === name);
  if (!found) {
    throw new Error(`The console has no ${name}.`);
  }
  return found.box;
}

function columnOf(name: InstrumentName, from: number, to: number): Box {
  const box = boxOf(name);
  return { ...box, x: box.x + from * box.width, width: (to - from) * box.width };
}

function rowOf(name: InstrumentName, from: number, to: number): Box {
  const box = boxOf(name);
  return { ...box, y: box.y + from * box.height, height: (to - from) * box.height };
}

/** In the order of the tour. */
export const HOTSPOTS = {
  window: LAYOUT.window,
  enemies: columnOf('counters', 0, CLOCK_FROM),
  clock: columnOf('counters', CLOCK_FROM, 1),
  warnings: boxOf('warnings'),
  fuel: columnOf('supplies', 0, 1 / 3),
  battery: columnOf('supplies', 1 / 3, 2 / 3),
  air: columnOf('supplies', 2 / 3, 1),
  pressure: boxOf('pressure'),
  system: boxOf('system'),
  damage: boxOf('damage'),
  launcher: boxOf('launcher'),
  periscope: boxOf('periscope'),
  compass: rowOf('helm', 0, RUDDER_FROM),
  rudder: rowOf('helm', RUDDER_FROM, 1),
  planes: boxOf('planes'),
  depth: boxOf('depth'),
  speed: boxOf('speed'),
  throttle: boxOf('throttle'),
  sonar: boxOf('sonar'),
  scan: boxOf('scan'),
} satisfies Record<string, Box>;

export type HotspotId = keyof typeof HOTSPOTS;

export const HOTSPOT_IDS = Object.keys(HOTSPOTS) as HotspotId[];

/** The part of the window that holds the destroyer, her lead mark and the crosshairs. */
export const AIMING_VIEW = {
  x: LAYOUT.window.x + 130,
  y: LAYOUT.window.y + 70,
  width: 560,
  height: 420,
} satisfies Box;
