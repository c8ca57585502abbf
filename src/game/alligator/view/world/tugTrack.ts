// Where the tug goes once she has cast off. It is only shown: the rules know no tug.
import { bearingTo, distanceBetween, type Point, pointAt, seenFrom } from '../../../core/geometry';
import { clamp, lerp, turnBetween } from '../../../core/maths';
import { depthAt } from '../../chart/depth';
import { isWithin } from '../../raids/theatre';
import { createState } from '../../sim/createState';
import type { Setting, World } from '../../sim/setting';
import { leastBy } from '../../sim/things';
import { seaward } from './land/country';
import { TOW, towHeading } from './tow';

export interface Steaming extends Point {
  heading: number;
  speed: number;
}

/** A tug that waits at a far home lies off the middle of the rendezvous, which the boat steers for. */
const LIES_OFF_METRES = 55;
/** She waits so far off, on whichever of these turns takes her farthest from the route. */
const STANDS_OFF = { metres: 140, turns: [110, -110, 60, -60, 25, -25] };
/** A place in the home area counts so many times as much. */
const HOME_MERIT = 3;
const TURN_DEGREES_A_METRE = 2.2;
const GATHERING_SECONDS = 8;
/** She eases down within the first, and stops within the second. */
const ARRIVING_METRES = { easing: 70, stopping: 30 };
const BOW_METRES = 15;
const LONGEST_SECONDS = 600;

export function berthOf({ chart, home }: Setting): Steaming {
  const heading = seaward(chart, home.at, LIES_OFF_METRES);
  return { ...pointAt(home.at, heading, LIES_OFF_METRES), heading, speed: 0 };
}

/** It ends near the goal, or short of a shoal. */
function steam({ setting, state }: World, start: Steaming, goal: Point): Steaming[] {
  let tug = start;
  const track = [tug];
  for (let second = 1; second < LONGEST_SECONDS; second++) {
    const metres = distanceBetween(tug, goal);
    const water = depthAt(setting.chart, pointAt(tug, tug.heading, BOW_METRES), state.tideMetres);
    if (metres < ARRIVING_METRES.stopping || water < TOW.leastWaterMetres) {
      break;
    }
    const speed =
      TOW.speed * Math.min(1, second / GATHERING_SECONDS, metres / ARRIVING_METRES.easing);
    const most = speed * TURN_DEGREES_A_METRE;
    const turned = tug.heading + clamp(turnBetween(tug.heading, bearingTo(tug, goal)), -most, most);
    tug = { ...pointAt(tug, turned, speed), heading: turned, speed };
    track.push(tug);
  }
  return [...track, { ...tug, speed: 0 }];
}

/** One place for each second from the release. */
export function trackAfterTow(setting: Setting): Steaming[] {
  const world = { setting, state: createState(setting, 'medium', 1) };
  const [boat] = world.state.boats;
  const heading = towHeading(world, boat, boat.heading);
  const start = { ...pointAt(boat, heading, TOW.aheadMetres), heading, speed: 0 };
  const tracks = STANDS_OFF.turns.map((turn) =>
    steam(world, start, pointAt(boat, heading + turn, STANDS_OFF.metres)),
  );
  const meritOf = (track: Steaming[]): number => {
    const end = steamingAt(track, Infinity);
    return Math.abs(seenFrom(boat, end).right) * (isWithin(setting.home, end) ? HOME_MERIT : 1);
  };
  return leastBy(tracks, (track) => -meritOf(track)) ?? [start];
}

export function steamingAt(track: readonly Steaming[], seconds: number): Steaming {
  const at = clamp(seconds, 0, track.length - 1);
  const between = (field: keyof Steaming) =>
    lerp(track[Math.floor(at)][field], track[Math.ceil(at)][field], at % 1);
  return { x: between('x'), y: between('y'), heading: between('heading'), speed: between('speed') };
}
