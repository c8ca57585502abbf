import { BOAT } from '../../sim/boatSpec';
import type { GameEvent } from '../../sim/events';
import type { Level } from '../../sim/level';
import type { State } from '../../sim/state';
import type { Motion } from '../motion';
import { Backdrop } from './backdrop';
import { placeBillboard, type Stage } from './billboards';
import type { Camera } from './camera';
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

/** The 2.5D engine: a backdrop, and on it sprites and particles from far to near. */
export class WorldView {
  readonly #light: Light;
  readonly #backdrop: Backdrop;
  readonly #cutouts: Cutouts;
  readonly #effects = new Effects();
  #puffs: Puffs;

  constructor(level: Level, sheets: Sheets) {
    this.#light = LIGHTS[level.light];
    this.#backdrop = new Backdrop(this.#light, level.chart);
    this.#cutouts = new Cutouts(sheets, this.#light);
    this.#puffs = paintPuffs(this.#light);
  }

  follow(state: State, events: readonly GameEvent[]): void {
    this.#effects.follow(state, events);
  }

  rebuildArtwork(): void {
    this.#cutouts.clear();
    this.#puffs = paintPuffs(this.#light);
  }

  draw(context: CanvasRenderingContext2D, camera: Camera, state: State, motion: Motion): void {
    const { seconds } = motion;
    const stage = { camera, land: this.#backdrop.land, cutouts: this.#cutouts, seconds };
    if (camera.eyeMetres > 0) {
      const eyeMetres = Math.max(AWASH_METRES, camera.eyeMetres);
      this.#drawSurface(context, { ...stage, camera: { ...camera, eyeMetres } }, state, motion);
    }
    if (camera.eyeMetres < AWASH_METRES) {
      context.save();
      clipToWaterline(context, camera, seconds);
      drawUnderwater(context, stage, {
        depth: motion.boat.depth - BOAT.periscopeMetres,
        charges: state.depthCharges,
        blasts: this.#effects.deepBlasts,
        puffs: this.#puffs,
      });
      context.restore();
    }
  }

  #drawSurface(
    context: CanvasRenderingContext2D,
    stage: Stage,
    state: State,
    motion: Motion,
  ): void {
    const { camera, seconds } = stage;
    const look = { puffs: this.#puffs, light: this.#light };
    this.#backdrop.draw(context, camera, seconds, this.#effects.wakes.patchesAt(seconds));
    const drawables = [
      ...castOf(state, motion, seconds).map((billboard) => placeBillboard(stage, billboard)),
      ...this.#effects.particles.map((particle) => placeParticle(stage, look, particle)),
    ].filter((drawable) => drawable !== null);
    drawables.sort((one, other) => other.distance - one.distance);
    for (const drawable of drawables) {
      drawable.draw(context);
    }
  }
}

function clipToWaterline(
  context: CanvasRenderingContext2D,
  { width, height, eyeMetres }: Camera,
  seconds: number,
): void {
  if (eyeMetres <= 0) {
    return;
  }
  const level = (eyeMetres / AWASH_METRES) * height * 1.1 - height * 0.05;
  context.beginPath();
  context.moveTo(0, height);
  for (let share = 0; share <= 1; share += 1 / 32) {
    const ripple = Math.sin(share * 7 + seconds * 6) + 0.5 * Math.sin(share * 17 - seconds * 9);
    context.lineTo(share * width, level + ripple * height * 0.025);
  }
  context.lineTo(width, height);
  context.clip();
}
