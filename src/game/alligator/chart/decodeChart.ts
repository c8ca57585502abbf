import { inflateSync, strFromU8 } from 'fflate';
import { checkShape, readJson } from '../../core/envelope';
import { InputError } from '../../core/inputError';
import type { Chart } from './chart';
import { enlarge, knotCount } from './enlarge';
import {
  BODY_OFFSET,
  CHECKSUM_OFFSET,
  checksumOf,
  FORMAT_NAME,
  FORMAT_VERSION,
  headerSchema,
  type Packing,
  predictKnot,
  VERSION_OFFSET,
} from './format';
import type { Grid } from './grid';
import type { Layers } from './layers';
import { PLACES } from './places';
import { projectionOf } from './projection';
import { traceShore } from './traceShore';

const LINE_FEED = 10;

function unpackBody(bytes: Uint8Array): Uint8Array {
  if (strFromU8(bytes.subarray(0, VERSION_OFFSET)) !== FORMAT_NAME) {
    throw new InputError('wrongFormat', { format: FORMAT_NAME });
  }
  if (bytes[VERSION_OFFSET] > FORMAT_VERSION) {
    throw new InputError('newerFormat', { version: bytes[VERSION_OFFSET], known: FORMAT_VERSION });
  }
  const body = bytes.subarray(BODY_OFFSET);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (body.length === 0 || view.getUint32(CHECKSUM_OFFSET) !== checksumOf(body)) {
    throw new InputError('damaged', { field: 'checksum' });
  }
  try {
    return inflateSync(body);
  } catch {
    throw new InputError('damaged', { field: 'body' });
  }
}

/** Reads signed whole numbers: zigzag coded, seven bits to a byte, the lowest first. */
function numberReader(bytes: Uint8Array): () => number {
  let offset = 0;
  return () => {
    let zigzag = 0;
    for (let shift = 0; offset < bytes.length; shift += 7) {
      const byte = bytes[offset++];
      zigzag |= (byte & 0x7f) << shift;
      if (byte < 0x80) {
        return (zigzag >>> 1) ^ -(zigzag & 1);
      }
    }
    throw new InputError('damaged', { field: 'layers' });
  };
}

function readGrid(packing: Packing, readNumber: () => number): Grid {
  const { columns, rows, cellMetres, stride, knotStep, correctionStep } = packing;
  const width = knotCount(columns, stride);
  const knots = new Int32Array(width * knotCount(rows, stride));
  for (let index = 0; index < knots.length; index++) {
    knots[index] = predictKnot(knots, index, width) + readNumber();
  }
  const values = enlarge(Float32Array.from(knots), packing, stride);
  for (let cell = 0; cell < values.length; cell++) {
    values[cell] = values[cell] * knotStep + readNumber() * correctionStep;
  }
  return { columns, rows, cellMetres, values };
}

/** Throws an `InputError` for bytes that are foreign, newer or damaged. */
export function decodeChart(bytes: Uint8Array): Chart {
  const body = unpackBody(bytes);
  const headerEnd = body.indexOf(LINE_FEED);
  const header = checkShape(headerSchema, readJson(body.subarray(0, headerEnd)));
  const readNumber = numberReader(body.subarray(headerEnd + 1));
  const layers: Layers = {
    elevation: readGrid(header.layers.elevation, readNumber),
    reconstruction: readGrid(header.layers.reconstruction, readNumber),
    floodEast: readGrid(header.layers.floodEast, readNumber),
    floodSouth: readGrid(header.layers.floodSouth, readNumber),
    riverEast: readGrid(header.layers.riverEast, readNumber),
    riverSouth: readGrid(header.layers.riverSouth, readNumber),
    lag: readGrid(header.layers.lag, readNumber),
  };
  const { columns, rows, cellMetres } = layers.elevation;
  const { highWaterMetres } = PLACES[header.place];
  return {
    place: header.place,
    ...projectionOf(header.bounds),
    width: columns * cellMetres,
    height: rows * cellMetres,
    highWaterMetres,
    ...layers,
    shore: traceShore(layers, highWaterMetres),
  };
}
