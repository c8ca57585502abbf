// One of the enemy's ships or posts: where it is, its lights and guns, and how it sinks.
import { Group, MathUtils, Vector3 } from 'three';
import { seenFrom } from '../../../../core/geometry';
import { elevationAt } from '../../../chart/depth';
import { type ForceKind, FORCES, type Hull } from '../../../model/forces';
import type { WorldNews } from '../../../sim/events';
import * as models from '../../models';
import { discharge } from '../effects/bursts';
import { burn } from '../effects/fire';
import { showLanterns } from '../effects/lanterns';
import { type Frame, isInSight, mirrored, type Part, type Stage, vectorOf, yawOf } from '../frame';
import { Wake } from '../water/wake';
import { Lamp } from './lamp';
import { smokeFunnel } from './smoke';
import { Wrecking } from './wrecking';

const BUILDERS: Record<ForceKind, (flag: models.Flag) => models.Model | models.RowboatModel> = {
  frigate: models.buildFrigate,
  hulk: models.buildHulk,
  virginia: models.buildVirginia,
  ironclad: models.buildIronclad,
  picket: models.buildPicketBoat,
  rowboat: models.buildRowboat,
  battery: models.buildBattery,
  tower: models.buildScoutTower,
  watchman: models.buildWatchPost,
};

const POST_METRES: Partial<Record<ForceKind, number>> = { battery: 20, tower: 18, watchman: 4 };
/** A far ship is drawn larger, as landmarks are, or a fleet would be a row of specks. */
const ENLARGING = { fromMetres: 700, most: 2.2 };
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
const STROKES_A_SECOND = 0.45;
const SECONDS_BETWEEN_GUNS = 0.2;

export function createUnit(stage: Stage, index: number): Part {
  const { setting, state, wardrobe, particles } = stage;
  const { kind, at } = setting.forces[index];
  const { hull, hasLamp } = FORCES[kind];
  const model = wardrobe.dress(BUILDERS[kind](setting.raid.enemy));
  stage.silhouettes.add(`force ${index}`, model.root);
  const ground = Math.max(setting.chart.highWaterMetres, elevationAt(setting.chart, at));
  const wake = hull && new Wake(stage, hull);
  const lamp = hasLamp ? new Lamp(stage) : null;
  const wrecking = new Wrecking({ list: 'forces', index });
  const root = new Group().add(mirrored(model.root), ...(wake ? [wake.mesh] : []));
  if (lamp) {
    root.add(lamp.root);
  }
  let holedSide = 1;

  const float = ({ draught }: Hull, { view }: Frame) => {
    const { position, rotation } = model.root;
    const isSunk = state.units[index].damage >= 1;
    const sunk = isSunk ? wrecking.shareOf(SINKING.seconds) : 0;
    const heave = isSunk ? Math.sin(Math.PI * wrecking.shareOf(SINKING.heaveSeconds)) : 0;
    const roll = ROLL.degrees * (1 - sunk) * Math.sin(view.seconds * ROLL.radiansASecond + index);
    position.y += state.tideMetres + draught + heave * SINKING.heaveMetres;
    rotation.x = -MathUtils.degToRad(sunk * SINKING.trimDegrees);
    rotation.z = MathUtils.degToRad(roll - holedSide * SINKING.heelDegrees * (sunk - 0.25 * heave));
  };

  const blaze = ({ length, freeboard }: Hull, frame: Frame) => {
    if (wrecking.seconds < FIRE.fromSeconds || wrecking.seconds > FIRE.seconds) {
      return;
    }
    const [from, to] = [-1, 1].map((end) =>
      model.root.localToWorld(new Vector3(0, freeboard + 1, end * length * FIRE.lengthShare)),
    );
    for (const end of [from, to]) {
      end.y = Math.max(end.y, state.tideMetres + 0.5);
    }
    const dying = Math.min(1, 3 - (3 * wrecking.seconds) / FIRE.seconds);
    burn(stage, frame, from, to, dying * Math.min(1, length / FIRE.fullLength));
  };

  const fire = ({ kind: shot, to, barrels }: Extract<WorldNews, { type: 'gunfire' }>) => {
    const mark = vectorOf(to, state.tideMetres);
    const side = Math.sign(seenFrom(state.units[index], to).right);
    const bearing = model.muzzles.filter(
      ({ x }) => !FORCES[kind].weapon?.isBroadside || x * side > 0,
    );
    for (let barrel = 0; barrel < barrels; barrel++) {
      const local = bearing.at(barrel % bearing.length) ?? new Vector3(0, 1.5, 0);
      const muzzle = model.root.localToWorld(local.clone());
      const aim = mark.clone().sub(muzzle).normalize();
      discharge(particles, shot, muzzle, aim, barrel * SECONDS_BETWEEN_GUNS);
    }
  };

  return {
    root,
    follow(event) {
      wrecking.follow(event);
      if (event.type === 'gunfire' && event.force === index) {
        fire(event);
      }
      if (event.type === 'blast' && wrecking.seconds === Infinity) {
        holedSide = seenFrom(state.units[index], event.at).right < 0 ? -1 : 1;
      }
    },
    update(frame) {
      const { speed, damage } = state.units[index];
      const { position, heading, lampBearing } = frame.poses.units[index];
      wrecking.update(frame);
      model.root.position.copy(position);
      model.root.rotation.set(0, yawOf(heading), 0, 'YXZ');
      if (hull) {
        float(hull, frame);
      } else {
        model.root.position.y = ground;
      }
      const growth = Math.sqrt(frame.eye.distanceTo(position) / ENLARGING.fromMetres);
      model.root.scale.setScalar(hull ? MathUtils.clamp(growth, 1, ENLARGING.most) : 1);
      const size = hull?.length ?? POST_METRES[kind] ?? 0;
      model.root.visible = isInSight(frame, model.root.position, size);
      if (damage < 1) {
        showLanterns(stage, frame, model);
      } else {
        model.setLanterns(false);
      }
      if (hull && damage >= 1) {
        blaze(hull, frame);
      }
      if (model.root.visible && damage < 1) {
        smokeFunnel(stage, frame, model, speed);
      }
      if (model.root.visible && 'animate' in model) {
        const strokes = speed > 0 ? frame.view.seconds * STROKES_A_SECOND : 0.25;
        model.animate({ strokePhase: strokes % 1 });
      }
      if (wake) {
        wake.mesh.visible = model.root.visible && !frame.isUnder;
        wake.lay(position, heading, speed);
      }
      lamp?.shine(frame, model.root.localToWorld(model.lanterns[0].clone()), lampBearing);
    },
  };
}
