// Where the tug goes once she has cast off. It is only shown: the rules know no tug.
import { bearingTo, distanceBetween, type Point, pointAt } from '../../../core/geometry';
import { clamp, lerp, turnBetween } from '../../../core/maths';
import { depthAt } from '../../chart/depth';
import { createState } from '../../sim/createState';
import type { Setting } from '../../sim/setting';
import { seaward } from './land/country';
import { TOW, towHeading } from './tow';

export interface Steaming extends Point {
  heading: number;
  speed: number;
}

/** She lies off the middle of the rendezvous, which the boat steers for. */
const LIES_OFF_METRES = 55;
/** With home elsewhere, she waits this far off the boat's quarter. */
const STANDS_OFF = { metres: 140, degrees: 115 };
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

/** One place for each second from the release. It ends at her berth, or short of a shoal. */
export function trackAfterTow(setting: Setting): Steaming[] {
  const state = createState(setting, 'medium', 1);
  const [boat] = state.boats;
  const heading = towHeading({ setting, state }, boat, boat.heading);
  const isHomeNear = distanceBetween(boat, setting.home.at) < setting.home.radiusMetres;
  const goal = isHomeNear
    ? berthOf(setting)
    : pointAt(boat, heading + STANDS_OFF.degrees, STANDS_OFF.metres);
  let tug = { ...pointAt(boat, heading, TOW.aheadMetres), heading, speed: 0 };
  const track = [tug];
  for (let second = 1; second < LONGEST_SECONDS; second++) {
    const metres = distanceBetween(tug, goal);
    const water = depthAt(setting.chart, pointAt(tug, tug.heading, BOW_METRES), state.tideMetres);
    if (metres < ARRIVING_METRES.stopping || water < TOW.leastWaterMetres) break;
    const speed =
      TOW.speed * Math.min(1, second / GATHERING_SECONDS, metres / ARRIVING_METRES.easing);
    const most = speed * TURN_DEGREES_A_METRE;
    const turned = tug.heading + clamp(turnBetween(tug.heading, bearingTo(tug, goal)), -most, most);
    tug = { ...pointAt(tug, turned, speed), heading: turned, speed };
    track.push(tug);
  }
  return [...track, { ...tug, speed: 0 }];
}

export function steamingAt(track: readonly Steaming[], seconds: number): Steaming {
  const at = clamp(seconds, 0, track.length - 1);
  const between = (field: keyof Steaming) =>
    lerp(track[Math.floor(at)][field], track[Math.ceil(at)][field], at % 1);
  return { x: between('x'), y: between('y'), heading: between('heading'), speed: between('speed') };
}
