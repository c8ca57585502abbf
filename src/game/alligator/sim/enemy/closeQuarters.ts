// What a ship does when she is right on top of the raiders: nets for the diver, boarders for the boat.
import { distanceBetween, pointAt } from '../../../core/geometry';
import { between } from '../../../core/random';
import { elevationAt } from '../../chart/depth';
import { FORCES } from '../../model/forces';
import { planGap } from '../../model/solids';
import { DIVER_BODY, loseDiver } from '../diver';
import { lose } from '../harm';
import { isTowerOut } from '../hull';
import { type Turn, type Watch, watchOf } from '../setting';
import type { Diver } from '../state';
import { thingOf } from '../things';
import { TICK_SECONDS } from '../time';

/** Metres and seconds. It sinks slowly enough for a diver who sees it to walk from under it. */
export const NET = { radius: 2.5, throw: 20, scatter: 2.5, sinkingSpeed: 0.6, readySeconds: 40 };
export const BOARDING = { metres: 22, seconds: 45 };

/** Ships that have a quarry in sight and lie within `metres` of a point. */
function huntersNear(watch: Watch, point: Diver | Watch['boat'], metres: number): number[] {
  return watch.state.units.flatMap(({ mode }, index) => {
    const ship = mode === 'attack' && thingOf(watch, { list: 'forces', index });
    return ship && planGap(ship.solid, point) < metres ? [index] : [];
  });
}

function dropNets(watch: Watch, diver: Diver): void {
  const { setting, state, tell } = watch;
  const { random } = state;
  for (const force of huntersNear(watch, diver, NET.throw)) {
    const unit = state.units[force];
    if (FORCES[setting.forces[force].kind].hasNet && unit.netSeconds === 0) {
      const at = pointAt(diver, between(random, 0, 360), between(random, 0, NET.scatter));
      state.nets.push({ ...at, elevation: state.tideMetres });
      unit.netSeconds = NET.readySeconds;
      tell({ type: 'netDropped' });
    }
  }
}

function board(watch: Watch, seconds: number): void {
  const { setting, state, boat, tell } = watch;
  const isBoarded =
    isTowerOut(state, boat) &&
    huntersNear(watch, boat, BOARDING.metres).some((force) => setting.forces[force].duty);
  if (isBoarded && boat.boardedSeconds === 0) {
    tell({ type: 'boarders' });
  }
  boat.boardedSeconds = Math.max(0, boat.boardedSeconds + (isBoarded ? seconds : -seconds));
  if (boat.boardedSeconds >= BOARDING.seconds) {
    lose(watch, 'captured');
  }
}

export function fightClose(turn: Turn, seconds: number): void {
  for (const unit of turn.state.units) {
    unit.netSeconds = Math.max(0, unit.netSeconds - seconds);
  }
  for (const [index, { diver, fate }] of turn.state.boats.entries()) {
    const watch = watchOf(turn, index);
    if (diver) {
      dropNets(watch, diver);
    }
    if (!fate) {
      board(watch, seconds);
    }
  }
}

export function sinkNets(turn: Turn): void {
  const { setting, state } = turn;
  for (const net of state.nets) {
    net.elevation -= NET.sinkingSpeed * TICK_SECONDS;
    for (const [index, { diver }] of state.boats.entries()) {
      if (
        diver &&
        net.elevation < diver.elevation + DIVER_BODY.height / 2 &&
        distanceBetween(net, diver) < NET.radius
      ) {
        loseDiver(watchOf(turn, index), 'net');
      }
    }
  }
  state.nets = state.nets.filter((net) => net.elevation > elevationAt(setting.chart, net));
}
