import { BUILDINGS } from '../sim/buildings';
import { BUILDING_CLASSES } from '../sim/kinds';
import { VESSEL_CLASSES, VESSELS } from '../sim/vessels';
import { ARMOUR, type Calibre, type VesselType } from '../sim/vesselType';
import { WEAPONS } from '../sim/weapons';

export type Arm = Calibre | 'torpedoes' | 'depthCharges';

const CALIBRES: readonly Calibre[] = ['heavy', 'medium', 'light'];

function armsOf({ guns, hasTorpedoes, hasDepthCharges }: VesselType): Arm[] {
  const arms: Arm[] = CALIBRES.filter((calibre) => guns.some((gun) => gun.calibre === calibre));
  if (hasTorpedoes) {
    arms.push('torpedoes');
  }
  if (hasDepthCharges) {
    arms.push('depthCharges');
  }
  return arms;
}

export const SHIPS = VESSEL_CLASSES.map((id) => ({
  id,
  lengthMetres: VESSELS[id].lengthMetres,
  topKnots: VESSELS[id].topKnots,
  torpedoHits: Math.ceil(ARMOUR[VESSELS[id].armour] / WEAPONS.dumb.damage),
  hitPoints: ARMOUR[VESSELS[id].armour],
  arms: armsOf(VESSELS[id]),
}));

export const SHORE_TARGETS = BUILDING_CLASSES.map((id) => ({
  id,
  hitPoints: BUILDINGS[id].hitPoints,
  stingerHits: Math.ceil(BUILDINGS[id].hitPoints / WEAPONS.stinger.damage),
}));
