import { METRES_PER_SECOND_PER_KNOT } from '../../core/geometry';
import { WEAPON_IDS, WEAPONS } from '../sim/weapons';

export const ARSENAL = WEAPON_IDS.map((id) => ({
  id,
  damage: WEAPONS[id].damage,
  rangeMetres: WEAPONS[id].rangeMetres,
  knots: Math.round(WEAPONS[id].metresPerSecond / METRES_PER_SECOND_PER_KNOT),
  rackSize: WEAPONS[id].rackSize,
}));
