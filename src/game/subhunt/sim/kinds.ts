// The names that the rules, the level language, the instruments and the string tables share.

export const DAMAGE_CATEGORIES = [
  'hull',
  'periscope',
  'propeller',
  'launcher',
  'scan',
  'sonar',
  'diesel',
] as const;
export type DamageCategory = (typeof DAMAGE_CATEGORIES)[number];

export const POWERUP_CLASSES = ['battery', 'fuel', 'air', 'repair', 'mystery', 'ammo'] as const;
export type PowerupClass = (typeof POWERUP_CLASSES)[number];

export const BUILDING_CLASSES = ['pillbox', 'lighthouse'] as const;
export type BuildingClass = (typeof BUILDING_CLASSES)[number];

export const RESOURCES = ['fuel', 'battery', 'air'] as const;
export type Resource = (typeof RESOURCES)[number];

/** What a ship does while nothing disturbs it. */
export const DUTIES = [
  'touring',
  'patrolling',
  'harassing',
  'wandering',
  'dithering',
  'circling',
  'rotating',
  'parked',
] as const;
export type Duty = (typeof DUTIES)[number];

export const SHIP_STATES = [
  ...DUTIES,
  'waiting',
  'attacking',
  'avoiding',
  'ramming',
  'panicking',
  'aground',
  'exploding',
  'sinking',
  'dead',
] as const;
export type ShipState = (typeof SHIP_STATES)[number];

/** The first four are a fight at periscope depth; the last is the answer to a dive. */
export const ATTACK_PHASES = [
  'charge',
  'broadside',
  'retreat',
  'standDown',
  'depthCharge',
] as const;
export type AttackPhase = (typeof ATTACK_PHASES)[number];

export const SONAR_MODES = ['passive', 'off', 'active'] as const;
export type SonarMode = (typeof SONAR_MODES)[number];

/** What can hurt the hull. */
export const HARMS = [
  'shell',
  'torpedo',
  'ownTorpedo',
  'mine',
  'depthCharge',
  'emf',
  'venom',
  'barrel',
  'collision',
  'land',
  'seaFloor',
  'pressure',
] as const;
export type Harm = (typeof HARMS)[number];

/** Why a mission ended. `subhunt sim` prints these ids, so each stays as it is. */
export type Cause =
  'enemiesSunk' | Harm | 'noAir' | 'noPower' | 'noWeapons' | 'noMissiles' | 'civiliansSunk';
