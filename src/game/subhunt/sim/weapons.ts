export const WEAPON_IDS = ['dumb', 'homing', 'decoy', 'stinger', 'cruise'] as const;

export type WeaponId = (typeof WEAPON_IDS)[number];

export interface WeaponType {
  medium: 'water' | 'air';
  metresPerSecond: number;
  rangeMetres: number;
  turnDegreesPerSecond: number;
  /** Hit points taken from a vessel or a building. */
  damage: number;
  rackSize: number;
}

export const WEAPONS: Record<WeaponId, WeaponType> = {
  dumb: {
    medium: 'water',
    metresPerSecond: 62,
    rangeMetres: 1500,
    turnDegreesPerSecond: 0,
    damage: 2,
    rackSize: 30,
  },
  homing: {
    medium: 'water',
    metresPerSecond: 50,
    rangeMetres: 1900,
    turnDegreesPerSecond: 40,
    damage: 2,
    rackSize: 12,
  },
  decoy: {
    medium: 'water',
    metresPerSecond: 16,
    rangeMetres: 720,
    turnDegreesPerSecond: 0,
    damage: 0,
    rackSize: 6,
  },
  stinger: {
    medium: 'air',
    metresPerSecond: 190,
    rangeMetres: 1500,
    turnDegreesPerSecond: 0,
    damage: 1,
    rackSize: 16,
  },
  cruise: {
    medium: 'air',
    metresPerSecond: 120,
    rangeMetres: 3000,
    turnDegreesPerSecond: 32,
    damage: 3,
    rackSize: 4,
  },
};

export const MISSILE_IDS = WEAPON_IDS.filter((weapon) => WEAPONS[weapon].medium === 'air');

/** The hit points that these rounds could take. */
export function firepower(
  rounds: Record<WeaponId, number>,
  weapons: readonly WeaponId[] = WEAPON_IDS,
): number {
  return weapons.reduce((sum, weapon) => sum + rounds[weapon] * WEAPONS[weapon].damage, 0);
}

/** The round in the tube, or else the one that would be loaded. */
export function nextWeapon({ tube, rack }: { tube: WeaponId | null; rack: WeaponId }): WeaponId {
  return tube ?? rack;
}
