// For a longer hunt: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run anyBytes --testTimeout 0
import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/game/core/inputError';
import { readMap } from '../../../../src/game/subhunt/levels/map';
import { channelsOf } from '../../../../src/game/subhunt/levels/pictures/picture';
import { readPicture } from '../../../../src/game/subhunt/levels/pictures/readPicture';
import { writePcx } from '../../../../src/game/subhunt/levels/pictures/writePcx';
import { describeError } from '../../../../src/locales/describeError';
import { createI18n } from '../../../../src/locales/i18n';
import { DEEP, HILL, loadText, paintMap } from '../../../support/levels';
import { pngHeader, pngOf } from './pngParts';

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 7),
  numRuns: Number(process.env.FUZZ_RUNS ?? 400),
};

const strings = createI18n('en');
const byte = fc.nat(255);

/** Up to three splices of `scrap` into one of the samples, and sometimes the end cut off. */
function mutationsOf(samples: Uint8Array[], scrap: fc.Arbitrary<Uint8Array>) {
  const splice = fc.record({ at: fc.nat(), cut: fc.option(fc.nat(12), { freq: 2 }), added: scrap });
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(splice, { minLength: 1, maxLength: 3 }), fc.nat())
    .map(([sample, splices, end]) =>
      splices
        .reduce((bytes, { at, cut, added }) => {
          const start = at % (bytes.length + 1);
          return Buffer.concat([
            bytes.subarray(0, start),
            added,
            bytes.subarray(start + (cut ?? added.length)),
          ]);
        }, sample)
        .subarray(0, end % (sample.length * 5)),
    );
}

describe('the parser gives a level, or a fault with its line and column', () => {
  const LEVEL = `map="sea.png"; title=@eco-1.title; briefing="Find “Tern”,\n then // sink her."; // Note
    weather=fog; civilianlimit=3; /* Another */
    submarine{ location=(1,2); vector=southeast; fuel=50; homing=0; }
    ship{ class=destroyer; name="Tern"; location=(3,4); vector=275; maxspeed=3; patrol=(3,9); }
    reinforcement{ class=jetski; source="tern"; location=(2,2); every=5; limit=2; difficulty=medium,hard; }
    powerup{ class=mystery; location=(2,7); } mine{ location=(5,5); fuse=30; }
    minestring{ location=(4,3) to (14,3); } pillbox{ location=(8,1); }`;
  const map = paintMap((x) => (x === 8 ? HILL : DEEP), 16, 12);
  const pieces = LEVEL.split(/(\w+|\W)/).filter(Boolean);
  const piece = fc.oneof(
    fc.constantFrom(...new Set(pieces)),
    fc.constantFrom('-1', '0.5', '12', '9'.repeat(400), '/*', 'constructor', 'airplane', 'derrick'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );

  test.each([
    ['any bytes', fc.uint8Array({ maxLength: 200 })],
    ['any run of its words', fc.array(piece).map((some) => Buffer.from(some.join('')))],
    [
      'any edit',
      mutationsOf(
        [Buffer.from(LEVEL)],
        piece.map((text) => Buffer.from(text)),
      ),
    ],
    [
      'any word put for another',
      fc
        .tuple(fc.nat(), piece)
        .map(([at, text]) => Buffer.from(pieces.with(at % pieces.length, text).join(''))),
    ],
  ])('for %s', async (_, texts) => {
    expect((await loadText(LEVEL, map)).level.reinforcements).toHaveLength(1);
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const told = await loadText(text, map).then(
          () => 'loaded',
          (error) => describeError(strings, error),
        );
        expect(told).toMatch(/^loaded$|^test\.lvl, line [1-9]\d*, column [1-9]\d*: .+$/s);
        expect(told).not.toMatch(/\n|\{\{\w+\}\}|undefined|NaN/);
      }),
      RUNS,
    );
  });
});

describe('a map reader gives a map, or a fault with its pixel unless the whole file is at fault', () => {
  const folder = new URL('resaved/', import.meta.url);
  const samples = (ending) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(new URL(name, folder)));
  const scrap = fc.uint8Array({ maxLength: 4 });
  const noise = fc.uint8Array({ maxLength: 1200, size: 'max' });
  const side = fc.nat(9);
  const bits = fc.constantFrom(0, 1, 2, 3, 4, 8, 16);

  // Noise alone seldom gets past a header, and in a PNG never past a checksum.
  const pcxOfNoise = fc
    .record({ right: side, bottom: side, bits, planes: fc.nat(5), lineBytes: fc.nat(12), noise })
    .map((parts) => {
      const header = new Uint8Array(128);
      header.set([10, 5, 1, parts.bits, 0, 0, 0, 0, parts.right, 0, parts.bottom]);
      header.set([parts.planes, parts.lineBytes], 65);
      return Buffer.concat([header, parts.noise]);
    });
  const pngOfNoise = fc
    .tuple(
      fc.record({ width: side, height: side, bits, colourType: fc.nat(6), interlace: fc.nat(1) }),
      fc.uint8Array({ maxLength: 20 }),
      fc.oneof(
        noise.map((bytes) => deflateSync(bytes.map((value) => value % 5))),
        noise.map((bytes) => [0x78, 0x9c, ...bytes]),
      ),
    )
    .map(([header, PLTE, IDAT]) => pngOf({ IHDR: pngHeader(header), PLTE, IDAT }));

  function isToldWell(bytes) {
    try {
      const { chart } = readMap(readPicture(bytes));
      return chart.elevation.length === chart.width * chart.height;
    } catch (error) {
      const isOfWholeFile = ['notPicture', 'damagedMap', 'mapTooLarge'].includes(error.problem);
      return error instanceof InputError && (isOfWholeFile || 'x' in error.place);
    }
  }

  test.each([
    ['any bytes', noise],
    ['any damage to a PCX', mutationsOf(samples('.pcx'), scrap)],
    ['any damage to a PNG', mutationsOf(samples('.png'), scrap)],
    ['any PCX header and noise', pcxOfNoise],
    ['any PNG header and noise', pngOfNoise],
  ])('for %s', (_, files) => {
    fc.assert(
      fc.property(files, (bytes) => {
        expect(isToldWell(bytes)).toBe(true);
      }),
      RUNS,
    );
  });
});

describe('any picture comes back as it was', () => {
  // Long runs of few colours, or so many colours that a palette cannot hold them.
  const pictures = fc
    .record({
      width: fc.integer({ min: 1, max: 140 }),
      height: fc.integer({ min: 1, max: 8 }),
      first: fc.nat(0xffffff),
      runLength: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 200 })),
      step: byte,
    })
    .map(({ width, height, first, runLength, step }) => ({
      width,
      height,
      colours: Uint32Array.from(
        { length: width * height },
        (_, pixel) => (first + Math.floor(pixel / runLength) * step * 4099) & 0xffffff,
      ),
    }));
  const writePng = ({ width, height, colours }) =>
    encode({ width, height, channels: 3, data: Uint8Array.from([...colours].flatMap(channelsOf)) });

  test.each([
    ['PCX', writePcx],
    ['PNG', writePng],
  ])('from a %s', (_, write) => {
    fc.assert(
      fc.property(pictures, (picture) => {
        expect(readPicture(write(picture))).toEqual(picture);
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 4 },
    );
  });
});
