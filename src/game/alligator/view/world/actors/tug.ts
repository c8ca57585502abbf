// The tug: ahead of the boat on the tow, then steaming off to wait with her lantern.
import { Group, Vector3 } from 'three';
import { distanceBetween, pointAt } from '../../../../core/geometry';
import { BOAT } from '../../../model/boat';
import { TICKS_PER_SECOND } from '../../../sim/time';
import { buildTug, TUG_TOWING_POST, TUG_WHEEL_METRES } from '../../models';
import { showLanterns } from '../effects/lanterns';
import {
  type Frame,
  isInSight,
  mirrored,
  type Part,
  pointUnder,
  type Stage,
  vectorOf,
  yawOf,
} from '../frame';
import { TOW } from '../tow';
import { berthOf, type Steaming, steamingAt, trackAfterTow } from '../tugTrack';
import { Wake } from '../water/wake';
import { Rope } from './rope';
import { smokeFunnel } from './smoke';

const TUG = { length: 30, beam: 6.5 };
const TOWLINE = { colour: 0xa8946a, radius: 0.05, sagMetres: 0.5 };
const LANTERN_SIZE = 1.6;
/** A tug that waits this far outside the home area still marks it. */
const NEAR_HOME_METRES = 150;
/** The floats move this many times as fast as she does. */
const WHEEL_SLIP = 1.6;

function createSteamer(stage: Stage, steaming: (frame: Frame) => Steaming) {
  const { setting, state, wardrobe } = stage;
  const model = wardrobe.dress(buildTug(setting.raid.side));
  const wake = new Wake(stage, TUG);
  return {
    model,
    root: new Group().add(mirrored(model.root), wake.mesh),
    update(frame: Frame) {
      const { heading, speed, ...at } = steaming(frame);
      const { position, rotation } = model.root;
      position.copy(vectorOf(at, state.tideMetres));
      rotation.y = yawOf(heading);
      model.wheels.rotation.x -= (WHEEL_SLIP * speed * frame.elapsed) / TUG_WHEEL_METRES;
      model.root.visible = isInSight(frame, position, TUG.length);
      wake.mesh.visible = model.root.visible && !frame.isUnder;
      wake.lay(position, heading, speed);
      showLanterns(stage, frame, model, LANTERN_SIZE);
      if (model.root.visible) {
        smokeFunnel(stage, frame, model, speed);
      }
    },
  };
}

function createTowingTug(stage: Stage, track: readonly Steaming[]): Part {
  const towline = new Rope(stage, TOWLINE.colour, TOWLINE.radius);
  const tug = createSteamer(stage, ({ view, poses: { boats } }) => {
    const [{ position, heading, speed }] = boats;
    return view.camera === 'tow'
      ? { ...pointAt(pointUnder(position), heading, TOW.aheadMetres), heading, speed }
      : steamingAt(track, (stage.state.tick + view.blend) / TICKS_PER_SECOND);
  });
  return {
    root: tug.root.add(towline.mesh),
    update(frame) {
      const [boat] = frame.poses.boats;
      tug.update(frame);
      towline.mesh.visible = frame.view.camera === 'tow';
      if (towline.mesh.visible) {
        const bow = new Vector3(0, 0.5, 0.8 - BOAT.length / 2).applyQuaternion(boat.attitude);
        const post = tug.model.root.localToWorld(new Vector3(...TUG_TOWING_POST));
        towline.hang(post, bow.add(boat.position), TOWLINE.sagMetres);
      }
    },
  };
}

/** Where home lies beyond the towing tug's reach, a second one waits there. */
export function createTugs(stage: Stage): Part[] {
  const { setting } = stage;
  const track = trackAfterTow(setting);
  const berth = berthOf(setting);
  const getsHome =
    distanceBetween(steamingAt(track, Infinity), setting.home.at) <
    setting.home.radiusMetres + NEAR_HOME_METRES;
  return [createTowingTug(stage, track), ...(getsHome ? [] : [createSteamer(stage, () => berth)])];
}
