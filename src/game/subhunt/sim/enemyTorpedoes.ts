import {
  bearingTo,
  distanceBetween,
  interceptPoint,
  moveAhead,
  pointOf,
} from '../../core/geometry';
import { turnBetween, wrapDegrees } from '../../core/maths';
import { between } from '../../core/random';
import { isNearSurface } from './boat/condition';
import { hurtHull } from './boat/damage';
import { BOAT } from './boatSpec';
import { isLand } from './chart';
import { reloadTicks } from './difficulties';
import { warn } from './notices';
import { type EnemyTorpedo, type Ship, type Sim, takeId } from './state';
import { TICK_SECONDS } from './time';
import { VESSELS } from './vessels';

/** Slow enough to be seen coming, and to be turned away from or dived under. */
const TORPEDO = {
  metresPerSecond: 32,
  rangeMetres: 950,
  launchMetres: { least: 250, most: 750 },
  launchDegreesOffBow: 30,
  scatterDegrees: 1.5,
  reloadSeconds: 24,
  fuseMetres: 4,
  hullSeconds: 42,
};

export function tryTorpedo(sim: Sim, ship: Ship): void {
  const { state } = sim;
  const { boat } = state;
  const isReady = VESSELS[ship.vessel].hasTorpedoes && state.tick >= ship.torpedoReadyAt;
  const metres = distanceBetween(ship, boat);
  const isInRange = metres >= TORPEDO.launchMetres.least && metres <= TORPEDO.launchMetres.most;
  const offBow = Math.abs(turnBetween(ship.heading, bearingTo(ship, boat)));
  if (
    !isReady ||
    !ship.seesBoat ||
    !isNearSurface(boat) ||
    !isInRange ||
    offBow > TORPEDO.launchDegreesOffBow
  ) {
    return;
  }
  const aim = interceptPoint(ship, TORPEDO.metresPerSecond, boat) ?? boat;
  const scatter = between(state.random, -TORPEDO.scatterDegrees, TORPEDO.scatterDegrees);
  const heading = wrapDegrees(bearingTo(ship, aim) + scatter);
  state.enemyTorpedoes.push({ id: takeId(state), ...pointOf(ship), heading, travelled: 0 });
  ship.torpedoReadyAt = state.tick + reloadTicks(state.difficulty, TORPEDO.reloadSeconds);
  warn(sim, 'torpedoInWater');
}

export function runEnemyTorpedoes(sim: Sim): void {
  sim.state.enemyTorpedoes = sim.state.enemyTorpedoes.filter((torpedo) => runsOn(sim, torpedo));
}

function runsOn(sim: Sim, torpedo: EnemyTorpedo): boolean {
  const { boat } = sim.state;
  const metres = TORPEDO.metresPerSecond * TICK_SECONDS;
  moveAhead(torpedo, metres);
  torpedo.travelled += metres;
  const isHit =
    isNearSurface(boat) && distanceBetween(torpedo, boat) <= BOAT.radiusMetres + TORPEDO.fuseMetres;
  if (isHit) {
    hurtHull(sim, 'torpedo', TORPEDO.hullSeconds);
  }
  if (isHit || isLand(sim.waters.chart, torpedo)) {
    sim.events.push({ type: 'blast', blast: 'torpedo', at: pointOf(torpedo), depth: 0 });
    return false;
  }
  return torpedo.travelled < TORPEDO.rangeMetres;
}
