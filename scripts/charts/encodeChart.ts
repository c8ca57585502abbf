import { deflateSync, strToU8 } from 'fflate';
import { enlarge, knotCount } from '../../src/game/alligator/chart/enlarge';
import {
  BODY_OFFSET,
  CHECKSUM_OFFSET,
  checksumOf,
  FORMAT_NAME,
  FORMAT_VERSION,
  type Packing,
  predictKnot,
  VERSION_OFFSET,
} from '../../src/game/alligator/chart/format';
import type { Grid } from '../../src/game/alligator/chart/grid';
import { LAYERS, type Layers } from '../../src/game/alligator/chart/layers';
import { type PlaceId, PLACES } from '../../src/game/alligator/chart/places';
import type { Bounds } from '../../src/game/alligator/chart/projection';

type Precision = Pick<Packing, 'stride' | 'knotStep' | 'correctionStep'>;

const FLOOD = { stride: 4, knotStep: 0.005, correctionStep: 0.02 };
const RIVER = { stride: 4, knotStep: 0.002, correctionStep: 0.008 };

const PRECISIONS: Record<keyof Layers, Precision> = {
  elevation: { stride: 5, knotStep: 0.02, correctionStep: 0.05 },
  reconstruction: { stride: 1, knotStep: 0.1, correctionStep: 1 },
  floodEast: FLOOD,
  floodSouth: FLOOD,
  riverEast: RIVER,
  riverSouth: RIVER,
  lag: { stride: 1, knotStep: 10, correctionStep: 100 },
};

/** An elevation needs no correction if it is right to this share of its height or depth. */
const TOLERATED_SHARE = { land: 0.05, water: 0.004 };

function writeNumber(bytes: number[], value: number): void {
  let zigzag = (value << 1) ^ (value >> 31);
  while (zigzag >= 0x80) {
    bytes.push((zigzag & 0x7f) | 0x80);
    zigzag >>>= 7;
  }
  bytes.push(zigzag);
}

function writeGrid(
  bytes: number[],
  grid: Grid,
  precision: Precision,
  toleranceOf: (value: number) => number,
): void {
  const { columns, rows, values } = grid;
  const { stride, knotStep, correctionStep } = precision;
  const width = knotCount(columns, stride);
  const knots = new Int32Array(width * knotCount(rows, stride));
  for (let index = 0; index < knots.length; index++) {
    const column = Math.min((index % width) * stride, columns - 1);
    const row = Math.min(Math.floor(index / width) * stride, rows - 1);
    knots[index] = Math.round(values[row * columns + column] / knotStep);
    writeNumber(bytes, knots[index] - predictKnot(knots, index, width));
  }
  const smooth = enlarge(Float32Array.from(knots), grid, stride);
  values.forEach((value, cell) => {
    const miss = value - smooth[cell] * knotStep;
    writeNumber(bytes, Math.abs(miss) < toleranceOf(value) ? 0 : Math.round(miss / correctionStep));
  });
}

export function sealBody(body: Uint8Array): Uint8Array {
  const packed = deflateSync(body, { level: 9, mem: 12 });
  const bytes = new Uint8Array(BODY_OFFSET + packed.length);
  bytes.set(strToU8(FORMAT_NAME));
  bytes[VERSION_OFFSET] = FORMAT_VERSION;
  new DataView(bytes.buffer).setUint32(CHECKSUM_OFFSET, checksumOf(packed));
  bytes.set(packed, BODY_OFFSET);
  return bytes;
}

export function encodeChart(place: PlaceId, bounds: Bounds, layers: Layers): Uint8Array {
  const packings = LAYERS.map((name) => {
    const { columns, rows, cellMetres } = layers[name];
    return [name, { columns, rows, cellMetres, ...PRECISIONS[name] }];
  });
  const header = JSON.stringify({ place, bounds, layers: Object.fromEntries(packings) });
  const body = [...strToU8(`${header}\n`)];
  const elevationTolerance = (metres: number): number => {
    const height = metres - PLACES[place].highWaterMetres;
    return Math.max(height * TOLERATED_SHARE.land, -height * TOLERATED_SHARE.water);
  };
  for (const name of LAYERS) {
    writeGrid(
      body,
      layers[name],
      PRECISIONS[name],
      name === 'elevation' ? elevationTolerance : () => 0,
    );
  }
  return sealBody(Uint8Array.from(body));
}
