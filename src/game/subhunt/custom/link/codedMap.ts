// A map in about 40% of the bytes of its PNG. Each tile is coded as its step up or down the palette
// from the tile before, which the three tiles above it mostly foretell.
import * as z from 'zod/mini';
import { InputError } from '../../../core/inputError';
import { clamp } from '../../../core/maths';
import { fromBase64, toBase64 } from '../../../core/text';
import { TERRAIN } from '../../levels/palette';
import { createPicture, type Picture } from '../../levels/pictures/picture';
import { type BitCoder, BitReader, BitWriter } from './bitCoder';

/** Far more than a map that can be played may have. */
const MOST_COLOURS = 64;

/** A neighbour counts as up to two steps below or above the tile before. */
const REACH = 2;
const SLOPES = 2 * REACH + 1;
const SURROUNDINGS = SLOPES * SLOPES * SLOPES;
/** Where the contexts of each question begin. */
const ASKS = { differs: 0, rises: SURROUNDINGS, goesOn: 2 * SURROUNDINGS };
const CONTEXT_COUNT = ASKS.goesOn + 2 * MOST_COLOURS;

export const codedMapSchema = z.object({
  width: z.int(),
  height: z.int(),
  colours: z
    .array(z.int().check(z.gte(0), z.lte(0xffffff)))
    .check(z.minLength(1), z.maxLength(MOST_COLOURS)),
  tiles: z.base64(),
});

type CodedMap = z.infer<typeof codedMapSchema>;

/** Writes the indexes of the colours, or reads them into `indexes`. What lies before the map counts as 0. */
function walk(coder: BitCoder, indexes: Uint8Array, width: number, colourCount: number): void {
  const at = (tile: number): number => (tile < 0 ? 0 : indexes[tile]);
  const slopeTo = (tile: number, from: number): number =>
    clamp(at(tile) - from, -REACH, REACH) + REACH;
  for (let tile = 0; tile < indexes.length; tile++) {
    const before = at(tile - 1);
    // On a map one tile wide, the north-east neighbour would be the tile itself.
    const north = tile - Math.max(2, width);
    const around =
      (slopeTo(north - 1, before) * SLOPES + slopeTo(north, before)) * SLOPES +
      slopeTo(north + 1, before);
    let index = before;
    if (coder.code(ASKS.differs + around, indexes[tile] !== before)) {
      const step = coder.code(ASKS.rises + around, indexes[tile] > before) ? 1 : -1;
      let context: number;
      do {
        index += step;
        if (index < 0 || index >= colourCount) {
          throw new InputError('brokenLink');
        }
        context = ASKS.goesOn + 2 * Math.abs(index - before) + Number(index === at(north));
      } while (coder.code(context, index !== indexes[tile]));
    }
    indexes[tile] = index;
  }
}

/** By height, so that a slope is a run of single steps. False land and markers come last. */
function coloursIn({ colours }: Picture): number[] {
  const used = new Set(colours);
  const terrain = TERRAIN.map(({ colour }) => colour).filter((colour) => used.has(colour));
  return [...new Set([...terrain, ...used])];
}

export function encodeMap(picture: Picture): CodedMap {
  const { width, height } = picture;
  const colours = coloursIn(picture);
  const indexes = new Uint8Array(width * height).map((_, tile) =>
    colours.indexOf(picture.colours[tile]),
  );
  const writer = new BitWriter(CONTEXT_COUNT);
  walk(writer, indexes, width, colours.length);
  return { width, height, colours, tiles: toBase64(writer.finish()) };
}

export function decodeMap({ width, height, colours, tiles }: CodedMap): Picture {
  const picture = createPicture(width, height);
  const indexes = new Uint8Array(width * height);
  walk(new BitReader(CONTEXT_COUNT, fromBase64(tiles)), indexes, width, colours.length);
  indexes.forEach((index, tile) => (picture.colours[tile] = colours[index]));
  return picture;
}
