/** Hit points. A torpedo takes two. */
export const ARMOUR = { none: 1, light: 3, medium: 5, heavy: 6, veryHeavy: 10 } as const;

export type Calibre = 'light' | 'medium' | 'heavy';

export interface GunType {
  mount: 'front' | 'centre' | 'rear';
  calibre: Calibre;
  shellsPerSalvo: number;
  reloadSeconds: number;
}

export interface VesselType {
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
  /** Must be sunk to win. */
  isEnemy: boolean;
  showsOnScan: boolean;
}

/** Weapons, armour and the two flags are those of the 1997 game; sizes and speeds are ours. */
const TYPES = {
  speedboat: {
    lengthMetres: 26,
    beamMetres: 7,
    heightMetres: 7,
    topKnots: 30,
    turnDegreesPerSecond: 22,
    armour: 'none',
    guns: [],
    hasTorpedoes: false,
    hasDepthCharges: false,
    isEnemy: true,
    showsOnScan: true,
  },
  patrolboat: {
    lengthMetres: 56,
    beamMetres: 10,
    heightMetres: 13,
    topKnots: 26,
    turnDegreesPerSecond: 13,
    armour: 'light',
    guns: [
      { mount: 'front', calibre: 'light', shellsPerSalvo: 2, reloadSeconds: 6 },
      { mount: 'rear', calibre: 'light', shellsPerSalvo: 1, reloadSeconds: 6 },
    ],
    hasTorpedoes: true,
    hasDepthCharges: false,
    isEnemy: true,
    showsOnScan: true,
  },
  destroyer: {
    lengthMetres: 116,
    beamMetres: 14,
    heightMetres: 20,
    topKnots: 28,
    turnDegreesPerSecond: 9,
    armour: 'heavy',
    guns: [
      { mount: 'front', calibre: 'medium', shellsPerSalvo: 2, reloadSeconds: 8 },
      { mount: 'centre', calibre: 'light', shellsPerSalvo: 2, reloadSeconds: 6 },
      { mount: 'rear', calibre: 'medium', shellsPerSalvo: 2, reloadSeconds: 8 },
    ],
    hasTorpedoes: true,
    hasDepthCharges: true,
    isEnemy: true,
    showsOnScan: true,
  },
  battleship: {
    lengthMetres: 220,
    beamMetres: 32,
    heightMetres: 36,
    topKnots: 18,
    turnDegreesPerSecond: 5,
    armour: 'veryHeavy',
    guns: [
      { mount: 'front', calibre: 'heavy', shellsPerSalvo: 3, reloadSeconds: 13 },
      { mount: 'centre', calibre: 'medium', shellsPerSalvo: 2, reloadSeconds: 7 },
      { mount: 'rear', calibre: 'heavy', shellsPerSalvo: 3, reloadSeconds: 13 },
    ],
    hasTorpedoes: false,
    hasDepthCharges: false,
    isEnemy: true,
    showsOnScan: true,
  },
} satisfies Record<string, VesselType>;

export type VesselClass = keyof typeof TYPES;

export const VESSELS: Record<VesselClass, VesselType> = TYPES;

export const VESSEL_CLASSES = Object.keys(TYPES) as VesselClass[];
