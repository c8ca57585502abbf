// Water runs down the slope of its surface against friction, and none is made or lost. That is one
// linear equation on the wet cells, so any flow is a sum of the few patterns that are solved here.
import { createGrid, type Grid } from '../../src/game/alligator/chart/grid';
import { type PlaceId, PLACES } from '../../src/game/alligator/chart/places';
import type { Sheet } from './design';
import { cellsOfOpening, type Frame } from './frame';
import { coarsen, gridOf, reachable } from './raster';
import { type Network, solve } from './solve';

/** By Chézy's law, the flow down a given slope grows with this power of the depth. */
const DEPTH_POWER = 1.5;

/** Flats that are dry at half tide still fill and drain. */
const LEAST_DEPTH_METRES = 0.2;

/** Metres a second. */
export interface Flow {
  east: Grid;
  south: Grid;
}

export interface Patterns {
  /** The flow that raises all the chart's own water by a metre a second. */
  filling: Flow;
  /** For each gate, the flow of a cubic metre a second from the sea and out through it. */
  gates: Flow[];
}

interface Basin {
  frame: Frame;
  /** Metres at half tide. */
  depths: Float32Array;
  /** The share of each cell that is under water at high tide. */
  wetShares: Float32Array;
  /** The cells that the sea reaches, in order, and each cell's place among them or -1. */
  cells: number[];
  unknowns: Int32Array;
  seaCells: number[];
}

function basinOf(place: PlaceId, sheet: Sheet, fine: Frame, elevation: Grid): Basin {
  const { meanLevelMetres, highWaterMetres } = PLACES[place];
  const meanOverWet = (valueOf: (metres: number) => number): Grid => {
    const values = elevation.values.map((metres) =>
      metres < highWaterMetres ? valueOf(metres) : 0,
    );
    return coarsen({ ...elevation, values }, sheet.flowCellMetres);
  };
  const { values: depths, ...shape } = meanOverWet((metres) =>
    Math.max(LEAST_DEPTH_METRES, meanLevelMetres - metres),
  );
  const frame = { ...fine, ...shape };
  const seaCells = sheet.sea
    .flatMap((opening) => cellsOfOpening(frame, opening))
    .filter((cell) => depths[cell] > 0);
  const reached = reachable(frame, seaCells, (cell) => depths[cell] > 0);
  const cells = [...reached.keys()].filter((cell) => reached[cell]);
  const unknowns = new Int32Array(depths.length).fill(-1);
  cells.forEach((cell, index) => {
    unknowns[cell] = index;
  });
  return { frame, depths, wetShares: meanOverWet(() => 1).values, cells, unknowns, seaCells };
}

function conductance({ depths }: Basin, cell: number): number {
  return depths[cell] ** DEPTH_POWER;
}

function networkOf(basin: Basin): Network {
  const { frame, cells, unknowns, seaCells } = basin;
  const diagonal = new Float64Array(cells.length);
  const tie = (neighbourOf: (cell: number) => number): [Int32Array, Float64Array] => {
    const earlier = Int32Array.from(cells.keys());
    const weights = new Float64Array(cells.length);
    cells.forEach((cell, index) => {
      const neighbour = neighbourOf(cell);
      if (neighbour >= 0 && unknowns[neighbour] >= 0) {
        earlier[index] = unknowns[neighbour];
        weights[index] = 2 / (1 / conductance(basin, cell) + 1 / conductance(basin, neighbour));
        diagonal[index] += weights[index];
        diagonal[earlier[index]] += weights[index];
      }
    });
    return [earlier, weights];
  };
  const [west, westWeight] = tie((cell) => (cell % frame.columns > 0 ? cell - 1 : -1));
  const [north, northWeight] = tie((cell) => cell - frame.columns);
  // The sea stands at level 0, half a cell beyond the centre.
  for (const cell of seaCells) {
    diagonal[unknowns[cell]] += 2 * conductance(basin, cell);
  }
  return { diagonal, west, westWeight, north, northWeight };
}

/** The flow that feeds these withdrawals, in cubic metres a second from each wet cell. */
function flowFeeding(basin: Basin, network: Network, withdrawals: Float64Array): Flow {
  const { frame, cells, depths } = basin;
  const { columns, rows, cellMetres } = frame;
  const drawdown = solve(network, withdrawals);
  const component = (
    earlier: Int32Array,
    weights: Float64Array,
    isOnFrame: (cell: number) => boolean,
  ): Grid => {
    const { values: sums } = createGrid(frame);
    cells.forEach((cell, index) => {
      const flux = weights[index] * (drawdown[index] - drawdown[earlier[index]]);
      sums[cell] += flux;
      sums[cells[earlier[index]]] += flux;
    });
    return gridOf(frame, (cell) => {
      const faces = isOnFrame(cell) ? 1 : 2;
      return depths[cell] > 0 ? sums[cell] / (faces * depths[cell] * cellMetres) : 0;
    });
  };
  return {
    east: component(network.west, network.westWeight, (cell) => (cell + 1) % columns <= 1),
    south: component(
      network.north,
      network.northWeight,
      (cell) => cell < columns || cell >= columns * (rows - 1),
    ),
  };
}

export function solvePatterns(
  place: PlaceId,
  sheet: Sheet,
  frame: Frame,
  elevation: Grid,
): Patterns {
  const basin = basinOf(place, sheet, frame, elevation);
  const { cells, unknowns, wetShares } = basin;
  const network = networkOf(basin);
  const areas = Float64Array.from(cells, (cell) => wetShares[cell] * sheet.flowCellMetres ** 2);
  const gates = Object.entries(sheet.gates).map(([name, gate]) => {
    const mouth = cellsOfOpening(basin.frame, gate).filter((cell) => unknowns[cell] >= 0);
    if (mouth.length === 0) {
      throw new Error(`No water leads from the sea to the gate ${name} of ${place}.`);
    }
    const total = mouth.reduce((sum, cell) => sum + conductance(basin, cell), 0);
    const withdrawals = new Float64Array(cells.length);
    for (const cell of mouth) {
      withdrawals[unknowns[cell]] = conductance(basin, cell) / total;
    }
    return flowFeeding(basin, network, withdrawals);
  });
  return { filling: flowFeeding(basin, network, areas), gates };
}

export function mixFlows(flows: readonly Flow[], amounts: readonly number[]): Flow {
  const mix = (axis: keyof Flow): Grid =>
    gridOf(flows[0][axis], (cell) =>
      flows.reduce((sum, flow, index) => sum + flow[axis].values[cell] * amounts[index], 0),
    );
  return { east: mix('east'), south: mix('south') };
}
