// Where the player's shots end: on a ship, a building, a mine, the land, the boat, or nowhere.
import { distanceBetween, pointOf } from '../../core/geometry';
import { hurtHull } from './boat/damage';
import { BOAT } from './boatSpec';
import { BUILDINGS } from './buildings';
import { elevationAt } from './chart';
import type { Miss } from './events';
import { touchesHull } from './hull';
import { detonateMine } from './mines';
import { buildShipGrid, type ShipGrid, shipsNear } from './shipGrid';
import { isAirborne, isDived } from './ships/altitude';
import { alert } from './ships/detection';
import { hitShip, isAfloat } from './ships/fate';
import { reportMiss } from './shots';
import type { Ship, Shot, Sim } from './state';
import { VESSELS } from './vessels';
import { WEAPONS } from './weapons';

/** The reach of a warhead's fuse. The fastest shot moves less than twice this in a tick. */
export const FUSE_METRES = 3.5;

/** A missile bursts this near to an aircraft. */
const AIR_FUSE_METRES = 34;
/** A near miss swamps an enemy this short. */
const SMALL_FRY = { metres: 20, fuseMetres: 8 };

const MINE_TARGET_METRES = 8;
const OWN_TORPEDO_SECONDS = 45;

export function resolveImpacts(sim: Sim): void {
  const { state } = sim;
  if (state.shots.length === 0) {
    return;
  }
  const grid = buildShipGrid(state.ships, FUSE_METRES);
  for (const shot of state.shots) {
    const hasWarhead = WEAPONS[shot.weapon].damage > 0;
    if (hasWarhead && strikes(sim, shot, grid)) {
      explodeShot(sim, shot);
    } else if (elevationAt(sim.waters.chart, shot) >= shot.altitude) {
      loseShot(sim, shot, 'land');
    } else if (shot.travelled >= WEAPONS[shot.weapon].rangeMetres) {
      reportMiss(sim, shot, 'outOfRange');
      removeShot(sim, shot);
    }
  }
}

function strikes(sim: Sim, shot: Shot, grid: ShipGrid): boolean {
  if (strikesShip(sim, shot, grid) || strikesBuilding(sim, shot)) {
    sim.state.tally.hits++;
    return true;
  }
  return strikesMine(sim, shot) || strikesBoat(sim, shot);
}

/** A burning wreck is still in the way, but a shot spent on it is no hit on anything else. */
function strikesShip(sim: Sim, shot: Shot, grid: ShipGrid): boolean {
  const ship = shipsNear(grid, shot).find((candidate) => setsOff(candidate, shot));
  if (ship && isAfloat(ship)) {
    hitShip(sim, ship, WEAPONS[shot.weapon].damage, shot);
    alert(sim, ship, shot);
  }
  return ship !== undefined;
}

/** How near to a vessel a warhead has to come. */
export function fuseAgainst(ship: Ship): number {
  const { isEnemy, lengthMetres } = VESSELS[ship.vessel];
  if (isAirborne(ship)) {
    return AIR_FUSE_METRES;
  }
  return isEnemy && lengthMetres < SMALL_FRY.metres ? SMALL_FRY.fuseMetres : FUSE_METRES;
}

function setsOff(ship: Ship, shot: Shot): boolean {
  const type = VESSELS[ship.vessel];
  const fuse = fuseAgainst(ship);
  if (isAirborne(ship)) {
    return (
      WEAPONS[shot.weapon].medium === 'air' &&
      distanceBetween(ship, shot) <= fuse &&
      Math.abs(ship.altitude - shot.altitude) <= fuse
    );
  }
  return (
    ship.state !== 'sinking' &&
    !isDived(ship) &&
    shot.altitude <= type.heightMetres &&
    touchesHull(ship, type, shot, fuse)
  );
}

function strikesBuilding({ state, events }: Sim, shot: Shot): boolean {
  if (WEAPONS[shot.weapon].medium !== 'air') {
    return false;
  }
  const target = state.buildings.find((candidate) => {
    const { radiusMetres, heightMetres } = BUILDINGS[candidate.building];
    const isInTheWay = candidate.hitPoints > 0 && shot.altitude <= heightMetres;
    return isInTheWay && distanceBetween(shot, candidate) <= radiusMetres + FUSE_METRES;
  });
  if (!target) {
    return false;
  }
  target.hitPoints = Math.max(0, target.hitPoints - WEAPONS[shot.weapon].damage);
  const isFatal = target.hitPoints === 0;
  target.seesBoat &&= !isFatal;
  events.push({ type: 'buildingHit', building: target.building, at: pointOf(target), isFatal });
  return true;
}

function strikesMine(sim: Sim, shot: Shot): boolean {
  const mine = sim.state.mines.find((each) => distanceBetween(shot, each) <= MINE_TARGET_METRES);
  if (!mine || WEAPONS[shot.weapon].medium !== 'water') {
    return false;
  }
  detonateMine(sim, mine);
  return true;
}

function strikesBoat(sim: Sim, shot: Shot): boolean {
  const isRogue = shot.guidance === 'returning' || shot.guidance === 'straying';
  if (!isRogue || distanceBetween(shot, sim.state.boat) > BOAT.radiusMetres + FUSE_METRES) {
    return false;
  }
  sim.state.tally.misses++;
  hurtHull(sim, 'ownTorpedo', OWN_TORPEDO_SECONDS);
  return true;
}

export function loseShot(sim: Sim, shot: Shot, why: Miss): void {
  reportMiss(sim, shot, why);
  explodeShot(sim, shot);
}

function explodeShot(sim: Sim, shot: Shot): void {
  const { damage, medium } = WEAPONS[shot.weapon];
  if (damage > 0) {
    const blast = medium === 'air' ? 'missile' : 'torpedo';
    sim.events.push({ type: 'blast', blast, at: pointOf(shot), depth: 0 });
  }
  removeShot(sim, shot);
}

function removeShot({ state }: Sim, shot: Shot): void {
  state.shots = state.shots.filter((other) => other !== shot);
  if (state.launcher.wiredId === shot.id) {
    state.launcher.wiredId = null;
    state.launcher.isWatching = false;
  }
}
