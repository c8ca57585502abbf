// Which of the things in the periscope to speak of. The glass and the spoken readout agree on it.
import { turnBetween } from '../core/maths';
import { BUILDINGS } from './sim/buildings';
import type { Sighting } from './sim/readings';
import { type WeaponId, WEAPONS } from './sim/weapons';

/** This much more range counts as much as a degree off the crosshairs. */
const METRES_PER_DEGREE_OFF = 130;
/** An enemy beside a civilian is the one to caption and to lead. */
const CIVILIAN_DEGREES_OFF = 25;
/** A lighthouse is scenery, unless a missile is aimed this near it. */
const LIGHTHOUSE_DEGREES_OFF = 2;

/** Those worth a mark, with the one that is being aimed at first. `aim` is the crosshairs' bearing. */
export function rankSightings(sightings: readonly Sighting[], aim: number): Sighting[] {
  const offAim = ({ bearing, leadBearing }: Sighting): number =>
    Math.min(
      Math.abs(turnBetween(aim, bearing)),
      Math.abs(turnBetween(aim, leadBearing ?? bearing)),
    );
  const isScenery = (each: Sighting): boolean =>
    each.kind === 'lighthouse' &&
    (each.leadBearing === null || offAim(each) >= LIGHTHOUSE_DEGREES_OFF);
  const remoteness = (each: Sighting): number =>
    offAim(each) +
    each.rangeMetres / METRES_PER_DEGREE_OFF +
    (each.isCivilian ? CIVILIAN_DEGREES_OFF : 0);
  return sightings
    .filter((each) => !isScenery(each))
    .toSorted((one, other) => remoteness(one) - remoteness(other));
}

/** For an enemy with no lead: a key of `sight.json`. */
export function whyNoLead({ kind, altitudeMetres, bystander }: Sighting, weapon: WeaponId) {
  if (bystander === 'inFront') {
    return 'bystander.inFront';
  }
  const isDry = kind in BUILDINGS || altitudeMetres > 0;
  return isDry && WEAPONS[weapon].medium === 'water' ? 'needsMissile' : 'outOfRange';
}
