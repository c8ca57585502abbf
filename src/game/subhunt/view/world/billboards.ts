import { bearingTo, type Point } from '../../../core/geometry';
import { type Camera, project, type Projection, RADIANS } from './camera';
import { css } from './colour';
import type { Cutout, Cutouts } from './cutouts';
import type { Light } from './light';
import type { SpriteName } from './sheets';
import type { Skyline } from './skyline';

interface Hull {
  heading: number;
  lengthMetres: number;
  beamMetres: number;
  /** How much white water it throws up, from 0 to 1. */
  wash: number;
}

/** A sprite standing on the sea. */
export interface Billboard extends Point {
  name: SpriteName;
  /** Only a vessel has a heading, and looks different from each side. */
  hull?: Hull;
  /** Above the water; what is below is cut off. */
  liftMetres: number;
  /** Positive raises a vessel's bow, and tips anything else to the left. */
  tiltDegrees: number;
  /** How far into its own shore it stands, which must not hide it. */
  inlandMetres?: number;
}

/** Something to draw, and how far off it is, so that all can be sorted far to near. */
export interface Drawable {
  distance: number;
  draw: (context: CanvasRenderingContext2D) => void;
}

export interface Stage {
  camera: Camera;
  skyline: Skyline;
  cutouts: Cutouts;
  light: Light;
  seconds: number;
}

const LARGEST_METRES = 120;
const WASH_POINTS = 32;
const CLIP_STEP_PIXELS = 3;
const REFLECTION = { strips: 6, opacity: 0.34, squash: 0.75, swayMetres: 0.35 };

export function placeBillboard(stage: Stage, billboard: Billboard): Drawable | null {
  const at = project(stage.camera, billboard, LARGEST_METRES);
  return at && { distance: at.distance, draw: (context) => draw(context, stage, billboard, at) };
}

function breadth({ lengthMetres, beamMetres }: Hull, aspectDegrees: number): number {
  return Math.hypot(
    lengthMetres * Math.sin(aspectDegrees * RADIANS),
    beamMetres * Math.cos(aspectDegrees * RADIANS),
  );
}

function draw(
  context: CanvasRenderingContext2D,
  stage: Stage,
  billboard: Billboard,
  at: Projection,
): void {
  const { name, hull, liftMetres, tiltDegrees, inlandMetres = 0 } = billboard;
  const aspectDegrees = hull ? bearingTo(billboard, stage.camera) - hull.heading : 0;
  const cutout = stage.cutouts.get({ name, aspectDegrees, ...at });
  if (!cutout) {
    return;
  }
  // Between two baked angles the frame is stretched to the hull's true breadth, so a turn is smooth.
  const stretch = hull ? breadth(hull, aspectDegrees) / breadth(hull, cutout.aspectDegrees) : 1;
  const bowToRight = hull ? Math.sin(aspectDegrees * RADIANS) : 1;
  context.save();
  clipToSkyline(
    context,
    stage,
    { ...at, distance: at.distance - inlandMetres },
    cutout.width * stretch * at.pixelsPerMetre,
  );
  context.translate(at.x, at.y);
  context.scale(at.pixelsPerMetre * stretch, at.pixelsPerMetre);
  if (inlandMetres === 0) {
    drawReflection(context, cutout, liftMetres, stage.seconds);
  }
  context.save();
  context.beginPath();
  context.rect(-cutout.width, -2 * LARGEST_METRES, 2 * cutout.width, 2 * LARGEST_METRES);
  context.clip();
  context.translate(0, -liftMetres);
  context.rotate(-tiltDegrees * bowToRight * RADIANS);
  context.drawImage(cutout.picture, cutout.left, cutout.top, cutout.width, cutout.height);
  context.restore();
  if (hull && hull.wash > 0) {
    drawWash(context, stage, hull, cutout.aspectDegrees);
  }
  context.restore();
}

/** A bow wave that curls back along the side, and churn at the stern. */
function drawWash(
  context: CanvasRenderingContext2D,
  { light, seconds }: Stage,
  hull: Hull,
  aspectDegrees: number,
): void {
  const bowToRight = Math.sin(aspectDegrees * RADIANS);
  const half = 0.48 * breadth(hull, aspectDegrees);
  const metres = hull.wash * (0.7 + hull.lengthMetres / 90);
  context.beginPath();
  context.moveTo(-half, 0.2);
  for (let across = -1; across <= 1; across += 1 / WASH_POINTS) {
    const bow = Math.exp(-(((across - 0.84 * bowToRight) / 0.13) ** 2));
    const stern = Math.exp(-(((across + bowToRight) / 0.2) ** 2));
    const ripple =
      Math.sin(across * 41 + seconds * 6 * Math.sign(bowToRight)) *
      Math.sin(across * 17 - seconds * 2.3);
    context.lineTo(across * half, -metres * (0.16 + bow + 0.45 * stern) * (1 + 0.4 * ripple));
  }
  context.lineTo(half, 0.2);
  context.fillStyle = css(light.foam, 0.8);
  context.fill();
}

function clipToSkyline(
  context: CanvasRenderingContext2D,
  { skyline, camera }: Stage,
  at: Projection,
  width: number,
): void {
  const left = Math.max(0, at.x - width * 0.6);
  const right = Math.min(camera.width, at.x + width * 0.6);
  const edge: Point[] = [];
  for (let x = left; x < right + CLIP_STEP_PIXELS; x += CLIP_STEP_PIXELS) {
    edge.push({ x, y: Math.min(camera.height, skyline.rowBefore(camera, x, at.distance)) });
  }
  if (edge.some(({ y }) => y < camera.height)) {
    context.beginPath();
    context.moveTo(left, 0);
    edge.forEach(({ x, y }) => context.lineTo(x, y));
    context.lineTo(right + CLIP_STEP_PIXELS, 0);
    context.clip();
  }
}

/** The lower part of the picture again, upside down, in strips that sway and fade. */
function drawReflection(
  context: CanvasRenderingContext2D,
  cutout: Cutout,
  liftMetres: number,
  seconds: number,
): void {
  const { picture, left, top, width, height } = cutout;
  const pixelsPerMetre = picture.height / height;
  const standingMetres = -top + Math.min(0, liftMetres);
  const stripMetres = (standingMetres * 0.55) / REFLECTION.strips;
  context.save();
  context.scale(1, -REFLECTION.squash);
  for (let strip = 0; strip < REFLECTION.strips && stripMetres > 0; strip++) {
    const above = (strip + 1) * stripMetres;
    const sway = Math.sin(seconds * 2.3 + strip * 2.1) * REFLECTION.swayMetres * Math.sqrt(strip);
    context.globalAlpha = REFLECTION.opacity * (1 - strip / REFLECTION.strips);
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
