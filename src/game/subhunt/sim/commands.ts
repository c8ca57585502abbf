import { clamp } from '../../core/maths';
import { WEAPON_IDS } from './weapons';

export const ORDERS = [
  'faster',
  'slower',
  'stop',
  'diesel',
  'supercharger',
  'dive',
  'periscopeDepth',
  'sonarActive',
  'sonarPassive',
  'sonarOff',
  'periscopeStop',
  'periscopeFront',
  'periscopeRear',
  'repair',
  'repairNext',
  'repairPrevious',
  'repairNextDamaged',
  'repairPreviousDamaged',
  'launch',
  'load',
  'unload',
  'rackNext',
  'rackPrevious',
  ...WEAPON_IDS,
  'camera',
  'autoLoadOn',
  'autoLoadOff',
  'autoRepairOn',
  'autoRepairOff',
  'godModeOn',
] as const;

/** Something done once. A weapon's id selects its rack. */
export type Order = (typeof ORDERS)[number];

/** An axis is a whole number from -AXIS_STEPS to AXIS_STEPS, whatever device moved it. */
export const AXIS_STEPS = 16;

/** All that a player, the autopilot or a recording can do in one tick. */
export interface Commands {
  /** Positive turns right. */
  rudder: number;
  /** Positive dives. */
  planes: number;
  /** Positive turns the periscope right. */
  periscope: number;
  orders: readonly Order[];
}

export const NO_COMMANDS: Commands = { rudder: 0, planes: 0, periscope: 0, orders: [] };

/** Rounds a deflection from -1 to 1 to an axis. */
export function toAxis(deflection: number): number {
  // Adding zero turns -0 into 0, which is what a recording would read back.
  return Math.round(clamp(deflection, -1, 1) * AXIS_STEPS) + 0;
}

export function isOrder(id: string): id is Order {
  return ORDERS.some((order) => order === id);
}
