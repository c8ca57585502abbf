// One of the enemy's ships or posts: where it is, and its lights.
import { Group, MathUtils } from 'three';
import { elevationAt } from '../../../chart/depth';
import { type ForceKind, FORCES } from '../../../model/forces';
import * as models from '../../models';
import { showLanterns } from '../effects/lanterns';
import { isInSight, mirrored, type Part, type Stage, yawOf } from '../frame';
import { createAfloat } from './afloat';
import { Lamp } from './lamp';
import { fireSalvo } from './salvo';
import { smokeFunnel } from './smoke';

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
const STROKES_A_SECOND = 0.45;

export function createUnit(stage: Stage, index: number): Part {
  const { setting, state, wardrobe } = stage;
  const { kind, at } = setting.forces[index];
  const { hull, hasLamp } = FORCES[kind];
  const model = wardrobe.dress(BUILDERS[kind](setting.raid.enemy));
  stage.silhouettes.add(`force ${index}`, model.root);
  const ground = Math.max(setting.chart.highWaterMetres, elevationAt(setting.chart, at));
  const afloat = hull && createAfloat(stage, index, hull, model.root);
  const lamp = hasLamp ? new Lamp(stage) : null;
  const size = hull?.length ?? POST_METRES[kind] ?? 0;
  return {
    root: new Group().add(
      mirrored(model.root),
      ...[afloat, lamp].flatMap((part) => part?.root ?? []),
    ),
    follow(event) {
      afloat?.follow?.(event);
      if (event.type === 'gunfire' && event.force === index) {
        fireSalvo(stage, model, event);
      }
    },
    update(frame) {
      const { speed, damage } = state.units[index];
      const { position, heading, lampBearing } = frame.poses.units[index];
      const growth = Math.sqrt(frame.eye.distanceTo(position) / ENLARGING.fromMetres);
      model.root.position.copy(position).setY(hull ? position.y : ground);
      model.root.rotation.set(0, yawOf(heading), 0, 'YXZ');
      model.root.scale.setScalar(hull ? MathUtils.clamp(growth, 1, ENLARGING.most) : 1);
      model.root.visible = isInSight(frame, model.root.position, size);
      afloat?.update(frame);
      if (damage < 1) {
        showLanterns(stage, frame, model);
      } else {
        model.setLanterns(false);
      }
      if (model.root.visible && damage < 1) {
        smokeFunnel(stage, frame, model, speed);
      }
      if (model.root.visible && 'animate' in model) {
        const strokes = speed > 0 ? frame.view.seconds * STROKES_A_SECOND : 0.25;
        model.animate({ strokePhase: strokes % 1 });
      }
      lamp?.shine(frame, model.root.localToWorld(model.lanterns[0].clone()), lampBearing);
    },
  };
}
