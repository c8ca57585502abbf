// Under water the periscope shows a blue glow, drifting motes and the depth charges.
import type { Point } from '../../../core/geometry';
import { between, createRandom } from '../../../core/random';
import type { DepthCharge } from '../../sim/state';
import type { Stage } from './billboards';
import { type Camera, createCamera, project, RADIANS } from './camera';
import { css, mix, rgb, smoothstep } from './colour';
import type { Puffs } from './puffs';

export interface Deep {
  /** Of the lens. */
  depth: number;
  charges: readonly DepthCharge[];
  blasts: readonly (Point & { depth: number; bornAt: number })[];
  puffs: Puffs;
}

const SHALLOW = { above: rgb(0x46bcd0), below: rgb(0x073a68) };
const DEEP = { above: rgb(0x0e4c8c), below: rgb(0x020a20) };
const DARK_FROM_METRES = 110;
const SIGHT_METRES = 340;
/** At its true size a charge would be a speck until it was too late. */
const CHARGE_ENLARGEMENT = 2;
const SHAFT_COUNT = 46;

/** Motes fill a box that repeats, so there are always some around the lens. */
const MOTE_BOX_METRES = 70;
const random = createRandom(4);
const MOTES = Array.from({ length: 900 }, () =>
  [0, 1, 2].map(() => between(random, 0, MOTE_BOX_METRES)),
);

/** A wide lens, or charges falling overhead would never be in the picture. */
const WIDE_HALF_DEGREES = 42;

export function drawUnderwater(context: CanvasRenderingContext2D, stage: Stage, deep: Deep): void {
  const wide = { ...stage.camera, eyeMetres: 0, halfViewDegrees: WIDE_HALF_DEGREES };
  const camera = createCamera(wide, wide.width, wide.height);
  const gloom = smoothstep(0, DARK_FROM_METRES, deep.depth);
  const water = context.createLinearGradient(0, 0, 0, camera.height);
  water.addColorStop(0, css(mix(SHALLOW.above, DEEP.above, gloom)));
  water.addColorStop(1, css(mix(SHALLOW.below, DEEP.below, gloom)));
  context.fillStyle = water;
  context.fillRect(0, 0, camera.width, camera.height);
  drawShafts(context, camera, stage.seconds, 1 - 0.7 * gloom);
  drawMotes(context, camera, deep.depth + stage.seconds * 0.3);
  for (const charge of deep.charges) {
    drawCharge(context, { ...stage, camera }, deep, charge);
  }
  for (const blast of deep.blasts) {
    drawBlast(context, { ...stage, camera }, deep, blast);
  }
  context.globalAlpha = 1;
}

function drawShafts(
  context: CanvasRenderingContext2D,
  camera: Camera,
  seconds: number,
  brightness: number,
): void {
  const { width, height } = camera;
  const fade = context.createLinearGradient(0, 0, 0, height * 0.8);
  fade.addColorStop(0, css(rgb(0xc8f4ff), 0.16 * brightness));
  fade.addColorStop(1, css(rgb(0xc8f4ff), 0));
  context.fillStyle = fade;
  for (let shaft = 0; shaft < SHAFT_COUNT; shaft++) {
    const offView = (shaft * 137.5 - camera.heading) * RADIANS;
    const x = Math.tan(offView) * camera.focal + 14 * Math.sin(seconds * 0.5 + shaft);
    if (Math.cos(offView) < 0.7) {
      continue;
    }
    const half = width * (0.004 + 0.003 * (shaft % 5));
    context.globalAlpha = 0.55 + 0.45 * Math.sin(seconds * 0.8 + shaft * 1.7);
    context.beginPath();
    context.moveTo(width / 2 + x * 0.7 - half, 0);
    context.lineTo(width / 2 + x * 0.7 + half, 0);
    context.lineTo(width / 2 + x * 1.15 + half * 3, height * 0.8);
    context.lineTo(width / 2 + x * 1.15 - half * 3, height * 0.8);
    context.fill();
  }
}

function nearestCopy(position: number, centre: number): number {
  return position + Math.round((centre - position) / MOTE_BOX_METRES) * MOTE_BOX_METRES;
}

function drawMotes(context: CanvasRenderingContext2D, camera: Camera, depth: number): void {
  context.fillStyle = css(rgb(0xc8ecff));
  for (const [x, y, z] of MOTES) {
    const at = project(camera, { x: nearestCopy(x, camera.x), y: nearestCopy(y, camera.y) }, 0);
    if (at && at.distance < MOTE_BOX_METRES / 2) {
      context.globalAlpha =
        0.5 * (1 - (2 * at.distance) / MOTE_BOX_METRES) * smoothstep(6, 9, at.distance);
      context.beginPath();
      context.arc(
        at.x,
        at.y + (nearestCopy(z, depth) - depth) * at.pixelsPerMetre,
        0.05 * at.pixelsPerMetre,
        0,
        2 * Math.PI,
      );
      context.fill();
    }
  }
}

function drawCharge(
  context: CanvasRenderingContext2D,
  stage: Stage,
  deep: Deep,
  charge: DepthCharge,
): void {
  const at = project(stage.camera, charge, 5);
  const cutout = at && stage.cutouts.get({ name: 'depthCharge', aspectDegrees: 0, ...at });
  if (!at || !cutout) {
    return;
  }
  const clarity = 1 - smoothstep(0, SIGHT_METRES, at.distance);
  context.save();
  context.translate(at.x, at.y + (charge.depth - deep.depth) * at.pixelsPerMetre);
  context.scale(at.pixelsPerMetre * CHARGE_ENLARGEMENT, at.pixelsPerMetre * CHARGE_ENLARGEMENT);
  for (let bubble = 1; bubble <= 10; bubble++) {
    context.globalAlpha = (clarity * 0.5) / Math.sqrt(bubble);
    context.drawImage(
      deep.puffs.spray[bubble % 4],
      Math.sin(bubble * 2 + stage.seconds * 3) * 0.4 - 1,
      -1.3 * bubble - 1.5,
      2,
      2,
    );
  }
  context.globalAlpha = clarity;
  context.rotate(stage.seconds * 1.8 + charge.id);
  context.drawImage(cutout.picture, cutout.left, cutout.top, cutout.width, cutout.height);
  context.restore();
}

function drawBlast(
  context: CanvasRenderingContext2D,
  stage: Stage,
  deep: Deep,
  blast: Deep['blasts'][number],
): void {
  const at = project(stage.camera, blast, 30);
  const age = stage.seconds - blast.bornAt;
  if (!at || age < 0) {
    return;
  }
  const y = at.y + (blast.depth - deep.depth - age * 5) * at.pixelsPerMetre;
  const side = Math.min(stage.camera.width, 44 * (1 - Math.exp(-age * 7)) * at.pixelsPerMetre);
  const clarity = 1 - smoothstep(0, 2 * SIGHT_METRES, at.distance);
  context.globalAlpha = clarity * 0.7 * (1 - smoothstep(0.3, 2.6, age));
  context.drawImage(deep.puffs.spray[0], at.x - side / 2, y - side / 2, side, side);
  context.globalAlpha = clarity * (1 - smoothstep(0, 0.45, age));
  context.drawImage(deep.puffs.glow[0], at.x - side / 2, y - side / 2, side, side);
}
