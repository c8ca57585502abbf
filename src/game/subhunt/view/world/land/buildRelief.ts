// Raises hills, gullies and cliffs on the chart's land, once for a mission.
import { smoothstep } from '../../../../core/maths';
import { type Chart, distanceField } from '../../../sim/chart';
import { sample } from '../pixels/tiles';
import type { Climate } from '../weather/climates';
import type { Light } from '../weather/light';
import { paintRelief } from './paintRelief';
import { type Relief, ridgeTile } from './relief';

const MOST_CELLS = 1_100_000;
/** Far inland the hills rise on beyond the chart's highest class. */
const MOUNTAIN = { fromTiles: 9, metresPerTile: 3.2, mostMetres: 90 };
/** The land sinks away towards the chart's edge, so that it does not end in a wall. */
const EDGE_TILES = 16;

/** Ice cliffs reach their full height where a beach would have reached this. */
const CLIFF_FOOT_METRES = 1.1;

export function buildRelief(chart: Chart, light: Light): Relief {
  const cellsPerTile = Math.max(
    1,
    Math.min(4, Math.floor(Math.sqrt(MOST_CELLS / chart.elevation.length))),
  );
  const width = chart.width * cellsPerTile;
  const height = chart.height * cellsPerTile;
  const relief: Relief = {
    width,
    height,
    cellsPerTile,
    metres: new Float32Array(width * height).fill(-2),
    colours: new Int32Array(width * height),
    trees: new Uint8Array(width * height),
    ceilings: new Float32Array(chart.elevation.length),
    surfaces: new Uint8Array(width * height),
  };
  raise(relief, chart, light.climate);
  findCeilings(relief, chart);
  paintRelief(relief, light);
  return relief;
}

/** Each tile's height, with the steps between the chart's classes smoothed away. */
function tileHeights({ width, height, elevation }: Chart): Float32Array {
  const inland = distanceField(width, height, (tile) => elevation[tile] < 0);
  const stepped = Float32Array.from(elevation, (metres, tile) => {
    const [column, row] = [tile % width, Math.floor(tile / width)];
    const toEdge = Math.min(column, row, width - 1 - column, height - 1 - row);
    const mountain = Math.min(
      MOUNTAIN.mostMetres,
      Math.max(0, inland[tile] - MOUNTAIN.fromTiles) * MOUNTAIN.metresPerTile,
    );
    return metres < 0 ? 0 : 2 + (metres - 2 + mountain) * smoothstep(0, EDGE_TILES, toEdge);
  });
  return stepped.map((metres, tile) => {
    const radius = Math.min(2, inland[tile] - 1);
    let sum = 0;
    for (let down = -radius; down <= radius; down++) {
      for (let across = -radius; across <= radius; across++) {
        sum += stepped[tile + down * width + across] ?? metres;
      }
    }
    return radius < 0 ? -2 : sum / (2 * radius + 1) ** 2;
  });
}

function raise(relief: Relief, chart: Chart, { ruggedness, cliffMetres }: Climate): void {
  const { cellsPerTile } = relief;
  const tiles = tileHeights(chart);
  const ridges = ridgeTile();
  for (let row = 0; row < relief.height; row++) {
    const y = Math.min(chart.height - 1.001, Math.max(0, row / cellsPerTile - 0.5));
    for (let column = 0; column < relief.width; column++) {
      const x = Math.min(chart.width - 1.001, Math.max(0, column / cellsPerTile - 0.5));
      const tile = Math.floor(y) * chart.width + Math.floor(x);
      if (chart.clearance[tile] > 1) {
        continue;
      }
      const upper = tiles[tile] + (tiles[tile + 1] - tiles[tile]) * (x % 1);
      const lower =
        tiles[tile + chart.width] +
        (tiles[tile + chart.width + 1] - tiles[tile + chart.width]) * (x % 1);
      const smooth = upper + (lower - upper) * (y % 1);
      const gullies = Math.abs(sample(ridges, x * 1.7, y * 1.7));
      const crags = sample(ridges, x * 7.3 + 40, y * 7.3);
      const roughness = smoothstep(2, 30, smooth);
      const cliff =
        cliffMetres *
        smoothstep(0, CLIFF_FOOT_METRES, smooth) *
        smoothstep(-1.1, -0.4, sample(ridges, x * 0.9, y * 0.9 + 60));
      const spurs = Math.abs(sample(ridges, x * 3.9 + 110, y * 3.9));
      const cutting = roughness * ruggedness * (0.13 - 0.14 * Math.min(2, gullies) - 0.04 * spurs);
      const metres =
        smooth * (1 + cutting) + crags * (0.25 + 1.8 * roughness) + cliff * (1 - roughness);
      relief.metres[row * relief.width + column] = metres;
    }
  }
}

function findCeilings({ width, cellsPerTile, metres, ceilings }: Relief, chart: Chart): void {
  const highest = new Float32Array(ceilings.length);
  metres.forEach((above, cell) => {
    const tile =
      Math.floor(cell / width / cellsPerTile) * chart.width +
      Math.floor((cell % width) / cellsPerTile);
    highest[tile] = Math.max(highest[tile], above);
  });
  const neighbours = [-chart.width, 0, chart.width].flatMap((row) => [row - 1, row, row + 1]);
  for (let tile = 0; tile < ceilings.length; tile++) {
    for (const offset of neighbours) {
      ceilings[tile] = Math.max(ceilings[tile], highest[tile + offset] ?? 0);
    }
  }
}
