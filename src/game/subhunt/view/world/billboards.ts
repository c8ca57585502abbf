import { bearingTo, type Point } from '../../../core/geometry';
import { project, type Projection, RADIANS } from './camera';
import { smoothstep } from './colour';
import type { Cutout } from './cutouts';
import type { SpriteName } from './sheets';
import { clarityOf, type Drawable, type Stage } from './stage';
import { breadthOf, drawBottom, drawReflection, drawWash, type Hull } from './waterline';

/** A sprite standing on the sea, or flying over it. */
export interface Billboard extends Point {
  name: SpriteName;
  /** Only what has a heading looks different from each side. */
  hull?: Hull;
  /** Above the water; what is below is cut off. */
  liftMetres: number;
  /** Positive raises the bow. */
  tiltDegrees: number;
  /** Positive lowers the starboard side. */
  rollDegrees?: number;
  /** Clockwise in the picture, from whichever side it is seen. */
  spinDegrees?: number;
  /** A sinking ship shows her bottom. If her back is broken, each end rears by `foldDegrees`. */
  wreck?: { foldDegrees: number };
  /** How far round its animation a creature is. */
  cycle?: number;
  enlargement?: number;
  opacity?: number;
  /** How far into its own shore it stands, which must not hide it. */
  inlandMetres?: number;
}

interface Placed {
  billboard: Billboard;
  cutout: Cutout;
  aspectDegrees: number;
}

const LARGEST_METRES = 120;
const CLIP_STEP_PIXELS = 3;
/** Anything higher is clear of the sea, and casts no reflection worth drawing. */
const FLYING_METRES = 0.5;

export function placeBillboard(stage: Stage, billboard: Billboard): Drawable | null {
  const at = project(stage.camera, billboard, LARGEST_METRES);
  const clarity = at ? clarityOf(stage, billboard) * (billboard.opacity ?? 1) : 0;
  if (!at || clarity < 0.01) {
    return null;
  }
  return { distance: at.distance, draw: (context) => draw(context, stage, billboard, at, clarity) };
}

function draw(
  context: CanvasRenderingContext2D,
  stage: Stage,
  billboard: Billboard,
  at: Projection,
  clarity: number,
): void {
  const { name, hull, liftMetres, cycle, enlargement = 1, inlandMetres = 0 } = billboard;
  const aspectDegrees = hull ? bearingTo(billboard, stage.camera) - hull.heading : 0;
  const pixelsPerMetre = at.pixelsPerMetre * enlargement;
  const cutout = stage.cutouts.get({
    name,
    aspectDegrees,
    pixelsPerMetre,
    distance: at.distance,
    cycle,
  });
  if (!cutout || (!billboard.wreck && liftMetres < cutout.top)) {
    return;
  }
  // Between two baked angles the frame is stretched to the hull's true breadth, so a turn is smooth.
  const stretch = hull ? breadthOf(hull, aspectDegrees) / breadthOf(hull, cutout.aspectDegrees) : 1;
  context.save();
  clipToSkyline(
    context,
    stage,
    { ...at, distance: at.distance - inlandMetres },
    cutout.width * stretch * pixelsPerMetre,
  );
  context.save();
  context.translate(at.x, at.y);
  context.scale(pixelsPerMetre * stretch, pixelsPerMetre);
  if (inlandMetres === 0 && liftMetres < FLYING_METRES) {
    context.globalAlpha = clarity * (billboard.wreck ? smoothstep(-4, 0, liftMetres) : 1);
    drawReflection(context, stage, cutout, liftMetres);
  }
  context.globalAlpha = clarity;
  drawBody(context, stage, { billboard, cutout, aspectDegrees });
  context.restore();
  if (hull && hull.wash > 0) {
    drawWash(context, stage, { hull, aspectDegrees, at, clarity });
  }
  context.restore();
}

function drawBody(context: CanvasRenderingContext2D, stage: Stage, placed: Placed): void {
  const { billboard, cutout, aspectDegrees } = placed;
  const {
    hull,
    wreck,
    liftMetres,
    tiltDegrees,
    rollDegrees = 0,
    spinDegrees = 0,
    enlargement = 1,
  } = billboard;
  const bowToRight = Math.sin(aspectDegrees * RADIANS);
  const bowToViewer = Math.cos(aspectDegrees * RADIANS);
  const reach = cutout.width + cutout.height;
  const skyMetres = reach + Math.max(0, liftMetres);
  context.beginPath();
  context.rect(-reach, -skyMetres, 2 * reach, skyMetres);
  context.clip();
  context.translate(0, -liftMetres / enlargement);
  context.rotate((spinDegrees - tiltDegrees * bowToRight - rollDegrees * bowToViewer) * RADIANS);
  const paint = (): void => {
    if (hull && wreck) {
      drawBottom(context, stage, hull, cutout.aspectDegrees);
    }
    context.drawImage(cutout.picture, cutout.left, cutout.top, cutout.width, cutout.height);
  };
  if (!wreck || wreck.foldDegrees === 0) {
    paint();
    return;
  }
  const fold = wreck.foldDegrees * Math.abs(bowToRight) * RADIANS;
  for (const side of [-1, 1]) {
    context.save();
    // The halves draw apart as they rear, or their masts would cross.
    context.translate(side * fold * cutout.height * 0.5, 0);
    context.rotate(-side * fold);
    context.beginPath();
    context.rect(0, -reach, side * reach, 2 * reach);
    context.clip();
    paint();
    context.restore();
  }
}

function clipToSkyline(
  context: CanvasRenderingContext2D,
  { skyline, camera }: Stage,
  at: Projection,
  width: number,
): void {
  const left = Math.max(0, at.x - width * 0.7);
  const right = Math.min(camera.width, at.x + width * 0.7);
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
