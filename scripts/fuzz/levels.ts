import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { DIFFICULTY_IDS } from '../../src/game/core/difficulty';
import { pick, type Random } from '../../src/game/core/random';
import { MISSIONS } from '../../src/game/missions';
import { readSource } from '../../src/game/subhunt/levels/loadLevel';
import { readMap } from '../../src/game/subhunt/levels/map';
import type { Picture } from '../../src/game/subhunt/levels/pictures/picture';
import { readChunks } from '../../src/game/subhunt/levels/pictures/pngChunks';
import { readPicture } from '../../src/game/subhunt/levels/pictures/readPicture';
import { writePcx } from '../../src/game/subhunt/levels/pictures/writePcx';
import { writePng } from '../../src/game/subhunt/levels/pictures/writePng';
import { Run } from '../../src/game/subhunt/run';
import { loadMission } from '../missionFiles';
import { mutateBytes, mutateText } from './mutate';
import type { Reader } from './readers';
import { playOn } from './use';

const PNG_SIGNATURE_BYTES = 8;
const SAMPLE = { width: 40, height: 30 };

export async function level(): Promise<Reader> {
  const missions = await Promise.all(MISSIONS.map(({ id }) => loadMission(id)));
  return async (random) => {
    const { text, map } = pick(random, missions).source;
    const loaded = await readSource({ text: mutateText(random, text), map });
    playOn(new Run({ ...loaded, mission: 'x', difficulty: pick(random, DIFFICULTY_IDS), seed: 1 }));
  };
}

/** One fits a palette, and the other needs true colour. */
async function samplePictures(): Promise<Picture[]> {
  const { colours } = readPicture((await loadMission(MISSIONS[0].id)).source.map);
  const few = colours.slice(0, SAMPLE.width * SAMPLE.height);
  return [few, few.map((_, pixel) => pixel)].map((each) => ({ ...SAMPLE, colours: each }));
}

export async function pcx(): Promise<Reader> {
  const samples = (await samplePictures()).map(writePcx);
  return (random) => readMap(readPicture(mutateBytes(random, pick(random, samples))));
}

function chunkOf(type: string, content: Uint8Array): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
  chunk.writeUInt32BE(content.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** The checksums are made good, or the reader would see nothing behind them. */
function mutatePng(random: Random, sample: Uint8Array): Uint8Array {
  const { IHDR, PLTE, IDAT } = readChunks(sample);
  const target = pick(random, ['IHDR', 'IHDR', 'PLTE', 'tRNS', 'IDAT', 'rows']);
  const rows = inflateSync(Buffer.concat(IDAT));
  const contents = {
    IHDR: Buffer.concat(IHDR),
    PLTE: Buffer.concat(PLTE),
    tRNS: Buffer.alloc(target === 'tRNS' ? 6 : 0),
    IDAT: deflateSync(target === 'rows' ? mutateBytes(random, rows) : rows),
  };
  const chunks = Object.entries(contents)
    .filter(([, content]) => content.length > 0)
    .map(([type, content]) =>
      chunkOf(type, type === target ? mutateBytes(random, content) : content),
    );
  return Buffer.concat([sample.subarray(0, PNG_SIGNATURE_BYTES), ...chunks]);
}

export async function png(): Promise<Reader> {
  const samples = (await samplePictures()).map(writePng);
  return (random) => {
    const mutate = pick(random, [mutatePng, mutatePng, mutateBytes]);
    return readMap(readPicture(mutate(random, pick(random, samples))));
  };
}
