import { METRES_PER_SECOND_PER_KNOT } from '../../core/geometry';
import { clamp } from '../../core/maths';
import { crushDepth, hullShare, isAtPeriscopeDepth, isDamaged } from './boat/condition';
import { isCharging } from './boat/engines';
import { isLandAhead } from './boat/helm';
import { underRepair } from './boat/repair';
import { BOAT } from './boatSpec';
import { elevationAt } from './chart';
import { OPPOSITION } from './difficulties';
import type { Waters } from './lanes';
import type { Exposure, Readings } from './readings';
import { readPeriscope } from './sensors/periscope';
import { readScan } from './sensors/scan';
import { readSonar } from './sensors/sonar';
import { enemiesAfloat } from './ships/fate';
import { isExposed, noticeRange } from './ships/noticeRange';
import type { State } from './state';
import { TICKS_PER_SECOND, ticksIn } from './time';
import { WEAPONS } from './weapons';

export function readInstruments(waters: Waters, state: State): Readings {
  const { boat, damage } = state;
  return {
    enemiesLeft: enemiesAfloat(state).length,
    elapsedSeconds: state.tick / TICKS_PER_SECOND,
    fuel: boat.fuel,
    battery: boat.battery,
    air: boat.air,
    exposure: readExposure(waters, state),
    noticeMetres: OPPOSITION[state.difficulty].fightsBack ? noticeRange(state) : 0,
    pose: { x: boat.x, y: boat.y, heading: boat.heading },
    knots: boat.speed / METRES_PER_SECOND_PER_KNOT,
    throttle: boat.throttle,
    isDieselRunning: boat.isDieselRunning,
    isSupercharged: boat.isSupercharged,
    isCharging: isCharging(boat),
    rudder: boat.rudder,
    planes: boat.planes,
    isLandAhead: isLandAhead(waters.chart, boat),
    depthMetres: boat.depth,
    floorMetres: -elevationAt(waters.chart, boat),
    crushMetres: crushDepth(state),
    isAtPeriscopeDepth: isAtPeriscopeDepth(boat),
    periscope: readPeriscope(waters.chart, state),
    launcher: readLauncher(state),
    damage: {
      secondsToRepair: { ...damage.secondsToRepair },
      hullShare: hullShare(state),
      selected: damage.selected,
      repairing: underRepair(state),
    },
    sonar: readSonar(state),
    scan: readScan(state),
    missile: readMissile(state),
  };
}

function readExposure(waters: Waters, state: State): Exposure {
  if (state.isSpotted) {
    return 'spotted';
  }
  return isExposed({ waters, state }) ? 'exposed' : 'hidden';
}

function readLauncher(state: State): Readings['launcher'] {
  const { rack, rounds, tube, loadedAt } = state.launcher;
  const loadProgress = tube
    ? clamp(1 - (loadedAt - state.tick) / ticksIn(BOAT.loadSeconds), 0, 1)
    : 0;
  const whenFilled = loadProgress === 1 ? 'ready' : 'loading';
  const whenSound = tube ? whenFilled : 'empty';
  const status = isDamaged(state, 'launcher') ? 'damaged' : whenSound;
  return { rack, rounds: { ...rounds }, tube, loadProgress, status };
}

function readMissile({ shots, launcher }: State): Readings['missile'] {
  const missile = shots.find((shot) => shot.id === launcher.wiredId);
  if (!missile) {
    return null;
  }
  return {
    x: missile.x,
    y: missile.y,
    heading: missile.heading,
    altitudeMetres: missile.altitude,
    fuelShare: 1 - missile.travelled / WEAPONS.cruise.rangeMetres,
    isWatched: launcher.isWatching,
  };
}
