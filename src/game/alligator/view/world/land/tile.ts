// One square of the ground, as a coloured mesh.
import { BufferGeometry, type Color, Float32BufferAttribute, Vector3 } from 'three';
import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/maths';
import { elevationAt } from '../../../chart/depth';
import { shown } from '../air/light';
import { noiseAt } from '../noise';
import { type Country, type Cover, isRiver } from './country';
import type { Square } from './patches';

const CELLS = 8;
/** Quads are ranked by their highest corner, in these steps down from the highest tide. */
const RANKS = { topMetres: 1.5, stepMetres: 0.25, count: 16 };
/** A skirt hangs round the edge, to close the cracks beside a coarser neighbour. */
const SKIRT_METRES = 3;
const PATCH_METRES = 110;
const CLAY = { colour: 0xa87a4e, fromSlope: 0.22, fullSlope: 0.5 };

/** Each cover varies between two colours. */
const COLOURS: Record<Cover, readonly [number, number]> = {
  bed: [0x756a50, 0xa89a74],
  beach: [0xcdb98c, 0xe2d2a6],
  marsh: [0x66733a, 0x969450],
  field: [0x5a7c38, 0xa3a254],
  wood: [0x2c4224, 0x45592c],
  town: [0x6e7a44, 0x94855e],
};
const RIVER_BANK = [0x6e5e40, 0x86784e] as const;
const WINTER_GRASS = 0x948454;

export interface Tile {
  geometry: BufferGeometry;
  highest: number;
  /** How many of the first indices hold all the ground above an elevation. */
  indicesAbove: (elevation: number) => number;
}

function rankOf(elevation: number): number {
  return clamp(Math.ceil((RANKS.topMetres - elevation) / RANKS.stepMetres), 0, RANKS.count - 1);
}

function colourAt(country: Country, point: Point, slope: number): Color {
  const cover = country.coverAt(point);
  const [one, other] = cover === 'beach' && isRiver(country.chart) ? RIVER_BANK : COLOURS[cover];
  const patch = noiseAt(point.x / PATCH_METRES, point.y / PATCH_METRES, 3);
  const colour = shown(one).lerp(shown(other), clamp(2 * patch - 0.5, 0, 1));
  if (cover === 'bed') {
    return colour;
  }
  if (country.isWinter && cover !== 'beach') {
    colour.lerp(shown(WINTER_GRASS), 0.4);
  }
  const bare = clamp((slope - CLAY.fromSlope) / (CLAY.fullSlope - CLAY.fromSlope), 0, 1);
  return colour.lerp(shown(CLAY.colour), bare);
}

export function buildTile(country: Country, square: Square): Tile {
  const cell = square.size / CELLS;
  const side = CELLS + 3;
  const heightAt = (x: number, y: number) => elevationAt(country.chart, { x, y });
  const positions: number[] = [];
  const normals: number[] = [];
  const colours: number[] = [];
  const heights: number[] = [];
  for (let vertex = 0; vertex < side * side; vertex++) {
    const column = (vertex % side) - 1;
    const row = Math.floor(vertex / side) - 1;
    const east = clamp(column, 0, CELLS) * cell;
    const south = clamp(row, 0, CELLS) * cell;
    const [x, y] = [square.x + east, square.y + south];
    const isSkirt = Math.min(column, row) < 0 || Math.max(column, row) > CELLS;
    const normal = new Vector3(
      heightAt(x - cell, y) - heightAt(x + cell, y),
      2 * cell,
      heightAt(x, y - cell) - heightAt(x, y + cell),
    ).normalize();
    heights.push(heightAt(x, y));
    positions.push(east, heights[vertex] - (isSkirt ? SKIRT_METRES : 0), south);
    normals.push(...normal);
    colours.push(...colourAt(country, { x, y }, Math.hypot(normal.x, normal.z)));
  }
  const ranks = Array.from({ length: RANKS.count }, (): number[] => []);
  for (let corner = 0; corner < side * (side - 1); corner++) {
    if (corner % side === side - 1) {
      continue;
    }
    const quad = [corner, corner + side, corner + 1, corner + 1, corner + side, corner + side + 1];
    ranks[rankOf(Math.max(...quad.map((vertex) => heights[vertex])))].push(...quad);
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 3))
    .setIndex(ranks.flat());
  let count = 0;
  const counts = ranks.map((rank) => (count += rank.length));
  return {
    geometry,
    highest: Math.max(...heights),
    indicesAbove: (elevation) => counts[rankOf(elevation)],
  };
}
