// The inside of the boat, lit by its candle.
import { AmbientLight, Color, type PerspectiveCamera, Scene } from 'three';
import { clamp, turnBetween } from '../../../core/maths';
import { candleOf, chokingOf, type Crew } from '../../model/crew';
import { keelMetresOf, RESERVE_KILOGRAMS } from '../../sim/hull';
import type { World } from '../../sim/setting';
import { buildInterior, CANDLE_LIGHT } from '../models';
import { lightByCandle } from './candlelight';
import { yawOf } from './frame';
import type { Light } from './air/light';
import type { BoatPose } from './poses';
import type { View } from './view';

/** With the candle out, the men can still be made out. */
const GLOOM = { colour: 0x5878a0, intensity: 4.5 };
/** The flood water alone is lit by three's own lights. */
const FLOOD_BRIGHTNESS = 1.2;
const SLUMP = { spent: 0.45, choking: 0.85 };
const LOOK_LIMIT_DEGREES = 30;
export const CABIN_BACKGROUND = new Color(0);

/** From 0 for fresh men to 1 for men who have collapsed. */
export function slumpOf(crew: Crew): number {
  const choking = Math.max(0, chokingOf(crew));
  return clamp(SLUMP.spent * crew.fatigue ** 2 + SLUMP.choking * choking ** 2, 0, 1);
}

export class Cabin {
  readonly scene = new Scene();
  readonly #world: World;
  readonly #model;
  readonly #lights;

  constructor(world: World) {
    this.#world = world;
    this.#model = buildInterior(world.setting.itineraries[0].scheme.drive);
    this.#lights = lightByCandle(this.#model.root, this.#model.candle);
    this.scene.add(this.#model.root, new AmbientLight(0xffffff, FLOOD_BRIGHTNESS));
  }

  update({ seconds, comfort }: View, pose: BoatPose, light: Light): void {
    const { state, setting } = this.#world;
    const [boat] = state.boats;
    const flame = candleOf(boat.crew);
    const flicker = comfort.avoidsFlashes ? 0 : Math.sin(seconds * 11) * Math.sin(seconds * 4.3);
    const slump = boat.fate === 'foulAir' ? 1 : slumpOf(boat.crew);
    const shade = Math.exp(-keelMetresOf(state, boat) / setting.raid.clarityMetres);
    this.#model.animate({ strokePhase: pose.strokePhase % 1, slump, seconds });
    this.#model.setFlame(flame);
    this.#model.setDaylight(light.daylight * shade);
    this.#model.setFlooding(clamp(boat.floodKilograms / RESERVE_KILOGRAMS, 0, 1));
    const intensity = CANDLE_LIGHT.intensity * flame * (1 + 0.06 * flicker);
    this.#lights.flame.set(CANDLE_LIGHT.colour).multiplyScalar(intensity);
    this.#lights.gloom.set(GLOOM.colour).multiplyScalar(GLOOM.intensity * (1 - 0.96 * flame));
  }

  aim(camera: PerspectiveCamera, { lookDegrees, pitchDegrees }: View): void {
    const { position, target, fovDegrees } = this.#model.camera;
    const limited = (degrees: number) => clamp(degrees, -LOOK_LIMIT_DEGREES, LOOK_LIMIT_DEGREES);
    camera.position.copy(position);
    camera.lookAt(target);
    camera.rotateY(yawOf(limited(turnBetween(0, lookDegrees))));
    camera.rotateX(-yawOf(limited(pitchDegrees)));
    camera.fov = fovDegrees;
  }
}
