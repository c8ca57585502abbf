// Decides where to go, how fast, how deep and on which engine.
import { distanceBetween, nearestTo, type Point } from '../../core/geometry';
import { THROTTLE, THROTTLE_STOP } from '../sim/boatSpec';
import { isLineClear } from '../sim/chart';
import type { Waters } from '../sim/lanes';
import type { Readings } from '../sim/readings';
import { firepower } from '../sim/weapons';
import type { Memory } from './memory';
import { isAmongMines, type Passage } from './navigator';
import type { Search } from './search';

const FLANK = THROTTLE.length - 1;
const ENGAGE_METRES = 1050;
const STAND_OFF_METRES = 400;
const QUIET_METRES = 1150;
const DECOY_METRES = 600;
const DETOUR_METRES = 350;
/** Hit points. */
const LOW_FIREPOWER = 10;
const LOW_PERCENT = { fuel: 15, battery: 25 };
/** Percent of air: just enough to come up. */
const LAST_BREATH = 10;
const TORPEDO_DANGER_METRES = 300;

/** Dive to mend above the first share of hull damage, and stay down until below the second. */
const HIDING = { fromHullShare: 0.55, untilHullShare: 0.25, leastAir: 25, leastBattery: 15 };

export interface Intent extends Passage {
  /** The enemy to attack now. */
  quarry: Point | null;
  wantsDepth: boolean;
  wantsDecoy: boolean;
  wantsDiesel: boolean;
}

function needsToHide({ damage, air, battery, exposure, isAtPeriscopeDepth }: Readings): boolean {
  if (air < HIDING.leastAir || battery < HIDING.leastBattery) {
    return false;
  }
  return isAtPeriscopeDepth
    ? exposure === 'spotted' && damage.hullShare > HIDING.fromHullShare && air > 2 * HIDING.leastAir
    : damage.hullShare > HIDING.untilHullShare;
}

function chooseSupplies(
  { pose, launcher, fuel }: Readings,
  memory: Memory,
  isFighting: boolean,
): Point | null {
  const damage = firepower(launcher.rounds);
  const nearest = nearestTo(pose, memory.powerups);
  const lacksMissiles = launcher.rounds.stinger === 0 && memory.hasSeenAirplane();
  if (lacksMissiles && nearest) {
    return nearestTo(pose, memory.crates) ?? nearest;
  }
  if (damage === 0 || (!isFighting && (damage < LOW_FIREPOWER || fuel < LOW_PERCENT.fuel))) {
    return (damage < LOW_FIREPOWER ? nearestTo(pose, memory.crates) : null) ?? nearest;
  }
  return nearest && !isFighting && distanceBetween(pose, nearest) < DETOUR_METRES ? nearest : null;
}

export function decide(
  waters: Waters,
  readings: Readings,
  { memory, search }: { memory: Memory; search: Search },
  isTorpedoClosing: boolean,
): Intent {
  const { pose, exposure, battery, fuel, air } = readings;
  const enemy = search.quarry(readings, memory);
  const metres = enemy ? distanceBetween(pose, enemy) : Infinity;
  const isFighting =
    enemy !== null && metres < ENGAGE_METRES && isLineClear(waters.chart, pose, enemy);
  const isHiding = needsToHide(readings);
  const isInDanger = isTorpedoClosing || isAmongMines(pose, memory.mines);
  const supplies = chooseSupplies(readings, memory, isFighting);

  let throttle = FLANK;
  if (isHiding) {
    throttle = THROTTLE_STOP + 2;
  } else if (isFighting && !supplies && !isInDanger) {
    throttle = metres > STAND_OFF_METRES ? FLANK : THROTTLE_STOP + 1;
  }
  return {
    goal: supplies ?? enemy ?? search.whereToLook(waters, readings, memory),
    throttle,
    quarry: isFighting ? enemy : null,
    wantsDepth: isHiding || (isInDanger && air > LAST_BREATH),
    wantsDecoy: isHiding && !readings.isAtPeriscopeDepth && metres < DECOY_METRES,
    wantsDiesel:
      fuel > 0 &&
      (readings.noticeMetres === 0 ||
        metres > QUIET_METRES ||
        exposure === 'spotted' ||
        battery < LOW_PERCENT.battery),
  };
}

/** Metres to the nearest torpedo on the sonar that is near enough to matter, or Infinity. */
export function torpedoRange({ pose, sonar }: Readings): number {
  const nearest = nearestTo(
    pose,
    sonar.contacts.filter(({ kind }) => kind === 'torpedo'),
  );
  const metres = nearest ? distanceBetween(pose, nearest) : Infinity;
  return metres < TORPEDO_DANGER_METRES ? metres : Infinity;
}
