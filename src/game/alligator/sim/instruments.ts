import {
  bearingTo,
  distanceBetween,
  METRES_PER_SECOND_PER_KNOT,
  pointOf,
} from '../../core/geometry';
import { depthAt } from '../chart/depth';
import { airOf, candleOf } from '../model/crew';
import { gapTo } from '../model/solids';
import { wireOf } from './charges';
import { lockOf } from './diver';
import { marksLeft, targetsLeft } from './goals';
import {
  gapFromBoat,
  isTowerOut,
  keelMetresOf,
  MOST_BALLAST_KILOGRAMS,
  RESERVE_KILOGRAMS,
} from './hull';
import type { Readings, TargetInView } from './readings';
import { refusalOf } from './refusals';
import type { Aboard } from './setting';
import { courseFor } from './steering';
import { handsOf, nearestOnAxis, placingFor, targetInView, wouldBreak } from './targets';
import { TICKS_PER_SECOND } from './time';

/** The diver is as near a ship as he can get when he is this near under her keel. */
const UNDER_KEEL_METRES = 1.5;

function readTarget(aboard: Aboard): TargetInView | null {
  const { boat, scheme } = aboard;
  const { diver } = boat;
  const target = targetInView(aboard);
  if (!target) {
    return null;
  }
  const from = diver ?? boat;
  const aim = nearestOnAxis(target.solid, from);
  const placing = diver || scheme.attack === 'manhole' ? placingFor(aboard) : null;
  return {
    bearing: bearingTo(from, aim),
    gapMetres: diver ? gapTo(target.solid, handsOf(diver)) : gapFromBoat(boat, target.solid),
    isInReach: placing !== null && wouldBreak(aboard, placing.at, target),
    isAtNearest:
      diver !== null && (diver.isTaut || distanceBetween(diver, aim) < UNDER_KEEL_METRES),
  };
}

function readDiver({ boat }: Aboard): Readings['diver'] {
  const { diver } = boat;
  const lock = lockOf(boat);
  return (
    diver && {
      heading: diver.heading,
      hoseMetres: distanceBetween(diver, lock),
      bearingToBoat: bearingTo(diver, lock),
      hasCharge: diver.hasCharge,
      isHauledIn: diver.isHauledIn,
    }
  );
}

export function readInstruments(aboard: Aboard): Readings {
  const { setting, state, boat, scheme, stops } = aboard;
  const { isOn, leg, phase, from } = boat.helmsman;
  const stop = stops.at(leg);
  return {
    tick: state.tick,
    seconds: state.seconds,
    elapsedSeconds: state.tick / TICKS_PER_SECOND,
    attack: scheme.attack,
    heading: boat.heading,
    knots: boat.speed / METRES_PER_SECOND_PER_KNOT,
    keelMetres: keelMetresOf(state, boat),
    waterMetres: depthAt(setting.chart, boat, state.tideMetres),
    isTowerOut: isTowerOut(state, boat),
    stroke: boat.stroke,
    rudder: boat.rudder,
    depth: boat.depth,
    ballast: boat.ballastKilograms / MOST_BALLAST_KILOGRAMS,
    flood: Math.min(1, boat.floodKilograms / RESERVE_KILOGRAMS),
    damage: boat.damage,
    candle: candleOf(boat.crew),
    fatigue: boat.crew.fatigue,
    air: airOf(boat.crew),
    isHoseOut: boat.isHoseOut,
    isAnchored: boat.anchor !== null,
    isAground: boat.isAground,
    isSeen: boat.isSeen,
    position: pointOf(boat.reckoning),
    doubtMetres: boat.reckoning.doubtMetres,
    canTakeBearing: refusalOf(aboard, 'bearing') === null,
    helmsman: { isOn, leg, phase },
    next: stop
      ? {
          stop,
          metres: distanceBetween(boat.reckoning, stop),
          course: courseFor(aboard, from, stop, stop.effort),
        }
      : null,
    job: boat.job && { ...boat.job },
    diver: readDiver(aboard),
    diversLeft: boat.diversLeft,
    chargesLeft: boat.chargesLeft,
    wire: wireOf(boat),
    target: readTarget(aboard),
    targetsLeft: targetsLeft(aboard),
    marksLeft: marksLeft(aboard),
  };
}
