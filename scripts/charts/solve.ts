/**
 * A symmetric system in which each unknown is tied to at most two earlier ones, as a grid's cell
 * is to its western and northern neighbours. A missing tie has the weight 0.
 */
export interface Network {
  diagonal: Float64Array;
  west: Int32Array;
  westWeight: Float64Array;
  north: Int32Array;
  northWeight: Float64Array;
}

const TOLERANCE = 1e-7;
const MOST_ITERATIONS = 20_000;

/** How much of the fill-in that the factorisation drops is put back on the diagonal. */
const COMPENSATION = 0.97;

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) {
    sum += one[index] * other[index];
  }
  return sum;
}

function multiply(network: Network, vector: Float64Array, product: Float64Array): void {
  const { diagonal, west, westWeight, north, northWeight } = network;
  for (let index = 0; index < vector.length; index++) {
    product[index] =
      diagonal[index] * vector[index] -
      westWeight[index] * vector[west[index]] -
      northWeight[index] * vector[north[index]];
    product[west[index]] -= westWeight[index] * vector[index];
    product[north[index]] -= northWeight[index] * vector[index];
  }
}

/** The pivots of a modified incomplete Cholesky factorisation. */
function pivotsOf({ diagonal, west, westWeight, north, northWeight }: Network): Float64Array {
  const onward = new Float64Array(diagonal.length);
  for (let index = 0; index < diagonal.length; index++) {
    onward[west[index]] += westWeight[index];
    onward[north[index]] += northWeight[index];
  }
  const pivots = diagonal.slice();
  const loss = (earlier: number, weight: number): number =>
    (weight * (weight + COMPENSATION * (onward[earlier] - weight))) / pivots[earlier];
  for (let index = 0; index < diagonal.length; index++) {
    pivots[index] -= loss(west[index], westWeight[index]) + loss(north[index], northWeight[index]);
    // The last cell of a dead end is left with a pivot near 0.
    pivots[index] = Math.max(pivots[index], diagonal[index] / 4);
  }
  return pivots;
}

function precondition(
  network: Network,
  pivots: Float64Array,
  residual: Float64Array,
  result: Float64Array,
): void {
  const { west, westWeight, north, northWeight } = network;
  for (let index = 0; index < residual.length; index++) {
    const pull =
      westWeight[index] * result[west[index]] + northWeight[index] * result[north[index]];
    result[index] = (residual[index] + pull) / pivots[index];
  }
  for (let index = residual.length - 1; index >= 0; index--) {
    result[west[index]] += (westWeight[index] * result[index]) / pivots[west[index]];
    result[north[index]] += (northWeight[index] * result[index]) / pivots[north[index]];
  }
}

/** By preconditioned conjugate gradients. */
export function solve(network: Network, load: Float64Array): Float64Array {
  const pivots = pivotsOf(network);
  const [solution, eased, direction, product] = [0, 1, 2, 3].map(
    () => new Float64Array(load.length),
  );
  const residual = load.slice();
  const goal = TOLERANCE ** 2 * dot(load, load);
  let lastFit = Infinity;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    if (dot(residual, residual) <= goal) {
      return solution;
    }
    precondition(network, pivots, residual, eased);
    const fit = dot(residual, eased);
    for (let index = 0; index < load.length; index++) {
      direction[index] = eased[index] + (fit / lastFit) * direction[index];
    }
    multiply(network, direction, product);
    const step = fit / dot(direction, product);
    for (let index = 0; index < load.length; index++) {
      solution[index] += step * direction[index];
      residual[index] -= step * product[index];
    }
    lastFit = fit;
  }
  throw new Error('The flow did not converge.');
}
