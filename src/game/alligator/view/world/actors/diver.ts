// The diver with his hose, his breath and the glow that lets him find his way.
import { Group, Vector3 } from 'three';
import { DIVER } from '../../../model/attack';
import { type AlligatorModel, buildDiver, type DiverPose } from '../../models';
import { shown } from '../air/light';
import { PARTICLES } from '../effects/kinds';
import { type Part, type Stage, yawOf } from '../frame';
import { Rope } from './rope';

const STRIDE_METRES = 1.3;
const HOSE = { colour: 0x8a7654, radius: 0.016, slackSag: 0.05 };
const BREATH = { seconds: 3.2, outShare: 0.4, bubblesASecond: 26 };
const SILT_A_SECOND = 2.5;
const GLOW = { colour: shown(0xffe2a8), byDay: 0.35, byNight: 0.95, metres: 4.5 };
/** From his boots: ahead of his chest. */
const GLOW_OFFSET = new Vector3(0, 1.7, -1.2);

export function createDiver(stage: Stage, index: number, boatModel: AlligatorModel): Part {
  const { state, wardrobe, particles, atmosphere } = stage;
  const model = wardrobe.dress(buildDiver());
  const hose = new Rope(stage, HOSE.colour, HOSE.radius);
  const root = new Group().add(model.root, hose.mesh);
  let stridePhase = 0;
  return {
    root,
    update(frame) {
      const { diver, job } = state.boats[index];
      const placed = frame.poses.boats[index].diver;
      root.visible = placed !== null;
      if (!placed) {
        return;
      }
      const isWalking = diver !== null && diver.speed !== 0 && !diver.isHauledIn;
      // One who has a place and no life has just been lost.
      const isKneeling = !diver || job?.kind === 'placing';
      const upright = isWalking ? 'walking' : 'standing';
      const pose: DiverPose = isKneeling ? 'kneeling' : upright;
      if (isWalking) {
        stridePhase += model.root.position.distanceTo(placed.position) / STRIDE_METRES;
      }
      model.root.position.copy(placed.position);
      model.root.rotation.y = yawOf(placed.heading);
      model.animate({ pose, stridePhase: stridePhase % 1, hasCharge: diver?.hasCharge ?? false });

      const helmet = model.root.localToWorld(model.hoseInlet.clone());
      const lock = boatModel.root.localToWorld(boatModel.lock.clone());
      const paidOut = helmet.distanceTo(lock);
      hose.hang(
        helmet,
        lock,
        HOSE.slackSag * paidOut * Math.max(0, 1 - paidOut / DIVER.hoseMetres),
      );

      const isBreathingOut = !diver || (frame.view.seconds / BREATH.seconds) % 1 < BREATH.outShare;
      const bubbles = particles.due(BREATH.bubblesASecond, frame);
      for (let due = isBreathingOut ? bubbles : 0; due > 0; due--) {
        const radius = particles.between(0.015, 0.05);
        particles.emit(PARTICLES.bubble, helmet, radius, particles.spread(0.35).setY(0.7));
      }
      if (isWalking && particles.due(SILT_A_SECOND, frame) > 0) {
        particles.emit(PARTICLES.silt, placed.position, 0.2, particles.spread(0.2).setY(0.3));
      }
      const brightness = GLOW.byDay + (GLOW.byNight - GLOW.byDay) * frame.light.darkness;
      const glow = GLOW.colour.clone().multiplyScalar(frame.isUnder ? brightness : 0);
      atmosphere.shine(frame, model.root.localToWorld(GLOW_OFFSET.clone()), glow, GLOW.metres);
    },
  };
}
