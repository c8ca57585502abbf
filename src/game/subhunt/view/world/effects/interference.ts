// What an EMF burst does to the picture while the boat is stalled.
import { smoothstep } from '../../../../core/maths';
import { EMF } from '../../../sim/emf';
import type { State } from '../../../sim/state';
import { TICKS_PER_SECOND } from '../../../sim/time';
import { brighten, rgb, stepsOf } from '../pixels/colour';
import type { Raster } from '../pixels/raster';
import { scatter } from '../pixels/tiles';
import type { Stage } from '../stage';
import { crackleOf, strokeArcs, traceArc } from './arcs';

const STEPS = 64;
const STATIC = stepsOf(rgb(0x5c9cd8), STEPS);
const BANDS = 70;
const TEAR_SHARE = 0.05;
const RIM_ARCS = 7;

/** From 1, as the burst strikes, to 0, as the drive comes back. */
export function interferenceOf({ boat }: State, seconds: number): number {
  const left = (boat.stalledUntil / TICKS_PER_SECOND - seconds) / EMF.stallSeconds;
  return 0.45 * smoothstep(0, 0.15, left) + 0.55 * smoothstep(0.6, 1, left);
}

/** Bands of the picture tear sideways and fill with snow. */
export function drawInterference(
  { pixels, width, height }: Raster,
  stage: Stage,
  strength: number,
): void {
  const { camera } = stage;
  const crackle = camera.isCalm ? 0 : crackleOf(stage);
  for (let row = 0; row < height; row++) {
    const band = Math.floor((row / height) * BANDS);
    const force = strength * scatter(band, crackle) ** 3;
    const start = row * width;
    if (!camera.isCalm) {
      const tear = Math.floor(force * TEAR_SHARE * width);
      pixels.copyWithin(start + tear, start, start + width - tear);
    }
    const peak = Math.floor(STEPS * (0.2 * strength + 0.8 * force));
    let noise = Math.floor(scatter(row, crackle) * 0x7fffffff);
    for (let at = start; at < start + width; at += 2) {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      const snow = STATIC[((noise >>> 24) * peak) >> 8];
      pixels[at] = brighten(pixels[at], snow);
      pixels[at + 1] = brighten(pixels[at + 1], snow);
    }
  }
}

/** Sparks crawl in from the rim of the glass. */
export function drawRimArcs(
  context: CanvasRenderingContext2D,
  stage: Stage,
  strength: number,
): void {
  const { width, height } = stage.camera;
  const onRim = (angle: number, reach: number) => ({
    x: (width / 2) * (1 + reach * Math.cos(angle)),
    y: (height / 2) * (1 + reach * Math.sin(angle)),
  });
  for (let index = 0; index < RIM_ARCS * strength; index++) {
    const seed = crackleOf(stage) * RIM_ARCS + index;
    const angle = 2 * Math.PI * scatter(seed, 100);
    context.beginPath();
    traceArc(
      context,
      [onRim(angle, 1.25), onRim(angle + scatter(seed, 101) - 0.5, 0.75)],
      seed,
      14,
    );
    strokeArcs(context, height / 450, Math.min(1, 1.6 * strength));
  }
}
