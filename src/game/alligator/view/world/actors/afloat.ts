// A ship on the water: how she rolls, and how she sinks and burns.
import { MathUtils, type Object3D, Vector3 } from 'three';
import { seenFrom } from '../../../../core/geometry';
import type { Hull } from '../../../model/forces';
import { burn } from '../effects/fire';
import type { Frame, Part, Stage } from '../frame';
import { Wake } from '../water/wake';
import { Wrecking } from './wrecking';

const ROLL = { degrees: 0.7, radiansASecond: 0.7 };
/** A holed ship heaves, then heels towards the blast and goes down by the head. */
const SINKING = {
  seconds: 16,
  heelDegrees: 24,
  trimDegrees: 4.5,
  heaveMetres: 1.4,
  heaveSeconds: 2.4,
};
const FIRE = { fromSeconds: 0.8, seconds: 150, lengthShare: 0.22, fullLength: 45 };

/** It moves `ship`, which must first be put where the rules have her. Its own root is her wake. */
export function createAfloat(stage: Stage, index: number, hull: Hull, ship: Object3D): Part {
  const { state } = stage;
  const wake = new Wake(stage, hull);
  const wrecking = new Wrecking({ list: 'forces', index });
  let holedSide = 1;

  const float = ({ view }: Frame, isSunk: boolean) => {
    const { position, rotation } = ship;
    const sunk = isSunk ? wrecking.shareOf(SINKING.seconds) : 0;
    const heave = isSunk ? Math.sin(Math.PI * wrecking.shareOf(SINKING.heaveSeconds)) : 0;
    const roll = ROLL.degrees * (1 - sunk) * Math.sin(view.seconds * ROLL.radiansASecond + index);
    position.y += state.tideMetres + hull.draught + heave * SINKING.heaveMetres;
    rotation.x = -MathUtils.degToRad(sunk * SINKING.trimDegrees);
    rotation.z = MathUtils.degToRad(roll - holedSide * SINKING.heelDegrees * (sunk - 0.25 * heave));
  };

  const blaze = (frame: Frame) => {
    if (wrecking.seconds < FIRE.fromSeconds || wrecking.seconds > FIRE.seconds) {
      return;
    }
    const { length, freeboard } = hull;
    const [from, to] = [-1, 1].map((end) =>
      ship.localToWorld(new Vector3(0, freeboard + 1, end * length * FIRE.lengthShare)),
    );
    for (const end of [from, to]) {
      end.y = Math.max(end.y, state.tideMetres + 0.5);
    }
    const dying = Math.min(1, 3 - (3 * wrecking.seconds) / FIRE.seconds);
    burn(stage, frame, from, to, dying * Math.min(1, length / FIRE.fullLength));
  };

  return {
    root: wake.mesh,
    follow(event) {
      wrecking.follow(event);
      if (event.type === 'blast' && wrecking.seconds === Infinity) {
        holedSide = seenFrom(state.units[index], event.at).right < 0 ? -1 : 1;
      }
    },
    update(frame) {
      const { speed, damage } = state.units[index];
      const { position, heading } = frame.poses.units[index];
      wrecking.update(frame);
      float(frame, damage >= 1);
      if (damage >= 1) {
        blaze(frame);
      }
      wake.mesh.visible = ship.visible && !frame.isUnder;
      wake.lay(position, heading, speed);
    },
  };
}
