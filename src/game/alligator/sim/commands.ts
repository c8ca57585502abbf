import { EFFORTS, RUNNINGS } from '../model/boat';

/** From backing water to a racing stroke. */
export const STROKES = ['astern', 'rest', ...EFFORTS] as const;
export type Stroke = (typeof STROKES)[number];

/** From the top down. */
export const DEPTHS = [...RUNNINGS, 'bottom'] as const;
export type Depth = (typeof DEPTHS)[number];

/**
 * `anchor`, `hose` and `helmsman` switch over. `diver` sends him out, or hauls him in. `charge`
 * has the diver, or the captain in the man-hole, place one; `fire` sets off all that are placed.
 */
export const ORDERS = [
  ...STROKES,
  ...DEPTHS,
  'anchor',
  'hose',
  'helmsman',
  'bearing',
  'diver',
  'charge',
  'fire',
] as const;
export type Order = (typeof ORDERS)[number];

/** Axes are whole numbers from minus this to this, so that a recording holds them exactly. */
export const AXIS_STEPS = 8;

export interface Commands {
  /** To starboard. It takes the helm from the helmsman. While the diver is out, it turns him. */
  rudder: number;
  /** The diver walks ahead, or back. */
  walk: number;
  orders: readonly Order[];
}

export const NO_COMMANDS: Commands = { rudder: 0, walk: 0, orders: [] };

export const isStroke = (order: Order): order is Stroke =>
  STROKES.some((stroke) => stroke === order);

export const isDepth = (order: Order): order is Depth => DEPTHS.some((depth) => depth === order);
