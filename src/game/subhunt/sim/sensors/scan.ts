// What the long range scan shows.
import { type Point, pointOf } from '../../../core/geometry';
import { glassOf, isAtPeriscopeDepth } from '../boat/condition';
import type { Readings, ScanContact } from '../readings';
import { isAfloat } from '../ships/fate';
import { isInDistress } from '../ships/hunting';
import type { State } from '../state';
import { VESSELS } from '../vessels';

export function readScan(state: State): Readings['scan'] {
  const glass = glassOf(state, 'scan');
  if (glass === 'dead' || !isAtPeriscopeDepth(state.boat)) {
    return { glass, isWorking: false, contacts: [], hint: null };
  }
  const still = (kind: ScanContact['kind'], point: Point): ScanContact => ({
    kind,
    ...pointOf(point),
    heading: 0,
    isInDistress: false,
  });
  const ships = state.ships
    .filter((ship) => isAfloat(ship) && VESSELS[ship.vessel].showsOnScan)
    .map((ship) => ({
      ...still(VESSELS[ship.vessel].isEnemy ? 'enemy' : 'neutral', ship),
      isInDistress: isInDistress(state, ship),
      heading: ship.heading,
    }));
  const buildings = state.buildings
    .filter((each) => each.hitPoints > 0)
    .map((each) => still(each.building, each));
  const powerups = state.powerups.map((each) => still('powerup', each));
  return {
    glass,
    isWorking: true,
    contacts: [...powerups, ...buildings, ...ships],
    hint: state.hint,
  };
}
