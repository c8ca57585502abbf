import type { Duty } from './kinds';

/** Hit points. A torpedo takes two. */
export const ARMOUR = { none: 1, light: 3, medium: 5, heavy: 6, veryHeavy: 10 } as const;

export const CALIBRE_IDS = ['light', 'medium', 'heavy'] as const;
export type Calibre = (typeof CALIBRE_IDS)[number];

/** What a creature throws. */
export const THROWN_IDS = ['venom', 'barrel'] as const;
export type Thrown = (typeof THROWN_IDS)[number];

export interface GunType {
  mount: 'front' | 'centre' | 'rear';
  calibre: Calibre;
  shellsPerSalvo: number;
  reloadSeconds: number;
}

export interface VesselType<Class extends string = string> {
  /** A fixture never moves; an aircraft never stops, and only a missile reaches it. */
  kind: 'ship' | 'fixture' | 'aircraft' | 'creature';
  lengthMetres: number;
  beamMetres: number;
  /** To the top of the bridge: a missile that flies higher passes over. */
  heightMetres: number;
  topKnots: number;
  turnDegreesPerSecond: number;
  armour: keyof typeof ARMOUR;
  guns: readonly GunType[];
  hasTorpedoes: boolean;
  hasDepthCharges: boolean;
  laysMines: boolean;
  hasEmf: boolean;
  throws: Thrown | null;
  /** Must be sunk to win. */
  isEnemy: boolean;
  showsOnScan: boolean;
  /** What it does where a level does not say. */
  duty: Duty;
  /** How long it stays up, and then down, where nothing can hit it. */
  dives: { upSeconds: number; downSeconds: number } | null;
  /** What it harasses in place of the boat, and how long it takes to kill; null if it never does. */
  hunts: { prey: readonly Class[]; killSeconds: number | null } | null;
}
