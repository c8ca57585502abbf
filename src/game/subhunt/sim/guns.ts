// Deck guns and pillboxes. A shell has no path: it waits in a queue for its time of flight,
// and then a biased coin says whether it hit.
import { bearingTo, distanceBetween, type Point, pointAt, pointOf } from '../../core/geometry';
import { lerp, turnBetween } from '../../core/maths';
import { between, chance } from '../../core/random';
import { isAtPeriscopeDepth } from './boat/condition';
import { hurtHull } from './boat/damage';
import { BUILDINGS } from './buildings';
import { isLand } from './chart';
import { OPPOSITION } from './difficulties';
import { loseShot } from './impacts';
import { isDived } from './ships/altitude';
import { isClosingOn } from './shots';
import type { Shell, Ship, Shot, Sim, State } from './state';
import { ticksIn } from './time';
import { VESSELS } from './vessels';
import type { Calibre, GunType } from './vesselType';
import { WEAPONS } from './weapons';

const CALIBRES: Record<Calibre, { rangeMetres: number; hullSeconds: number }> = {
  light: { rangeMetres: 750, hullSeconds: 6 },
  medium: { rangeMetres: 1050, hullSeconds: 10 },
  heavy: { rangeMetres: 1500, hullSeconds: 18 },
};

/** Degrees off the bow, on either side, that a mount can train to. */
const ARCS: Record<GunType['mount'], { from: number; to: number }> = {
  front: { from: 0, to: 130 },
  centre: { from: 30, to: 150 },
  rear: { from: 50, to: 180 },
};

/** Where a mount stands, as a share of the length ahead of the middle. */
const STATIONS: Record<GunType['mount'], number> = { front: 0.3, centre: 0, rear: -0.3 };

const SHELL_METRES_PER_SECOND = 380;
const SALVO_GAP_SECONDS = 0.25;
const HIT_CHANCE = { pointBlank: 0.62, longestRange: 0.14 };
/** Full evasion divides the chance of a hit by one more than this. */
const EVASION_WORTH = 2;

const MISS = { lagDegrees: 25, spreadDegrees: 50, leastMetres: 60, mostMetres: 190 };
/** Shares of a gun's listed reload time. */
const CREW_PACE = { least: 0.85, most: 1.15 };
const DEFENCE = { rangeMetres: 420, scatterMetres: 55, killMetres: 9 };

export function fireGuns(sim: Sim): void {
  const { state } = sim;
  const isBoatUp = isAtPeriscopeDepth(state.boat);
  for (const ship of state.ships) {
    if (ship.state === 'attacking' && ship.phase !== 'standDown' && !isDived(ship)) {
      fireDeckGuns(sim, ship, ship.seesBoat && isBoatUp);
    }
  }
  for (const building of state.buildings) {
    const { gun } = BUILDINGS[building.building];
    const isReady = building.seesBoat && isBoatUp && state.tick >= building.gunReadyAt;
    if (gun && isReady && reaches(gun, building, state.boat)) {
      building.gunReadyAt = fireSalvo(sim, gun, pointOf(building), null);
    }
  }
}

function reaches(gun: GunType, from: Point, target: Point): boolean {
  return distanceBetween(from, target) <= CALIBRES[gun.calibre].rangeMetres;
}

function bears(gun: GunType, ship: Ship, target: Point): boolean {
  const offBow = Math.abs(turnBetween(ship.heading, bearingTo(ship, target)));
  return (
    offBow >= ARCS[gun.mount].from && offBow <= ARCS[gun.mount].to && reaches(gun, ship, target)
  );
}

function fireDeckGuns(sim: Sim, ship: Ship, isBoatInView: boolean): void {
  const { state } = sim;
  const { guns, lengthMetres } = VESSELS[ship.vessel];
  guns.forEach((gun, index) => {
    if (state.tick < ship.gunsReadyAt[index]) {
      return;
    }
    const threat = state.shots.find(
      (shot) => isClosingOn(shot, ship, DEFENCE.rangeMetres) && bears(gun, ship, shot),
    );
    if (threat || (isBoatInView && bears(gun, ship, state.boat))) {
      const muzzle = pointAt(ship, ship.heading, STATIONS[gun.mount] * lengthMetres);
      ship.gunsReadyAt[index] = fireSalvo(sim, gun, muzzle, threat ?? null);
    }
  });
}

/** Fires at `threat`, or else at the boat. Returns the tick at which the gun is loaded again. */
function fireSalvo(
  { state, events }: Sim,
  gun: GunType,
  muzzle: Point,
  threat: Shot | null,
): number {
  const rangeMetres = distanceBetween(muzzle, threat ?? state.boat);
  for (let shell = 0; shell < gun.shellsPerSalvo; shell++) {
    const seconds = rangeMetres / SHELL_METRES_PER_SECOND + shell * SALVO_GAP_SECONDS;
    const run = threat ? WEAPONS[threat.weapon].metresPerSecond * seconds : 0;
    state.shells.push({
      calibre: gun.calibre,
      landsAt: state.tick + ticksIn(seconds),
      rangeMetres,
      aim: threat && pointAt(threat, threat.heading, run),
    });
  }
  events.push({ type: 'gunFired', calibre: gun.calibre, at: muzzle });
  const luck = between(state.random, CREW_PACE.least, CREW_PACE.most);
  const pace = OPPOSITION[state.difficulty].reloadTime * luck;
  return state.tick + ticksIn(gun.reloadSeconds * pace);
}

export function hitChance(state: State, shell: Shell): number {
  if (!isAtPeriscopeDepth(state.boat)) {
    return 0;
  }
  const reach = Math.min(1, shell.rangeMetres / CALIBRES[shell.calibre].rangeMetres);
  const steady = lerp(HIT_CHANCE.pointBlank, HIT_CHANCE.longestRange, reach);
  return (
    (steady * OPPOSITION[state.difficulty].accuracy) / (1 + EVASION_WORTH * state.boat.evasion)
  );
}

export function landShells(sim: Sim): void {
  const { state } = sim;
  const { boat, random } = state;
  const landing = state.shells.filter((shell) => shell.landsAt <= state.tick);
  state.shells = state.shells.filter((shell) => shell.landsAt > state.tick);
  for (const shell of landing) {
    if (shell.aim) {
      const bearing = between(random, 0, 360);
      splash(sim, shell, pointAt(shell.aim, bearing, between(random, 0, DEFENCE.scatterMetres)));
    } else if (chance(random, hitChance(state, shell))) {
      hurtHull(sim, 'shell', CALIBRES[shell.calibre].hullSeconds);
    } else {
      // Misses fall where the boat was heading before it turned, which is also where they are seen.
      const formerHeading = boat.heading - boat.rudder * MISS.lagDegrees;
      const bearing = formerHeading + between(random, -MISS.spreadDegrees, MISS.spreadDegrees);
      const metres = between(random, MISS.leastMetres, MISS.mostMetres);
      splash(sim, shell, pointAt(boat, bearing, metres));
    }
  }
}

function splash(sim: Sim, shell: Shell, at: Point): void {
  if (isLand(sim.waters.chart, at)) {
    return;
  }
  sim.events.push({ type: 'shellSplash', calibre: shell.calibre, at });
  for (const shot of sim.state.shots) {
    if (distanceBetween(shot, at) <= DEFENCE.killMetres) {
      loseShot(sim, shot, 'shotDown');
    }
  }
}
