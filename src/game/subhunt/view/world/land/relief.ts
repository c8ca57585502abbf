// The chart's land as a finer, lit height field, worked out once for a mission.
import { type Chart, distanceField, TILE_METRES } from '../../../sim/chart';
import { RADIANS } from '../camera';
import type { Climate } from '../weather/climates';
import { dimmed, mix, pack, type Rgb, rgb, smoothstep } from '../pixels/colour';
import type { Light } from '../weather/light';
import { lazyTile, sample } from '../pixels/tiles';

export interface Relief {
  /** In cells. */
  width: number;
  height: number;
  cellsPerTile: number;
  /** Above the sea; negative off the shore. */
  metres: Float32Array;
  colours: Int32Array;
  /** From 0, bare, to 255, forest. */
  trees: Uint8Array;
  /** For each tile, the highest ground in it or next to it. */
  ceilings: Float32Array;
  /** How dark the grain's shadows are, from 0 to 255, with the two flags below in its lowest bits. */
  surfaces: Uint8Array;
}

export const FACES_EAST = 1;
export const IS_WOOD = 2;

const MOST_CELLS = 1_100_000;
const ridgeTile = lazyTile({ seed: 19, bits: 8, cycles: [2, 48], falloff: 0.8, waveCount: 90 });

/** Far inland the hills rise on beyond the chart's highest class. */
const MOUNTAIN = { fromTiles: 9, metresPerTile: 3.2, mostMetres: 90 };
/** The land sinks away towards the chart's edge, so that it does not end in a wall. */
const EDGE_TILES = 16;

const SURF = rgb(0xf4f8f8);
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
    colours: new Int32Array(width * height).fill(pack(...lit(SURF, light, 0.6))),
    trees: new Uint8Array(width * height),
    ceilings: new Float32Array(chart.elevation.length),
    surfaces: new Uint8Array(width * height),
  };
  raise(relief, chart, light.climate);
  findCeilings(relief, chart);
  paint(relief, light);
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

function lit(ground: Rgb, { ambient, direct }: Light, sunshine: number): Rgb {
  return [
    (ground[0] * (ambient[0] + direct[0] * sunshine)) / 255,
    (ground[1] * (ambient[1] + direct[1] * sunshine)) / 255,
    (ground[2] * (ambient[2] + direct[2] * sunshine)) / 255,
  ];
}

function paint(
  { width, height, cellsPerTile, metres, colours, trees, surfaces }: Relief,
  light: Light,
): void {
  const cellMetres = TILE_METRES / cellsPerTile;
  const ridges = ridgeTile();
  const { ground, woodedness, bareSlope, cliffMetres } = light.climate;
  // A sun on the horizon would leave all level ground black, so the land is lit from a little higher.
  const elevation = Math.max(20, light.sun.elevationDegrees) * RADIANS;
  const sunEast = Math.sin(light.sun.bearing * RADIANS) * Math.cos(elevation);
  const sunSouth = -Math.cos(light.sun.bearing * RADIANS) * Math.cos(elevation);
  for (let cell = width; cell < width * (height - 1); cell++) {
    const above = metres[cell];
    if (above <= 0) {
      continue;
    }
    const slopeEast = (metres[cell + 1] - metres[cell - 1]) / (2 * cellMetres);
    const slopeSouth = (metres[cell + width] - metres[cell - width]) / (2 * cellMetres);
    const steepness = Math.sqrt(slopeEast * slopeEast + slopeSouth * slopeSouth);
    const facing =
      (Math.sin(elevation) - slopeEast * sunEast - slopeSouth * sunSouth) /
      Math.sqrt(1 + steepness * steepness);
    const patch = sample(
      ridges,
      (cell % width) * cellMetres * 0.13 + 90,
      (cell / width) * cellMetres * 0.13,
    );

    const isIce = above < 1.25 * cliffMetres;
    const steep = smoothstep(
      bareSlope - 0.12,
      bareSlope + 0.2,
      steepness + above / 900 + patch * 0.1,
    );
    const wooded =
      woodedness === 0 ? 0 : smoothstep(-0.3, 0.3, patch - above / 200 + 5 * (woodedness - 0.5));
    const forest = smoothstep(2.4, 5, above) * wooded * (1 - steep);
    const shore = mix(SURF, ground.beach, smoothstep(0.1, 0.5, above));
    const soil = mix(mix(shore, ground.meadow, smoothstep(2.2, 3.6, above)), ground.wood, forest);
    const colour = mix(soil, isIce ? ground.beach : ground.rock, steep);

    // Against the sun a hill would be one flat shadow, so the sky lights it from one side, and its spurs more than its gullies.
    const side =
      (slopeEast * sunSouth - slopeSouth * sunEast) / Math.sqrt(1 + steepness * steepness);
    const around =
      (metres[cell - 1] + metres[cell + 1] + metres[cell - width] + metres[cell + width]) / 4;
    const openness =
      1.14 + 0.26 * side + Math.max(-0.2, Math.min(0.12, (0.8 * (above - around)) / cellMetres));
    colours[cell] = pack(...dimmed(lit(colour, light, Math.max(0, facing) + 0.08), openness));
    trees[cell] = forest * 255;
    const contrast =
      36 + 40 * smoothstep(2, 5, above) + 150 * Math.max(forest, steep * (isIce ? 0.45 : 1.15));
    const flags =
      (Math.abs(slopeEast) > Math.abs(slopeSouth) ? FACES_EAST : 0) | (forest > 0.4 ? IS_WOOD : 0);
    surfaces[cell] = (contrast & ~(FACES_EAST | IS_WOOD)) | flags;
  }
}
