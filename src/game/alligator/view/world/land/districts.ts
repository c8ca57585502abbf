// A town's plan: the plots that are built on, in blocks, and the blocks in districts.
import type { Object3D, Vector3 } from 'three';
import type { Chart } from '../../../chart/chart';
import { elevationAt } from '../../../chart/depth';
import { vectorOf } from '../frame';
import type { Country } from './country';
import { type Plot, plotsIn, squaresWithin } from './patches';

const BLOCK = { metres: 150, cells: 6, jitter: 0.3 };
/** Behind this strip along the water, only a share of the plots is built on. */
export const WATERFRONT = { metres: 70, inlandShare: 0.1 };
/** From afar the blocks of a square this wide are drawn as one. */
const DISTRICT_METRES = 600;

/** Each mesh is built when first needed. */
export interface Block {
  centre: Vector3;
  plots: Plot[];
  far?: Object3D;
  near?: Object3D;
}

interface District extends Block {
  blocks: Block[];
}

export function placeOf(chart: Chart, plot: Plot): Vector3 {
  return vectorOf(plot, elevationAt(chart, plot));
}

export function blocksOf(country: Country): Block[] {
  const isBuiltOn = (plot: Plot) =>
    country.coverAt(plot) === 'town' &&
    (plot.luck(1) < WATERFRONT.inlandShare || country.hasWaterWithin(plot, WATERFRONT.metres));
  const squares = country.towns.flatMap(({ at, radiusMetres }) =>
    squaresWithin(vectorOf(at, 0), radiusMetres, BLOCK.metres),
  );
  // Neighbouring towns overlap.
  const distinct = new Map(squares.map((square) => [`${square.x} ${square.y}`, square]));
  return [...distinct.values()]
    .map((square) => plotsIn(square, BLOCK.cells, BLOCK.jitter).filter(isBuiltOn))
    .filter((plots) => plots.length > 0)
    .map((plots) => ({
      centre: placeOf(country.chart, plots[Math.floor(plots.length / 2)]),
      plots,
    }));
}

export function inDistricts(blocks: readonly Block[]): District[] {
  const districts = new Map<string, District>();
  for (const block of blocks) {
    const { centre, plots } = block;
    const name = [centre.x, centre.z].map((metres) => Math.floor(metres / DISTRICT_METRES)).join();
    const district = districts.get(name) ?? { centre, plots: [], blocks: [] };
    district.plots.push(...plots);
    district.blocks.push(block);
    districts.set(name, district);
  }
  return [...districts.values()];
}
