import { BOAT } from '../../sim/boatSpec';
import type { GameEvent } from '../../sim/events';
import type { Level } from '../../sim/level';
import type { State } from '../../sim/state';
import type { Motion } from '../motion';
import { Backdrop } from './backdrop';
import { placeBillboard, type Stage } from './billboards';
import { type Camera, createCamera } from './camera';
import { castOf } from './cast';
import { Cutouts } from './cutouts';
import { Effects } from './effects';
import { type Light, LIGHTS } from './light';
import { placeParticle } from './particles';
import { paintPuffs, type Puffs } from './puffs';
import type { Sheets } from './sheets';
import { drawUnderwater } from './underwater';

/** Below this height the sea climbs over the lens. */
const AWASH_METRES = 2;

/**
 * The 2.5D engine. The backdrop is drawn pixel by pixel, at whatever size there is time for;
 * sprites and particles go on a layer above it, from far to near, at full sharpness.
 */
export class WorldView {
  readonly #state: State;
  readonly #motion: Motion;
  readonly #light: Light;
  readonly #backdrop: Backdrop;
  readonly #cutouts: Cutouts;
  readonly #effects = new Effects();
  #puffs: Puffs;

  constructor(level: Level, sheets: Sheets, state: State, motion: Motion) {
    this.#state = state;
    this.#motion = motion;
    this.#light = LIGHTS[level.light];
    this.#backdrop = new Backdrop(this.#light, level.chart);
    this.#cutouts = new Cutouts(sheets, this.#light);
    this.#puffs = paintPuffs(this.#light);
  }

  /** Call it once a tick. */
  follow(events: readonly GameEvent[]): void {
    this.#effects.follow(this.#state, events);
  }

  rebuildArtwork(): void {
    this.#cutouts.clear();
    this.#puffs = paintPuffs(this.#light);
  }

  #stage(camera: Camera): Stage {
    return {
      camera,
      skyline: this.#backdrop.skyline,
      cutouts: this.#cutouts,
      light: this.#light,
      seconds: this.#motion.seconds,
    };
  }

  drawBackdrop(context: CanvasRenderingContext2D, camera: Camera): void {
    const { seconds, boat } = this.#motion;
    if (camera.eyeMetres > 0) {
      this.#backdrop.draw(
        context,
        aboveWater(camera),
        seconds,
        this.#effects.wakes.patchesAt(seconds),
      );
    }
    if (camera.eyeMetres < AWASH_METRES) {
      context.save();
      clipAtWaterline(context, camera, seconds, 'below');
      drawUnderwater(context, this.#stage(camera), {
        depth: boat.depth - BOAT.periscopeMetres,
        charges: this.#state.depthCharges,
        blasts: this.#effects.deepBlasts,
        puffs: this.#puffs,
      });
      context.restore();
    }
  }

  drawSprites(context: CanvasRenderingContext2D, camera: Camera): void {
    if (camera.eyeMetres <= 0) {
      return;
    }
    const { seconds } = this.#motion;
    const stage = this.#stage(aboveWater(camera));
    const drawables = [
      ...castOf(this.#state, this.#motion, seconds).map((billboard) =>
        placeBillboard(stage, billboard),
      ),
      ...this.#effects.particles.map((particle) => placeParticle(stage, this.#puffs, particle)),
    ].filter((drawable) => drawable !== null);
    drawables.sort((one, other) => other.distance - one.distance);
    context.save();
    clipAtWaterline(context, camera, seconds, 'above');
    for (const drawable of drawables) {
      drawable.draw(context);
    }
    context.restore();
  }
}

/** Seen from any lower, the sea would be a line. */
function aboveWater(camera: Camera): Camera {
  const eyeMetres = Math.max(AWASH_METRES, camera.eyeMetres);
  return createCamera({ ...camera, eyeMetres }, camera.width, camera.height);
}

function clipAtWaterline(
  context: CanvasRenderingContext2D,
  { width, height, eyeMetres }: Camera,
  seconds: number,
  keep: 'above' | 'below',
): void {
  if (eyeMetres <= 0 || eyeMetres >= AWASH_METRES) {
    return;
  }
  const level = (eyeMetres / AWASH_METRES) * height * 1.1 - height * 0.05;
  const edge = keep === 'above' ? 0 : height;
  context.beginPath();
  context.moveTo(0, edge);
  for (let share = 0; share <= 1; share += 1 / 32) {
    const ripple = Math.sin(share * 7 + seconds * 6) + 0.5 * Math.sin(share * 17 - seconds * 9);
    context.lineTo(share * width, level + ripple * height * 0.025);
  }
  context.lineTo(width, edge);
  context.clip();
}
