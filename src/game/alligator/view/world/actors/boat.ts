// The Alligator or a boat of her squadron, with her air hose, anchor cable, charges and wires.
import { Group, Vector3 } from 'three';
import { elevationAt } from '../../../chart/depth';
import { BOAT, OVERALL_HEIGHT_METRES } from '../../../model/boat';
import { type AlligatorModel, buildAlligator, buildCharge, buildHoseFloat } from '../../models';
import { shown } from '../air/light';
import { ricochet } from '../effects/bursts';
import { PARTICLES } from '../effects/kinds';
import { type Frame, isInSight, mirrored, type Part, type Stage, vectorOf } from '../frame';
import { Wake } from '../water/wake';
import { createDiver } from './diver';
import { Rope } from './rope';

const FULL_RUDDER_DEGREES = 35;
const FLOAT = { asternMetres: 3, size: { length: 1.4, beam: 0.7 } };
const ROPES = { hose: 0x3a342c, cable: 0x9a8560, wire: 0xd8894a };
/** Bubbles a second from a sound hull, and what a broken one adds. */
const BUBBLES = { sound: 3, broken: 40 };
/** Under water she is lit from the watcher's side, or she would be a mere shadow. */
const FILL_LIGHT = { colour: shown(0xd8e0c8), metres: 7 };
/** In her own space: shot is seen to strike the deck before the tower. */
const STRUCK = new Vector3(0, 1, -5.5);
/** Only so near is it worth moving her oars. */
const ANIMATED_METRES = 90;

function createFittings(stage: Stage, index: number, model: AlligatorModel): Part {
  const { state, setting, wardrobe } = stage;
  const float = mirrored(wardrobe.dress(buildHoseFloat()).root);
  const floatWake = new Wake(stage, FLOAT.size);
  const hose = new Rope(stage, ROPES.hose, 0.04);
  const airSupply = new Group().add(float, hose.mesh);
  const cable = new Rope(stage, ROPES.cable, 0.025);
  const charges = Array.from({ length: setting.itineraries[index].scheme.charges }, () => ({
    keg: wardrobe.dress(buildCharge()).root,
    wire: new Rope(stage, ROPES.wire, 0.018),
  }));
  const wired = charges.flatMap(({ keg, wire }) => [keg, wire.mesh]);
  return {
    root: new Group().add(airSupply, floatWake.mesh, cable.mesh, ...wired),
    update({ poses, isUnder }) {
      const boat = state.boats[index];
      const { position, heading, speed } = poses.boats[index];
      const aboard = (local: Vector3) => model.root.localToWorld(local.clone());
      airSupply.visible = boat.isHoseOut;
      floatWake.mesh.visible = boat.isHoseOut && !isUnder;
      if (boat.isHoseOut) {
        float.position.copy(aboard(new Vector3(0, 0, FLOAT.asternMetres))).setY(state.tideMetres);
        float.position.y = Math.max(float.position.y, position.y + BOAT.height / 2);
        floatWake.lay(float.position, heading, speed);
        hose.hang(aboard(model.hoseCoupling), float.position, 0.2);
      }
      cable.mesh.visible = boat.anchor !== null;
      if (boat.anchor) {
        const anchor = vectorOf(boat.anchor, elevationAt(setting.chart, boat.anchor));
        cable.hang(aboard(model.lock), anchor, 0.6);
      }
      for (const [number, { keg, wire }] of charges.entries()) {
        const charge = boat.charges.at(number);
        keg.visible = charge !== undefined;
        wire.mesh.visible = keg.visible;
        if (!charge) {
          continue;
        }
        keg.position.copy(vectorOf(charge, charge.elevation));
        wire.hang(keg.position, aboard(model.lock), keg.position.distanceTo(position) / 10);
      }
    },
  };
}

export function createBoat(stage: Stage, index: number): Part {
  const { state, setting, wardrobe, particles, atmosphere } = stage;
  const model = wardrobe.dress(buildAlligator(setting.itineraries[index].scheme));
  stage.silhouettes.add(`boat ${index}`, model.root);
  const wake = new Wake(stage, BOAT);
  const parts = [createFittings(stage, index, model), createDiver(stage, index, model)];
  const root = new Group().add(mirrored(model.root), wake.mesh, ...parts.map((part) => part.root));

  const leak = (frame: Frame) => {
    const rate = BUBBLES.sound + BUBBLES.broken * state.boats[index].damage;
    for (let due = particles.due(rate, frame); due > 0; due--) {
      const seam = new Vector3(0, BOAT.height / 2, particles.between(-5, 6));
      particles.emit(
        PARTICLES.bubble,
        model.root.localToWorld(seam),
        particles.between(0.02, 0.06),
      );
    }
  };

  return {
    root,
    follow(event) {
      if (event.type === 'harmed' && event.boat === index && event.by === 'shot') {
        ricochet(particles, model.root.localToWorld(STRUCK.clone()), event.damage);
      }
    },
    update(frame) {
      const boat = state.boats[index];
      const { position, attitude, heading, speed, strokePhase } = frame.poses.boats[index];
      root.visible = index === 0 || isInSight(frame, position, BOAT.length / 2);
      if (!root.visible) {
        return;
      }
      model.root.position.copy(position);
      model.root.quaternion.copy(attitude);
      if (frame.eye.distanceTo(position) < ANIMATED_METRES) {
        const rudderDegrees = boat.rudder * FULL_RUDDER_DEGREES;
        model.animate({ strokePhase: strokePhase - Math.floor(strokePhase), rudderDegrees });
      }
      const keel = state.tideMetres - position.y + BOAT.height / 2;
      wake.mesh.visible = !frame.isUnder && keel < OVERALL_HEIGHT_METRES;
      wake.lay(position, heading, speed);
      if (frame.isUnder) {
        leak(frame);
      }
      if (frame.isUnder && index === 0 && !boat.diver) {
        const between = position.clone().lerp(frame.eye, 0.3);
        atmosphere.shine(frame, between, FILL_LIGHT.colour, FILL_LIGHT.metres);
      }
      for (const part of parts) {
        part.update(frame);
      }
    },
  };
}
