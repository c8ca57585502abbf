// Which enemy to go for next, and where to look for those that the scan does not show.
import { bearingTo, distanceBetween, nearestTo, type Point, pointAt } from '../../core/geometry';
import { turnBetween } from '../../core/maths';
import { clearanceAt, isOnChart } from '../sim/chart';
import type { Waters } from '../sim/lanes';
import type { Readings } from '../sim/readings';
import { isAmong, type Memory, vesselsIn } from './memory';

/** A sonar echo this near to a mark on the scan is that ship. */
const ECHO_METRES = 25;
/** Another enemy has to be this much nearer before it drops the one it is after. */
const LOYALTY = { share: 0.6, sameMetres: 70 };
const IN_PLAIN_VIEW = { degrees: 10, metres: 600 };
const VISITED_METRES = 450;
const HINT_METRES = [1400, 1700, 1100, 2000, 800, 2400, 500, 2800, 3300];

export class Search {
  #quarry: Point | null = null;
  #unvisited: Point[] = [];

  /** The enemy to attack, as well as it is known; null if none is. */
  quarry(readings: Readings, memory: Memory): Point | null {
    const { pose } = readings;
    forgetWhatIsGone(readings, memory);
    const known = candidates(readings, memory);
    const nearest = nearestTo(pose, known);
    const last = this.#quarry;
    const same = last && nearestTo(last, known);
    const staysOn =
      same &&
      nearest &&
      distanceBetween(last, same) < LOYALTY.sameMetres &&
      distanceBetween(pose, nearest) > LOYALTY.share * distanceBetween(pose, same);
    this.#quarry = staysOn ? same : nearest;
    return this.#quarry;
  }

  /** With no enemy known: a call for help, else the bearing it was given, else unseen water. */
  whereToLook({ chart, vertices }: Waters, { pose, scan }: Readings, memory: Memory): Point {
    if (this.#unvisited.length === 0) {
      this.#unvisited = [...vertices];
    }
    this.#unvisited = this.#unvisited.filter(
      (each) => distanceBetween(pose, each) > VISITED_METRES,
    );
    const { hint } = scan;
    const hinted =
      hint &&
      HINT_METRES.map((metres) => pointAt(hint, hint.heading, metres)).find(
        (point) => isOnChart(chart, point) && clearanceAt(chart, point) > 3,
      );
    const calling = memory.neutrals.filter(({ isInDistress }) => isInDistress);
    return nearestTo(pose, calling) ?? hinted ?? nearestTo(pose, this.#unvisited) ?? pose;
  }
}

function candidates({ sonar, scan, enemiesLeft }: Readings, memory: Memory): Point[] {
  const echoes = sonar.contacts.filter(({ kind }) => kind === 'ship');
  const hidden = memory.hiddenEnemies();
  if (!scan.isWorking) {
    const harmless = [...memory.neutrals, ...memory.bystanders()];
    const heard = echoes.filter((echo) => !isAmong(harmless, echo, 8 * ECHO_METRES));
    return heard.length > 0 ? heard : [...memory.enemies, ...hidden];
  }
  if (memory.enemies.length === enemiesLeft) {
    return memory.enemies;
  }
  const explained = [...scan.contacts, ...memory.bystanders()];
  const strangers = echoes.filter((echo) => !isAmong(explained, echo, ECHO_METRES));
  return [...memory.enemies, ...strangers, ...hidden];
}

function forgetWhatIsGone(readings: Readings, memory: Memory): void {
  const { pose, periscope, isAtPeriscopeDepth } = readings;
  if (!isAtPeriscopeDepth || periscope.glass === 'dead') {
    return;
  }
  for (const fix of memory.hiddenEnemies()) {
    const degrees = Math.abs(turnBetween(pose.heading + periscope.angle, bearingTo(pose, fix)));
    const isLookedAt =
      degrees < IN_PLAIN_VIEW.degrees && distanceBetween(pose, fix) < IN_PLAIN_VIEW.metres;
    if (isLookedAt && !vesselsIn(readings).some(({ id }) => id === fix.id)) {
      memory.forget(fix);
    }
  }
}
