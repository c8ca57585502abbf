import { lerp } from '../../../core/maths';
import { BOAT } from '../../sim/boatSpec';
import { type Chart, elevationAt } from '../../sim/chart';
import type { GameEvent } from '../../sim/events';
import type { Level } from '../../sim/level';
import type { State } from '../../sim/state';
import type { Motion } from '../motion';
import { Backdrop } from './backdrop';
import { type Camera, createCamera } from './camera';
import { placeCoilArcs, placeFrontArcs } from './effects/arcs';
import { placeBeams } from './effects/beacons';
import { Effects } from './effects/effects';
import { drawGlows } from './effects/glows';
import { drawInterference, drawRimArcs, interferenceOf } from './effects/interference';
import { lampsOf, placeCore } from './effects/lamps';
import { placeParticles } from './effects/placeParticles';
import { puffsIn } from './effects/puffs';
import { drawWavefront, frontsOf } from './effects/wavefronts';
import { Drift } from './sea/drift';
import { placeBillboard } from './sprites/billboards';
import { castOf } from './sprites/cast';
import { Cutouts } from './sprites/cutouts';
import type { Sheets } from './sprites/sheets';
import type { Drawable, Stage } from './stage';
import { DeepWater } from './underwater/deepWater';
import { drawUnderwater } from './underwater/underwater';
import { drawFall } from './weather/falls';
import { LensWater } from './weather/lensWater';
import type { Light } from './weather/light';
import { drawLightning } from './weather/lightning';
import { lightFor } from './weather/look';
import { WEATHERS } from './weather/weathers';

/** Below this height the sea climbs over the lens. */
const AWASH_METRES = 2;
/** The chart's bottom goes in steps. The one that is seen closes this share of the gap in a tick. */
const FLOOR_EASING = 0.03;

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
  readonly #chart: Chart;
  readonly #drift: Drift;
  readonly #deepWater: DeepWater;
  readonly #effects = new Effects();
  readonly #lensWater = new LensWater();
  #floorDepth: number;

  constructor(level: Level, sheets: Sheets, state: State, motion: Motion) {
    this.#state = state;
    this.#motion = motion;
    this.#light = lightFor(level);
    this.#backdrop = new Backdrop(this.#light, level.chart);
    this.#cutouts = new Cutouts(sheets, this.#light);
    this.#chart = level.chart;
    this.#floorDepth = -elevationAt(level.chart, state.boat);
    this.#deepWater = new DeepWater(this.#light);
    this.#drift = new Drift(level.chart, this.#light);
    puffsIn(this.#light).prepare();
  }

  /** Call it once a tick. */
  follow(events: readonly GameEvent[]): void {
    this.#effects.follow(this.#state, events);
    this.#lensWater.follow(this.#state, events);
    this.#floorDepth = lerp(
      this.#floorDepth,
      -elevationAt(this.#chart, this.#state.boat),
      FLOOR_EASING,
    );
  }

  rebuildArtwork(): void {
    this.#cutouts.clear();
    this.#drift.forget();
    puffsIn(this.#light).forget();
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
      this.#drawSurface(context, this.#stage(aboveWater(camera)));
    }
    if (camera.eyeMetres < AWASH_METRES) {
      context.save();
      clipAtWaterline(context, camera, seconds, 'below');
      drawUnderwater(context, this.#stage(camera), {
        depth: boat.depth - BOAT.periscopeMetres,
        floorMetres: this.#floorDepth - boat.depth + BOAT.periscopeMetres,
        water: this.#deepWater,
        charges: this.#state.depthCharges,
        blasts: this.#effects.deepBlasts,
      });
      context.restore();
    }
  }

  #drawSurface(context: CanvasRenderingContext2D, stage: Stage): void {
    const { camera, seconds } = stage;
    const foam = [
      ...this.#effects.wakes.patchesAt(seconds),
      ...this.#drift.patchesAt(camera, seconds),
    ];
    const raster = this.#backdrop.paint(camera, seconds, foam);
    for (const front of frontsOf(this.#state, this.#motion)) {
      drawWavefront(raster, stage, front);
    }
    drawGlows(raster, stage, lampsOf(stage, this.#state, this.#motion, this.#effects));
    drawFall(raster, camera, this.#light, seconds);
    this.#lensWater.draw(raster, stage);
    const interference = interferenceOf(this.#state, seconds);
    if (interference > 0) {
      drawInterference(raster, stage, interference);
    }
    raster.putOn(context);
    drawLightning(context, stage);
  }

  drawSprites(context: CanvasRenderingContext2D, camera: Camera): void {
    if (camera.eyeMetres <= 0) {
      return;
    }
    const stage = this.#stage(aboveWater(camera));
    const drawables = this.#placeAll(stage).sort((one, other) => other.distance - one.distance);
    context.save();
    clipAtWaterline(context, camera, stage.seconds, 'above');
    for (const drawable of drawables) {
      drawable.draw(context);
    }
    drawRimArcs(context, stage, interferenceOf(this.#state, stage.seconds));
    context.restore();
  }

  #placeAll(stage: Stage): Drawable[] {
    const state = this.#state;
    const motion = this.#motion;
    const sway = stage.camera.isCalm
      ? 0
      : this.#light.weather.swellMetres / WEATHERS.clear.swellMetres;
    const lamps = lampsOf(stage, state, motion, this.#effects);
    const coils = lamps.filter(({ hue, coreMetres }) => hue === 'charge' && coreMetres > 0);
    const lighthouses = state.buildings.filter(
      ({ building, hitPoints }) => building === 'lighthouse' && hitPoints > 0,
    );
    return [
      ...castOf(state, motion, sway).map((billboard) => placeBillboard(stage, billboard)),
      ...placeParticles(stage, this.#effects.emitter.particles),
      ...this.#drift.placeFloes(stage),
      ...lamps.map((lamp) => placeCore(stage, lamp)),
      ...coils.flatMap((coil) => placeCoilArcs(stage, coil)),
      ...frontsOf(state, motion).flatMap((front) => placeFrontArcs(stage, front)),
      ...lighthouses.flatMap((lighthouse) => placeBeams(stage, lighthouse)),
    ].filter((drawable) => drawable !== null);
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
