// Crackling electricity: along an EMF front, round a charged coil, and in a bolt of lightning.
import { type Point, pointAt } from '../../../../core/geometry';
import { project } from '../camera';
import { clarityOf, type Drawable, type Spot, type Stage } from '../stage';
import { scatter } from '../pixels/tiles';
import { type Front, WALL_METRES } from './wavefronts';

const ARCS_PER_SECOND = 12;
const ARC_GAP_METRES = 15;
const KINKS = 8;
const COIL = { arcs: 3, metres: 6 };
const HALO = '#4aa8ff';
const HEART = '#f0fcff';

/** A jagged line from one point to another, the same for the same seed. */
export function traceArc(
  context: CanvasRenderingContext2D,
  [from, to]: [Point, Point],
  seed: number,
  kinks = KINKS,
): void {
  const jitter = (1.7 * Math.hypot(to.x - from.x, to.y - from.y)) / kinks;
  context.moveTo(from.x, from.y);
  for (let kink = 1; kink <= kinks; kink++) {
    const share = kink / kinks;
    context.lineTo(
      from.x + (to.x - from.x) * share + jitter * (scatter(seed, kink) - 0.5),
      from.y + (to.y - from.y) * share + jitter * (scatter(seed, -kink) - 0.5),
    );
  }
}

export function strokeArcs(
  context: CanvasRenderingContext2D,
  width: number,
  opacity: number,
): void {
  context.lineJoin = 'bevel';
  context.globalAlpha = 0.45 * opacity;
  context.strokeStyle = HALO;
  context.lineWidth = 3.2 * width;
  context.stroke();
  context.globalAlpha = opacity;
  context.strokeStyle = HEART;
  context.lineWidth = width;
  context.stroke();
  context.globalAlpha = 1;
}

/** Changes whenever arcs jump, which for a player who avoids flashes is never. */
export function crackleOf({ camera, seconds }: Stage): number {
  return camera.avoidsFlashes ? 0 : Math.floor(seconds * ARCS_PER_SECOND);
}

function placeArc(stage: Stage, ends: [Spot, Spot], seed: number, strength: number): Drawable[] {
  const { camera, skyline } = stage;
  const [from, to] = ends.map((end) => project(camera, end, ARC_GAP_METRES));
  if (!from || !to) {
    return [];
  }
  const start = { x: from.x, y: from.y - ends[0].z * from.pixelsPerMetre };
  const end = { x: to.x, y: to.y - ends[1].z * to.pixelsPerMetre };
  const opacity = strength * clarityOf(stage, ends[0]);
  if (opacity < 0.05 || start.y > skyline.rowBefore(camera, start.x, from.distance)) {
    return [];
  }
  const width = Math.min(camera.height / 300, Math.max(0.8, 0.16 * from.pixelsPerMetre));
  const draw = (context: CanvasRenderingContext2D): void => {
    context.beginPath();
    traceArc(context, [start, end], seed);
    strokeArcs(context, width, opacity);
  };
  return [{ distance: from.distance - COIL.metres, draw }];
}

export function placeFrontArcs(stage: Stage, front: Front): Drawable[] {
  const count = Math.ceil((2 * Math.PI * front.radius) / ARC_GAP_METRES);
  const degreesPerMetre = 360 / (count * ARC_GAP_METRES);
  return Array.from({ length: count }, (_, index) => {
    const seed = crackleOf(stage) * 1009 + front.id * 211 + index;
    // By the golden angle, an arc keeps its bearing while the growing ring adds others.
    const bearing = index * 137.508 + ARC_GAP_METRES * degreesPerMetre * scatter(seed, 100);
    const lean = 2 * ARC_GAP_METRES * degreesPerMetre * (scatter(seed, 101) - 0.5);
    const foot = { ...pointAt(front, bearing, front.radius), z: 0.5 };
    const tip = {
      ...pointAt(front, bearing + lean, front.radius),
      z: WALL_METRES * (0.25 + 0.75 * scatter(seed, 102)),
    };
    return placeArc(stage, [foot, tip], seed, front.strength);
  }).flat();
}

export function placeCoilArcs(stage: Stage, coil: Spot): Drawable[] {
  return Array.from({ length: COIL.arcs }, (_, index) => {
    const seed = crackleOf(stage) * COIL.arcs + index;
    const tip = {
      ...pointAt(coil, 360 * scatter(seed, 100), COIL.metres),
      z: coil.z + COIL.metres * (1.6 * scatter(seed, 101) - 0.8),
    };
    return placeArc(stage, [coil, tip], seed, 0.9);
  }).flat();
}
