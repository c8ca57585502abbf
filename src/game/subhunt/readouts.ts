// The console in words: one readout for each instrument but the three supplies, which have meters of their own.
import { formatClock } from '../core/figures';
import { bearingTo, distanceBetween, nearestTo, type Point } from '../core/geometry';
import type { Readout } from '../store';
import { rankSightings, whyNoLead } from './sightings';
import { BOAT, THROTTLE } from './sim/boatSpec';
import { DAMAGE_CATEGORIES } from './sim/kinds';
import { hullPercentOf, type Readings, type Sighting } from './sim/readings';
import { nextWeapon } from './sim/weapons';
import { whereTo } from './whereTo';

type Words = Pick<Readout, 'text' | 'values'>;

const TOP_KNOTS = Math.ceil(BOAT.dieselKnots * BOAT.superchargerGain);

const wholeDegrees = (degrees: number): number => (Math.round(degrees) + 360) % 360;
const tensOf = (metres: number): number => Math.round(metres / 10) * 10;

function placeOf(boat: Point, contact: Point) {
  return {
    degrees: wholeDegrees(bearingTo(boat, contact)),
    metres: tensOf(distanceBetween(boat, contact)),
  };
}

function surface(name: 'rudder' | 'planes', deflection: number): Readout {
  const value = Math.round(100 * deflection) + 0;
  const side = value < 0 ? 'less' : 'more';
  return {
    name: `name.${name}`,
    text: `${name}.${value === 0 ? 'centred' : side}`,
    values: { percent: Math.abs(value) },
    gauge: { value, least: -100, most: 100 },
  };
}

function engineOf({ isDieselRunning, isSupercharged, isCharging }: Readings): Words {
  const drive = isDieselRunning ? 'diesel' : 'motor';
  if (isSupercharged) {
    return { text: `engine.${drive}Supercharged` };
  }
  return { text: isCharging ? 'engine.charging' : `engine.${drive}` };
}

function adviceOn(target: Sighting, { periscope, launcher }: Readings): Words {
  const weapon = nextWeapon(launcher);
  if (target.isCivilian) {
    return { text: 'periscope.noShot', values: { why: 'holdFire' } };
  }
  if (target.kind === 'lighthouse' || weapon === 'decoy') {
    return { text: 'periscope.seen' };
  }
  if (periscope.lock?.id === target.id && periscope.lock.progress === 1) {
    return { text: 'periscope.locked' };
  }
  return target.leadBearing === null
    ? { text: 'periscope.noShot', values: { why: whyNoLead(target, weapon) } }
    : { text: 'periscope.target', values: { aim: wholeDegrees(target.leadBearing) } };
}

function periscopeOf(readings: Readings): Words {
  const { periscope, pose, isAtPeriscopeDepth } = readings;
  if (periscope.glass === 'dead' || !isAtPeriscopeDepth) {
    return { text: isAtPeriscopeDepth ? 'outOfAction' : 'submerged' };
  }
  const { sightings, lock } = periscope;
  const degrees = wholeDegrees(pose.heading + periscope.angle);
  const target =
    sightings.find(({ id }) => id === lock?.id) ??
    rankSightings(sightings, degrees).at(0) ??
    sightings.at(0);
  if (!target) {
    return { text: 'periscope.empty', values: { degrees } };
  }
  const { text, values } = adviceOn(target, readings);
  return {
    text,
    values: { degrees, target: target.kind, metres: tensOf(target.rangeMetres), ...values },
  };
}

function sonarOf({ sonar, pose }: Readings): Words {
  if (sonar.isDamaged || sonar.mode === 'off') {
    return { text: sonar.isDamaged ? 'outOfAction' : 'sonar.off' };
  }
  const nearest = nearestTo(pose, sonar.contacts);
  return nearest
    ? {
        text: `sonar.${sonar.mode}.nearest`,
        values: {
          contact: nearest.kind,
          contacts: sonar.contacts.length,
          ...placeOf(pose, nearest),
        },
      }
    : { text: `sonar.${sonar.mode}.quiet` };
}

function scanOf({ scan, pose }: Readings): Words {
  if (!scan.isWorking) {
    return { text: scan.glass === 'dead' ? 'outOfAction' : 'submerged' };
  }
  const pointer = whereTo(pose, scan);
  if (!pointer) {
    return { text: 'scan.empty' };
  }
  const values = { degrees: wholeDegrees(pointer.bearing), metres: tensOf(pointer.metres) };
  return { text: `scan.${pointer.reason}`, values };
}

function damageOf({ damage }: Readings): Words {
  const { secondsToRepair, selected, repairing } = damage;
  const faults = DAMAGE_CATEGORIES.filter((category) => secondsToRepair[category] > 0).length;
  const values = { faults, selected, seconds: Math.ceil(secondsToRepair[selected]) };
  if (repairing) {
    return { text: 'damage.repairing', values: { ...values, repairing } };
  }
  return { text: faults > 0 ? 'damage.waiting' : 'damage.none', values };
}

function gaugesOf(readings: Readings): Readout[] {
  const knots = Math.round(readings.knots) + 0;
  const metres = Math.round(readings.depthMetres);
  const floor = Math.round(readings.floorMetres);
  const limit = Math.round(readings.crushMetres);
  const percent = hullPercentOf(readings);
  return [
    surface('rudder', readings.rudder),
    surface('planes', readings.planes),
    {
      name: 'name.speed',
      text: 'speed',
      values: { knots },
      gauge: { value: knots, least: -TOP_KNOTS, most: TOP_KNOTS },
    },
    {
      name: 'name.depth',
      text: 'depth',
      values: { metres, floor },
      gauge: { value: metres, least: 0, most: Math.max(metres, floor) },
    },
    {
      name: 'name.pressure',
      text: 'pressure',
      values: { metres, limit },
      gauge: { value: metres, least: 0, most: Math.max(metres, limit) },
    },
    {
      name: 'name.hull',
      text: 'hull',
      values: { percent },
      gauge: { value: percent, least: 0, most: 100 },
    },
  ];
}

export function readoutsOf(readings: Readings): Readout[] {
  const { launcher, enemiesLeft, elapsedSeconds, pose } = readings;
  return [
    { name: 'name.enemies', text: 'plain', values: { value: enemiesLeft } },
    {
      name: 'name.clock',
      text: 'plain',
      values: { value: formatClock(Math.floor(elapsedSeconds)) },
    },
    { name: 'name.exposure', text: `exposure.${readings.exposure}` },
    { name: 'name.ahead', text: readings.isLandAhead ? 'ahead.land' : 'ahead.clear' },
    { name: 'name.periscope', ...periscopeOf(readings) },
    { name: 'name.sonar', ...sonarOf(readings) },
    { name: 'name.scan', ...scanOf(readings) },
    {
      name: 'name.tube',
      text: `tube.${launcher.status}`,
      values: { weapon: nextWeapon(launcher) },
    },
    { name: 'name.racks', text: 'racks', values: { ...launcher.rounds, rack: launcher.rack } },
    { name: 'name.compass', text: 'compass', values: { degrees: wholeDegrees(pose.heading) } },
    { name: 'name.throttle', text: `throttle.${THROTTLE[readings.throttle].name}` },
    { name: 'name.engine', ...engineOf(readings) },
    ...gaugesOf(readings),
    { name: 'name.damage', ...damageOf(readings) },
  ];
}
