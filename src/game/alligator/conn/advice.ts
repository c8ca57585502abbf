// The order that is wanted now. Its button glows, and the coach may put it into words.
import type { Input } from '../../input/controlState';
import type { Hint } from '../../store';
import type { Control } from '../controls';
import { DIVER } from '../model/attack';
import { KEEL_METRES } from '../model/boat';
import type { Readings } from '../sim/readings';
import type { World } from '../sim/setting';
import { boarderOf, isUnderNet } from './threats';

export interface Advice {
  control: Control | null;
  hint: Extract<Hint['key'], `voyage:${string}`> | null;
}

/** From here the diver's hose reaches under a ship's keel, wherever the lock lies. */
export const DIVING_METRES = 0.6 * DIVER.hoseMetres;
const WORRYING_DOUBT_METRES = 40;
/** In less water a dive would not hide her. */
const HIDING_WATER_METRES = KEEL_METRES.shallow + 1;

export const WAIT: Advice = { control: null, hint: null };

function forDiver({ target }: Readings, diver: NonNullable<Readings['diver']>): Advice {
  if (diver.isHauledIn) {
    return WAIT;
  }
  if (!diver.hasCharge) {
    return { control: 'diver', hint: 'voyage:hint.haulIn' };
  }
  if (target?.isInReach) {
    return { control: 'charge', hint: 'voyage:hint.place' };
  }
  return !target || target.isAtNearest
    ? { control: 'diver', hint: 'voyage:hint.beyondHose' }
    : { control: 'up', hint: 'voyage:hint.walk' };
}

function forAttack(readings: Readings): Advice | null {
  const { wire, helmsman, target, attack, chargesLeft, diversLeft, targetsLeft, next } = readings;
  if (wire?.isClear) {
    return { control: 'fire', hint: 'voyage:hint.fire' };
  }
  if (wire && helmsman.isOn) {
    return { control: 'timeFaster', hint: 'voyage:hint.clearing' };
  }
  if (wire) {
    return { control: next ? 'helmsman' : 'astern', hint: 'voyage:hint.backOff' };
  }
  if (!target || chargesLeft === 0 || targetsLeft === 0) {
    return null;
  }
  const isLying = helmsman.isOn ? helmsman.phase === 'lying' : target.gapMetres < DIVING_METRES;
  if (attack === 'diver' && isLying && diversLeft > 0) {
    return { control: 'diver', hint: 'voyage:hint.sendDiver' };
  }
  if (attack === 'manhole' && target.isInReach) {
    return { control: 'charge', hint: 'voyage:hint.placeFromManhole' };
  }
  if (helmsman.isOn) {
    return null;
  }
  const hint = attack === 'diver' ? 'voyage:hint.closeForDiver' : 'voyage:hint.closeForManhole';
  return { control: next?.stop.target ? 'helmsman' : null, hint };
}

function forDanger({ air, depth, isHoseOut, isSeen, waterMetres }: Readings): Advice | null {
  const isSealed = depth !== 'surface' && !isHoseOut;
  if (air === 'foul' && isSealed) {
    return { control: 'shallow', hint: 'voyage:hint.air' };
  }
  if (isSeen && !isSealed && air !== 'foul' && waterMetres > HIDING_WATER_METRES) {
    return { control: 'deep', hint: 'voyage:hint.hide' };
  }
  return null;
}

/** What ends the raid within seconds. */
export function emergencyAdvice(world: World): Advice | null {
  const [{ diver, job, depth }] = world.state.boats;
  if (diver && !diver.isHauledIn && !job && isUnderNet(world)) {
    return { control: 'up', hint: 'voyage:hint.net' };
  }
  const isDiving = depth !== 'surface' && depth !== 'awash';
  return !diver && !isDiving && boarderOf(world)
    ? { control: 'deep', hint: 'voyage:hint.boarders' }
    : null;
}

/** What cannot wait; null on an ordinary passage. */
export function urgentAdvice(readings: Readings): Advice | null {
  if (readings.job) {
    return WAIT;
  }
  if (readings.diver) {
    return forDiver(readings, readings.diver);
  }
  const attack = forAttack(readings);
  return attack?.control === 'fire' ? attack : (forDanger(readings) ?? attack);
}

export function routineAdvice(readings: Readings): Advice {
  const { helmsman, next, stroke, doubtMetres, canTakeBearing } = readings;
  if (!helmsman.isOn && next && stroke === 'rest') {
    return { control: 'helmsman', hint: 'voyage:hint.helmsman' };
  }
  if (doubtMetres > WORRYING_DOUBT_METRES && canTakeBearing) {
    return { control: 'bearing', hint: 'voyage:hint.bearing' };
  }
  return helmsman.isOn ? { control: 'timeFaster', hint: 'voyage:hint.time' } : WAIT;
}

/** The `wanted` control stands for whichever one glows. */
export function withWanted(input: Input, { control }: Advice): Input {
  if (!control || !input.held.has('wanted')) {
    return input;
  }
  return {
    axes: input.axes,
    pressed: input.pressed.map((id) => (id === 'wanted' ? control : id)),
    held: new Set([...input.held, control]),
  };
}
