import { bearingTo, type Point } from '../../../../core/geometry';
import { smoothstep } from '../../../../core/maths';
import { project, type Projection, RADIANS } from '../camera';
import { clipToSkyline } from '../land/skylineClip';
import { cutOutTrees } from '../land/treeMasks';
import { clarityOf, type Drawable, type Stage } from '../stage';
import type { Cutout } from './cutouts';
import type { SpriteName } from './sheets';
import { breadthOf, drawReflection, drawWash, type Hull } from './waterline';
import { drawWreck } from './wreck';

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
  /** How many times further than a ship it can be seen. */
  reach?: number;
  /** How far into its own shore it stands, which must not hide it. */
  inlandMetres?: number;
}

interface Placed {
  billboard: Billboard;
  cutout: Cutout;
  aspectDegrees: number;
  /** How much of the picture it covers. */
  pixels: number;
}

const LARGEST_METRES = 120;
/** Anything higher is clear of the sea, and casts no reflection worth drawing. */
const FLYING_METRES = 0.5;
/** A turned picture costs twice as much to draw, so a ship this large only heaves. */
const STEADY_PIXELS = 130_000;

export function placeBillboard(stage: Stage, billboard: Billboard): Drawable | null {
  const at = project(stage.camera, billboard, LARGEST_METRES);
  const clarity = at ? clarityOf(stage, billboard, billboard.reach) * (billboard.opacity ?? 1) : 0;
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
  const width = cutout.width * stretch * pixelsPerMetre;
  const behindShore = { ...at, distance: at.distance - inlandMetres };
  const inMetres = (): void =>
    context.transform(pixelsPerMetre * stretch, 0, 0, pixelsPerMetre, at.x, at.y);
  const height = cutout.height * pixelsPerMetre;
  // With room for it to turn, and for its reflection.
  const top = at.y - Math.max(0, liftMetres) * at.pixelsPerMetre - Math.hypot(0.7 * width, height);
  const room = { x: at.x - 0.7 * width, y: top, width: 1.4 * width, height: at.y + height - top };
  context.save();
  clipToSkyline(context, stage, room, behindShore.distance);
  if (inlandMetres === 0 && liftMetres < FLYING_METRES) {
    context.save();
    inMetres();
    context.globalAlpha = clarity * (billboard.wreck ? smoothstep(-4, 0, liftMetres) : 1);
    drawReflection(context, stage, cutout, liftMetres);
    context.restore();
  }
  context.save();
  // On a whole pixel, as a soft edge would slow the whole picture down.
  context.beginPath();
  context.rect(0, 0, stage.camera.width, Math.round(at.y));
  context.clip();
  inMetres();
  context.globalAlpha = clarity;
  drawBody(context, stage, {
    billboard,
    cutout,
    aspectDegrees,
    pixels: width * height,
  });
  context.restore();
  if (hull && hull.wash > 0) {
    drawWash(context, stage, { hull, aspectDegrees, at, clarity });
  }
  cutOutTrees(context, stage, behindShore, width);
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
  const degrees = spinDegrees - tiltDegrees * bowToRight - rollDegrees * bowToViewer;
  const isRiding = !wreck && spinDegrees === 0 && liftMetres < FLYING_METRES;
  const steadiness = isRiding ? smoothstep(STEADY_PIXELS / 2, STEADY_PIXELS, placed.pixels) : 0;
  context.translate(0, -liftMetres / enlargement);
  context.rotate(degrees * (1 - steadiness) * RADIANS);
  if (hull && wreck) {
    drawWreck(context, stage, {
      cutout,
      hull,
      fold: wreck.foldDegrees * Math.abs(bowToRight) * RADIANS,
    });
  } else {
    context.drawImage(cutout.picture, cutout.left, cutout.top, cutout.width, cutout.height);
  }
}
