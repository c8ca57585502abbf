import { MathUtils } from 'three';
import { type Pair, spread } from './model';

/** Degrees run anticlockwise from the right. */
function arc(centre: Pair, radius: number, [from, to]: Pair = [0, 345]): Pair[] {
  return spread(from, to, 24).map((degrees) => {
    const angle = MathUtils.degToRad(degrees);
    return [centre[0] + radius * Math.cos(angle), centre[1] + radius * Math.sin(angle)];
  });
}

/** Reads an outline written as in SVG's `points`. */
function polygon(points: string): Pair[] {
  return points.split(' ').map((point) => {
    const [x, y] = point.split(',').map(Number);
    return [x, y];
  });
}

export const DROP: Pair[][] = [[[0, 0.98], ...arc([0, -0.3], 0.6, [150, 390])]];

export const BOLT = [polygon('0.35,1 -0.6,-0.15 -0.08,-0.15 -0.35,-1 0.6,0.2 0.08,0.2')];

export const BUBBLES = [arc([-0.28, -0.3], 0.5), arc([0.46, 0.26], 0.34), arc([-0.14, 0.64], 0.24)];

export const SPANNER = [
  [...arc([0.42, 0.42], 0.5, [80, 370]), ...polygon('0.45,0.2 0.2,0.45')],
  polygon('0.3,0.02 0.02,0.3 -0.72,-0.44 -0.44,-0.72'),
  arc([-0.58, -0.58], 0.25),
];

export const STAR = [
  polygon('0,1.02 -0.25,0.25 -1.02,0 -0.25,-0.25 0,-1.02 0.25,-0.25 1.02,0 0.25,0.25'),
  ...[45, 135, 225, 315].map((degrees) => arc(arc([0, 0], 0.76, [degrees, degrees])[0], 0.12)),
];

export const TORPEDO = [
  [...arc([0.5, 0.5], 0.27, [-45, 135]), ...polygon('-0.48,-0.1 -0.66,-0.66 -0.1,-0.48')],
  polygon('-0.35,-0.35 -0.75,-0.24 -0.95,-0.45 -0.45,-0.95 -0.24,-0.75'),
];
