import type { Box, Point } from '../../../core/geometry';
import { between, chance, createRandom, type Random } from '../../../core/random';
import { faded, shade, shine } from './palette';
import {
  fillCircle,
  fillPolygon,
  moved,
  outwards,
  polar,
  strokeLine,
  traceBox,
  type Context,
} from './shapes';

const RAY_COUNT = 15;
/** Where the rings of cracks lie, as shares of the pane's diagonal. */
const RINGS = [0.006, 0.018, 0.036, 0.065, 0.11, 0.18, 0.28, 0.42, 0.62, 0.9];
const FROST = '#e4f4f6';

function growRay(random: Random, impact: Point, degrees: number, diagonal: number): Point[] {
  const rings = RINGS.slice(0, Math.floor(between(random, 5, RINGS.length + 2)));
  let direction = degrees;
  return rings.map((share) => {
    direction += between(random, -4, 4);
    return polar(impact, direction, share * diagonal * between(random, 0.8, 1.2));
  });
}

/** A dark line beside a bright one: the two faces of a break. */
function paintCrack(context: Context, random: Random, ends: [Point, Point], width: number): void {
  const [from, to] = ends;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const kink = polar(middle, between(random, 0, 360), length * 0.05);
  const line = [from, kink, to];
  const shadow = line.map((point) => moved(point, { x: width * 0.7, y: width * 0.9 }));
  fillPolygon(context, line, faded(FROST, between(random, 0.04, 0.26)));
  strokeLine(context, shadow, { colour: shade(0.45), width });
  strokeLine(context, line, { colour: faded(FROST, between(random, 0.5, 0.95)), width });
}

/** Glass struck at one point, off centre so that the middle can still be used. Slow: cache it. */
export function drawCracks(context: Context, box: Box, seed: number): void {
  const random = createRandom(seed);
  const diagonal = Math.hypot(box.width, box.height);
  const weight = Math.max(0.75, diagonal / 800);
  const side = chance(random, 0.5) ? 1 : -1;
  const impact = {
    x: box.x + box.width * (0.5 + side * between(random, 0.2, 0.32)),
    y: box.y + box.height * between(random, 0.22, 0.42),
  };
  const rays = Array.from({ length: RAY_COUNT }, (_, index) => {
    const degrees = ((index + between(random, -0.35, 0.35)) * 360) / RAY_COUNT;
    return growRay(random, impact, degrees, diagonal);
  });

  context.save();
  traceBox(context, box);
  context.clip();
  context.lineCap = 'round';
  rays.forEach((ray, index) => {
    const neighbour = rays[(index + 1) % RAY_COUNT];
    for (let ring = 1; ring < ray.length; ring++) {
      const width = weight * (1.25 - ring / RINGS.length);
      paintCrack(context, random, [ray[ring - 1], ray[ring]], width);
      if (ring < neighbour.length && chance(random, 1.2 - ring * 0.19)) {
        const shard = [ray[ring - 1], ray[ring], neighbour[ring], neighbour[ring - 1]];
        const tilt = between(random, -0.16, 0.2);
        fillPolygon(context, shard, tilt > 0 ? shine(tilt) : shade(-tilt));
        paintCrack(context, random, [ray[ring], neighbour[ring]], width * 0.7);
      }
    }
  });
  const bruise = { ...impact, radius: diagonal * 0.035 };
  const powder = { 0: faded(FROST, 0.85), 0.35: faded(FROST, 0.35), 1: faded(FROST, 0) };
  fillCircle(context, bruise, outwards(context, bruise, powder));
  context.restore();
}
