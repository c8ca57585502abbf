// Under water the periscope shows drifting motes and the depth charges.
import type { Point } from '../../../../core/geometry';
import { smoothstep } from '../../../../core/maths';
import { between, createRandom } from '../../../../core/random';
import type { DepthCharge } from '../../../sim/state';
import { DIMMED_FLASH } from '../../display';
import { type Camera, createCamera, project } from '../camera';
import { puffsIn } from '../effects/puffs';
import { css, rgb } from '../pixels/colour';
import { scatter } from '../pixels/tiles';
import type { Stage } from '../stage';
import { LIGHTS } from '../weather/light';
import type { DeepWater } from './deepWater';

export interface Deep {
  /** Of the lens. */
  depth: number;
  /** From the lens down to the bottom. */
  floorMetres: number;
  water: DeepWater;
  charges: readonly DepthCharge[];
  blasts: readonly (Point & { depth: number; bornAt: number })[];
}

const SIGHT_METRES = 340;
/** At its true size a charge would be a speck until it was too late. */
const CHARGE_ENLARGEMENT = 2.4;
const TRAIL_BUBBLES = 34;
const BLAST_LOBES = 12;
const SHOCK_METRES_PER_SECOND = 130;
const BUBBLE = rgb(0xd4f2ff);
/** Whatever the hour above, gas under water is blue and white. */
const UNDER_WATER = { ...LIGHTS.noon, foam: BUBBLE, haze: rgb(0x2c80b8) };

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
  deep.water.draw(context, camera, stage.seconds, deep);
  drawMotes(context, camera, deep.depth + stage.seconds * 0.3);
  for (const charge of deep.charges) {
    drawCharge(context, { ...stage, camera }, deep, charge);
  }
  for (const blast of deep.blasts) {
    drawBlast(context, { ...stage, camera }, deep, blast);
  }
  context.globalAlpha = 1;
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
        0.06 * at.pixelsPerMetre,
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
  if (!at) {
    return;
  }
  const pixelsPerMetre = at.pixelsPerMetre * CHARGE_ENLARGEMENT;
  const y = at.y + (charge.depth - deep.depth) * at.pixelsPerMetre;
  context.globalAlpha = 1 - smoothstep(0, SIGHT_METRES, at.distance);
  context.beginPath();
  for (let bubble = 0; bubble < TRAIL_BUBBLES; bubble++) {
    const risen = (scatter(bubble, charge.id) + stage.seconds * 0.6) % 1;
    const wander = Math.sin(bubble * 2 + stage.seconds * 3) * (0.4 + risen);
    const radius = (0.08 + 0.26 * scatter(charge.id, bubble)) * (1 - risen);
    traceBubble(
      context,
      { x: at.x + wander * pixelsPerMetre, y: y - (1 + 16 * risen) * pixelsPerMetre },
      radius * pixelsPerMetre,
    );
  }
  paintBubbles(context);
  const cutout = stage.cutouts.get({
    name: 'depthCharge',
    aspectDegrees: 0,
    pixelsPerMetre,
    distance: 0,
  });
  if (cutout) {
    context.save();
    context.translate(at.x, y);
    context.scale(pixelsPerMetre, pixelsPerMetre);
    context.rotate(stage.seconds * 1.8 + charge.id);
    context.drawImage(cutout.picture, cutout.left, cutout.top, cutout.width, cutout.height);
    context.restore();
  }
}

function traceBubble(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

function paintBubbles(context: CanvasRenderingContext2D): void {
  context.fillStyle = css(BUBBLE, 0.25);
  context.fill();
  context.lineWidth = 1;
  context.strokeStyle = css(BUBBLE, 0.7);
  context.stroke();
}

/** A flash, a ring of shock, and a ball of gas that breaks up as it rises. */
function drawBlast(
  context: CanvasRenderingContext2D,
  stage: Stage,
  deep: Deep,
  blast: Deep['blasts'][number],
): void {
  const { camera, seconds } = stage;
  const at = project(camera, blast, 30);
  const age = seconds - blast.bornAt;
  if (!at || age < 0) {
    return;
  }
  const puffs = puffsIn(UNDER_WATER);
  const y = at.y + (blast.depth - deep.depth) * at.pixelsPerMetre;
  const radius = Math.min(camera.height / 2, 17 * at.pixelsPerMetre) * (1 - Math.exp(-age * 9));
  const clarity = 1 - smoothstep(0, 2 * SIGHT_METRES, at.distance);
  const boxAt = (across: number, down: number, side: number) => ({
    x: at.x + across - side / 2,
    y: y + down - side / 2,
    width: side,
    height: side,
  });
  context.globalAlpha = 1;
  const opacity = clarity * (1 - smoothstep(0.4, 3.8, age));
  for (let lobe = 0; lobe < BLAST_LOBES; lobe++) {
    const reach = radius * (0.25 + 0.45 * scatter(lobe, 1)) * (1 + 0.2 * age);
    const risen = radius * age * (0.15 + 0.45 * scatter(lobe, 2));
    const box = boxAt(
      reach * Math.cos(lobe * 2.4),
      reach * Math.sin(lobe * 2.4) - risen,
      radius * 1.1,
    );
    puffs.draw(context, {
      ...box,
      kind: lobe % 2 === 0 ? 'mist' : 'spray',
      variant: lobe >> 1,
      opacity: 0.8 * opacity,
    });
  }
  const flash = clarity * (1 - smoothstep(0, 0.5, age)) * (camera.avoidsFlashes ? DIMMED_FLASH : 1);
  puffs.draw(context, { ...boxAt(0, 0, 4 * radius), kind: 'flash', variant: 0, opacity: flash });
  context.globalAlpha = 0.6 * flash;
  context.beginPath();
  context.arc(at.x, y, age * SHOCK_METRES_PER_SECOND * at.pixelsPerMetre, 0, 2 * Math.PI);
  context.lineWidth = radius / 12;
  context.strokeStyle = css(BUBBLE);
  context.stroke();
}
