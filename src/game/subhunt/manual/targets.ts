import type { SetId } from '../../missions';
import { BUILDINGS } from '../sim/buildings';
import { BUILDING_CLASSES } from '../sim/kinds';
import { type VesselClass, VESSELS } from '../sim/vessels';
import { ARMOUR, type Calibre, CALIBRE_IDS, type Thrown, type VesselType } from '../sim/vesselType';
import { WEAPONS } from '../sim/weapons';

type Arm = Calibre | Thrown | 'torpedoes' | 'depthCharges' | 'emf';

function armsOf({ guns, hasTorpedoes, hasDepthCharges, hasEmf, throws }: VesselType): Arm[] {
  const arms: (Arm | false | null)[] = [
    ...CALIBRE_IDS.toReversed().filter((calibre) => guns.some((gun) => gun.calibre === calibre)),
    hasTorpedoes && 'torpedoes',
    hasDepthCharges && 'depthCharges',
    hasEmf && 'emf',
    throws,
  ];
  return arms.filter((arm) => typeof arm === 'string');
}

function describe(id: VesselClass) {
  const type = VESSELS[id];
  const { lengthMetres, topKnots, isEnemy, showsOnScan } = type;
  const weapon = type.kind === 'aircraft' ? 'stinger' : 'dumb';
  const hits = Math.ceil(ARMOUR[type.armour] / WEAPONS[weapon].damage);
  return {
    id,
    lengthMetres,
    topKnots,
    isEnemy,
    showsOnScan,
    weapon,
    hits,
    arms: armsOf(type),
  } as const;
}

export type Fleet = ReturnType<typeof describe>[];

/** By the set in which each first appears. */
export const FLEETS: Record<SetId, Fleet> = {
  covert: (['speedboat', 'patrolboat', 'destroyer', 'battleship'] as const).map(describe),
  nemesis: (['jetski', 'airplane', 'derrick', 'liner'] as const).map(describe),
  eco: (['trawler', 'whaler', 'dolphin', 'whale'] as const).map(describe),
  leviathan: (['moray', 'octopus', 'crab', 'wastedump', 'barge', 'tanker'] as const).map(describe),
};

export const SHORE_TARGETS = BUILDING_CLASSES.map((id) => ({
  id,
  hitPoints: BUILDINGS[id].hitPoints,
  stingerHits: Math.ceil(BUILDINGS[id].hitPoints / WEAPONS.stinger.damage),
}));
