import { hullShare } from './boat/condition';
import { changeDepth, founder } from './boat/depth';
import { runEngines } from './boat/engines';
import { makeWay, steer } from './boat/helm';
import { tendTube } from './boat/launcher';
import { trackLock, turnPeriscope } from './boat/periscope';
import { repair } from './boat/repair';
import { breathe } from './boat/resources';
import { ping } from './boat/sonar';
import { collideWithShips } from './collisions';
import { AXIS_STEPS, type Commands } from './commands';
import { sinkDepthCharges } from './depthCharges';
import { fireBursts, spreadWaves } from './emf';
import { judge } from './ending';
import { runEnemyTorpedoes } from './enemyTorpedoes';
import type { GameEvent } from './events';
import { fireGuns, landShells } from './guns';
import { giveHint } from './hints';
import { resolveImpacts } from './impacts';
import type { Waters } from './lanes';
import { tendMines } from './mines';
import { obey } from './orders';
import { collectPowerups } from './powerups';
import { landProjectiles, throwThings } from './projectiles';
import { sendReinforcements } from './reinforcements';
import { changeAltitudes } from './ships/altitude';
import { keepLookout } from './ships/detection';
import { sinkWrecks } from './ships/fate';
import { callForHelp } from './ships/hunting';
import { think } from './ships/mind';
import { moveShips } from './ships/steering';
import { flyShots } from './shots';
import type { Sim, State } from './state';

/** Goes up whenever the same commands would lead to another state: see docs/formats.md. */
export const RULES_VERSION = 1;

const HANDS_OFF = { rudder: 0, planes: 0 };

/** Advances `state` by one tick, in place, and returns what happened. */
export function step(waters: Waters, state: State, commands: Commands): GameEvent[] {
  const sim: Sim = { waters, state, events: [] };
  state.tick++;
  obey(sim, commands.orders);

  // While the missile's camera is on, the helm steers the missile and the boat holds its course.
  const stick = { rudder: commands.rudder / AXIS_STEPS, planes: commands.planes / AXIS_STEPS };
  const [helm, wire] = state.launcher.isWatching ? [HANDS_OFF, stick] : [stick, HANDS_OFF];

  if (state.ending && hullShare(state) === 1) {
    founder(sim);
  } else {
    workBoat(sim, { ...helm, periscope: commands.periscope / AXIS_STEPS });
  }

  sendReinforcements(sim);
  keepLookout(sim);
  think(sim);
  moveShips(sim);
  changeAltitudes(sim);
  fireGuns(sim);
  fireBursts(sim);
  throwThings(sim);

  flyShots(sim, wire);
  spreadWaves(sim);
  resolveImpacts(sim);
  landShells(sim);
  landProjectiles(sim);
  runEnemyTorpedoes(sim);
  sinkDepthCharges(sim);
  tendMines(sim);
  collideWithShips(sim);
  collectPowerups(sim);
  sinkWrecks(sim);

  callForHelp(sim);
  giveHint(sim);
  judge(sim);
  return sim.events;
}

function workBoat(sim: Sim, helm: { rudder: number; planes: number; periscope: number }): void {
  repair(sim);
  runEngines(sim);
  steer(sim, helm.rudder);
  makeWay(sim);
  changeDepth(sim, helm.planes);
  breathe(sim);
  turnPeriscope(sim, helm.periscope);
  trackLock(sim);
  ping(sim);
  tendTube(sim);
}
