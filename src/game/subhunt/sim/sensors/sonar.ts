// What the sonar hears.
import { distanceBetween, type Point, pointOf } from '../../../core/geometry';
import { isDamaged } from '../boat/condition';
import { BOAT } from '../boatSpec';
import type { SonarMode } from '../kinds';
import type { Readings, SonarContact } from '../readings';
import { isAirborne } from '../ships/altitude';
import { isAfloat } from '../ships/fate';
import type { Ship, State } from '../state';
import { VESSELS } from '../vessels';
import { WEAPONS } from '../weapons';

/** A fixture makes no noise, so only a ping finds it. */
function isOnSonar(ship: Ship, mode: SonarMode): boolean {
  const isSilent = VESSELS[ship.vessel].kind === 'fixture';
  return isAfloat(ship) && !isAirborne(ship) && (mode === 'active' || !isSilent);
}

export function readSonar(state: State): Readings['sonar'] {
  const mode = state.boat.sonar;
  const isBroken = isDamaged(state, 'sonar');
  const contacts: SonarContact[] = [];
  const add = (kind: SonarContact['kind'], points: readonly Point[]): void => {
    const inRange = points.filter(
      (point) => distanceBetween(state.boat, point) <= BOAT.sonarMetres,
    );
    contacts.push(...inRange.map((point) => ({ kind, ...pointOf(point) })));
  };
  if (mode !== 'off' && !isBroken) {
    const ships = state.ships.filter((ship) => isOnSonar(ship, mode));
    const ownTorpedoes = state.shots.filter((shot) => WEAPONS[shot.weapon].medium === 'water');
    add('ship', ships);
    add('torpedo', state.enemyTorpedoes);
    add('torpedo', ownTorpedoes);
  }
  if (mode === 'active' && !isBroken) {
    add('mine', state.mines);
    add('powerup', state.powerups);
  }
  return { mode, isDamaged: isBroken, contacts };
}
