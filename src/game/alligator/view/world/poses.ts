// Where everything that moves stands between two ticks.
import { Quaternion, type Vector3 } from 'three';
import { lerp, turnBetween } from '../../../core/maths';
import type { Boat, State, Unit } from '../../sim/state';
import { vectorOf } from './frame';

export interface Placed {
  position: Vector3;
  heading: number;
}

export interface BoatPose extends Placed {
  attitude: Quaternion;
  strokePhase: number;
  speed: number;
  diver: Placed | null;
}

/** The height of `position` is minus the draught. */
interface UnitPose extends Placed {
  lampBearing: number;
}

export interface Poses {
  boats: BoatPose[];
  units: UnitPose[];
}

function boatPoseOf(boat: Boat): BoatPose {
  const { attitude, diver, heading, strokePhase, speed } = boat;
  return {
    position: vectorOf(boat, boat.elevation),
    attitude: new Quaternion(attitude.x, attitude.y, attitude.z, attitude.w),
    heading,
    strokePhase,
    speed,
    diver: diver && { position: vectorOf(diver, diver.elevation), heading: diver.heading },
  };
}

function unitPoseOf(unit: Unit): UnitPose {
  const { heading, lampBearing } = unit;
  return { position: vectorOf(unit, -unit.draught), heading, lampBearing };
}

export function posesOf({ boats, units }: State): Poses {
  return { boats: boats.map(boatPoseOf), units: units.map(unitPoseOf) };
}

function turned(from: number, to: number, share: number): number {
  return from + turnBetween(from, to) * share;
}

function placedBetween(from: Placed, to: Placed, share: number): Placed {
  return {
    position: from.position.clone().lerp(to.position, share),
    heading: turned(from.heading, to.heading, share),
  };
}

export function posesBetween(before: Poses, after: Poses, share: number): Poses {
  const boats = after.boats.map((to, index) => {
    const from = before.boats[index];
    return {
      ...placedBetween(from, to, share),
      attitude: from.attitude.clone().slerp(to.attitude, share),
      strokePhase: lerp(from.strokePhase, to.strokePhase, share),
      speed: to.speed,
      diver: to.diver && placedBetween(from.diver ?? to.diver, to.diver, share),
    };
  });
  const units = after.units.map((to, index) => ({
    ...placedBetween(before.units[index], to, share),
    lampBearing: turned(before.units[index].lampBearing, to.lampBearing, share),
  }));
  return { boats, units };
}
