// Where a hull meets the sea: its wash and its reflection.
import { smoothstep } from '../../../../core/maths';
import { type Projection, RADIANS } from '../camera';
import { puffsIn } from '../effects/puffs';
import type { Stage } from '../stage';
import type { Cutout } from './cutouts';

export interface Hull {
  heading: number;
  lengthMetres: number;
  beamMetres: number;
  /** How much white water it throws up, from 0 to 1. */
  wash: number;
}

const WASH = { puffs: 22, metresPerSecond: 9, leastPixels: 1.2 };
/** Under this height, every so many puffs stand for the rest. An odd number keeps both sides. */
const FAR_WASH = { pixels: 5, every: 3 };
const REFLECTION = {
  mostStrips: 7,
  leastStripPixels: 7,
  opacity: 0.42,
  squash: 0.75,
  swayMetres: 0.4,
  heightShare: 0.5,
};

export function breadthOf({ lengthMetres, beamMetres }: Hull, aspectDegrees: number): number {
  return Math.hypot(
    lengthMetres * Math.sin(aspectDegrees * RADIANS),
    beamMetres * Math.cos(aspectDegrees * RADIANS),
  );
}

/** Spray that leaps at the bow, runs aft along both sides and churns at the stern. In pixels. */
export function drawWash(
  context: CanvasRenderingContext2D,
  { light, seconds }: Stage,
  {
    hull,
    aspectDegrees,
    at,
    clarity,
  }: { hull: Hull; aspectDegrees: number; at: Projection; clarity: number },
): void {
  const { lengthMetres, beamMetres, wash } = hull;
  const pixels =
    wash * (0.9 + lengthMetres / 55) * (1 + 0.5 * light.weather.whitecaps) * at.pixelsPerMetre;
  if (pixels < WASH.leastPixels) {
    return;
  }
  const sine = Math.sin(aspectDegrees * RADIANS);
  const cosine = Math.cos(aspectDegrees * RADIANS);
  const every = pixels < FAR_WASH.pixels ? FAR_WASH.every : 1;
  // Seen end on, the puffs lie one behind another and would pile up into a ball.
  const thinning = Math.min(1, (0.3 + 0.7 * Math.abs(sine)) * every);
  const spacing = (every * breadthOf(hull, aspectDegrees) * at.pixelsPerMetre) / WASH.puffs;
  for (let index = 0; index < WASH.puffs; index += every) {
    const run = (index / WASH.puffs + (seconds * WASH.metresPerSecond) / lengthMetres) % 1;
    // They start slowly, and so crowd at the bow.
    const aft = run ** 1.5;
    const bow = Math.exp(-(((aft - 0.05) / 0.1) ** 2));
    const stern = Math.exp(-(((aft - 0.97) / 0.1) ** 2));
    const height =
      2 * pixels * (0.4 + 1.2 * bow + 0.6 * stern) * (1 + 0.2 * Math.sin(seconds * 5 + index * 2));
    const width = Math.max(1.5 * height, spacing * (2 + 4 * run));
    const aside = (index % 2 === 0 ? 0.55 : -0.55) * beamMetres * smoothstep(-0.05, 0.2, aft);
    const x = at.x + (sine * lengthMetres * (0.45 - aft) + cosine * aside) * at.pixelsPerMetre;
    puffsIn(light).draw(context, {
      kind: 'spray',
      variant: index,
      opacity: thinning * clarity * smoothstep(0, 0.06, run) * smoothstep(1, 0.94, run),
      x: x - width / 2,
      y: at.y - 0.5 * height,
      width,
      height,
      shown: 0.64,
    });
  }
}

/** The lower part of the picture again, upside down, in strips that sway and fade. In metres. */
export function drawReflection(
  context: CanvasRenderingContext2D,
  { light, seconds, camera }: Stage,
  cutout: Cutout,
  liftMetres: number,
): void {
  const { picture, left, top, width, height } = cutout;
  const pixelsPerMetre = picture.height / height;
  const standingMetres = -top + Math.min(0, liftMetres);
  const mirroredMetres = standingMetres * REFLECTION.heightShare;
  const strips = Math.min(
    REFLECTION.mostStrips,
    Math.ceil((mirroredMetres * pixelsPerMetre) / REFLECTION.leastStripPixels),
  );
  const stripMetres = mirroredMetres / strips;
  const opacity = context.globalAlpha * REFLECTION.opacity * (1 - 0.6 * light.weather.whitecaps);
  const phase = camera.isCalm ? 0 : seconds * 2.3;
  context.save();
  context.scale(1, -REFLECTION.squash);
  context.imageSmoothingEnabled = false;
  for (let strip = 0; strip < strips; strip++) {
    const above = (strip + 1) * stripMetres;
    const sway = Math.sin(phase + strip * 2.1) * REFLECTION.swayMetres * Math.sqrt(strip);
    context.globalAlpha = opacity * (1 - strip / strips);
    const sourceY = (standingMetres - above) * pixelsPerMetre;
    context.drawImage(
      picture,
      0,
      sourceY,
      picture.width,
      stripMetres * pixelsPerMetre,
      left + sway,
      -above,
      width,
      stripMetres,
    );
  }
  context.restore();
}
