import { Group, Mesh, MeshLambertMaterial, PlaneGeometry, Vector3, type Object3D } from 'three';
import { BOAT, type Drive } from '../../../model/boat';
import { lerp } from '../../../../core/maths';
import { glowMesh, solidMesh } from '../kit/model';
import { Sketch } from '../kit/sketch';
import { vector } from '../kit/space';
import { buildCrew, type CrewMotion } from './crew';
import { candlestick, candleWax, limewaterTank, WICK } from './furniture';
import { flame, lightShafts, unlitMesh } from './lighting';
import { CABIN, shell } from './shell';

/** The candle's light fades more slowly than a real one, to reach the last row. */
export const CANDLE_LIGHT = { colour: 0xffc98f, intensity: 3.2, decay: 1.05 };

interface InteriorModel {
  root: Object3D;
  candle: Vector3;
  /** The captain's view aft. The field of view is vertical, and suits a frame of about 16:9. */
  camera: { position: Vector3; target: Vector3; fovDegrees: number };
  animate(motion: CrewMotion): void;
  /** Each takes a share from 0 to 1. */
  setFlame(size: number): void;
  setDaylight(brightness: number): void;
  setFlooding(share: number): void;
}

/** Full flooding stops just under the captain's eye, so that the water is still seen from above. */
const HIGHEST_WATER = 0.17;

export function buildInterior(drive: Drive): InteriorModel {
  const cabin = new Sketch('closeUpPlates');
  shell(cabin);
  candlestick(cabin);
  limewaterTank(cabin);
  const crew = buildCrew(cabin, drive);
  const deadlights = glowMesh(cabin);
  const shafts = lightShafts();
  const wax = unlitMesh(candleWax);
  const fire = flame();
  fire.position.set(...WICK);
  const water = bilgeWater();

  const model: InteriorModel = {
    root: new Group().add(solidMesh(cabin), crew.mesh, deadlights, shafts, wax, fire, water),
    candle: vector(WICK).add(new Vector3(0, 0.04, 0)),
    camera: {
      position: new Vector3(0.02, 0.38, -4.2),
      target: new Vector3(0, 0.13, -1.5),
      fovDegrees: 43,
    },
    animate(motion) {
      crew.animate(motion);
      fire.rotation.z = 0.07 * Math.sin(motion.seconds * 7) * Math.sin(motion.seconds * 2.3);
    },
    setFlame(size) {
      fire.visible = size > 0;
      fire.scale.setScalar(lerp(0.25, 1, size));
      wax.material.color.setScalar(lerp(0.03, 1, size));
    },
    setDaylight(brightness) {
      shafts.visible = brightness > 0;
      shafts.material.opacity = brightness;
      deadlights.material.color.setScalar(lerp(0.02, 1, brightness));
    },
    setFlooding(share) {
      water.visible = share > 0;
      water.position.y = lerp(CABIN.floor, HIGHEST_WATER, share);
    },
  };
  model.animate({ strokePhase: 0, slump: 0, seconds: 0 });
  model.setFlooding(0);
  return model;
}

function bilgeWater(): Mesh {
  const surface = new PlaneGeometry(BOAT.beam, CABIN.aft * 2).rotateX(-Math.PI / 2);
  const material = new MeshLambertMaterial({
    color: 0x1f4a52,
    emissive: 0x061416,
    transparent: true,
    opacity: 0.8,
  });
  return new Mesh(surface, material);
}
