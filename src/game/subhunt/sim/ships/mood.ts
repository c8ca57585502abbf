import type { Ship } from '../state';
import { VESSELS } from '../vessels';
import { ARMOUR } from '../vesselType';

export interface Mood {
  name: 'scared' | 'concerned' | 'balanced' | 'feisty' | 'aggressive';
  /** A ship with at least this share of its armour left is in this mood. */
  fromHealth: number;
  /** How long its lookout sleeps between looks. */
  lookSeconds: number;
  /** The chance that it presses on rather than breaks off. */
  nerve: number;
  /** The chance that a sighting makes it forget the land until it looks again. */
  rashness: number;
  panicPerThought: number;
}

/** A first wound makes a crew angry; more of them make it afraid. */
const MOODS: readonly Mood[] = [
  {
    name: 'balanced',
    fromHealth: 1,
    lookSeconds: 4,
    nerve: 0.55,
    rashness: 0.3,
    panicPerThought: 0,
  },
  {
    name: 'feisty',
    fromHealth: 0.75,
    lookSeconds: 3,
    nerve: 0.7,
    rashness: 0.5,
    panicPerThought: 0,
  },
  {
    name: 'aggressive',
    fromHealth: 0.5,
    lookSeconds: 2,
    nerve: 0.9,
    rashness: 0.9,
    panicPerThought: 0,
  },
  {
    name: 'concerned',
    fromHealth: 0.25,
    lookSeconds: 3,
    nerve: 0.35,
    rashness: 0.4,
    panicPerThought: 0.01,
  },
  {
    name: 'scared',
    fromHealth: 0,
    lookSeconds: 2,
    nerve: 0.1,
    rashness: 0.8,
    panicPerThought: 0.05,
  },
];

export function moodOf(ship: Ship): Mood {
  const health = ship.hitPoints / ARMOUR[VESSELS[ship.vessel].armour];
  return MOODS.find((mood) => health >= mood.fromHealth) ?? MOODS[MOODS.length - 1];
}
