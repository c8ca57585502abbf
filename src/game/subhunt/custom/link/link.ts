// A custom mission as a text that can stand in a link. docs/formats.md describes it.
import * as z from 'zod/mini';
import { fetchAsset } from '../../../assets';
import { type Format, openAs } from '../../../core/envelope';
import { hashState } from '../../../core/hash';
import { InputError } from '../../../core/inputError';
import { pack, unpack } from '../../../core/packed';
import { isBuiltIn, type MissionId } from '../../../missions';
import type { LevelSource } from '../../levels/loadLevel';
import type { Picture } from '../../levels/pictures/picture';
import { readPicture } from '../../levels/pictures/readPicture';
import { writePcx } from '../../levels/pictures/writePcx';
import { outlineOf } from '../outline';
import { isSameMap } from '../sameMap';
import { codedMapSchema, decodeMap, encodeMap } from './codedMap';

const sharedSchema = z.object({
  format: z.literal('subhunt-mission'),
  version: z.literal(1),
  text: z.string(),
  map: z.union([z.object({ mission: z.string(), hash: z.string() }), codedMapSchema]),
});

type Shared = z.infer<typeof sharedSchema>;

const SHARED: Format<Shared> = { name: 'subhunt-mission', version: 1, schema: sharedSchema };

/** Of the pixels, so that packing the file anew spoils no link. */
function hashOf({ width, colours }: Picture): string {
  return hashState([width, Array.from(colours)]);
}

function fetchMapOf(mission: MissionId): Promise<Uint8Array> {
  return fetchAsset(`missions/${mission}.png`);
}

/** A copy of a built-in mission keeps the name of its map. If that cannot be fetched, the link takes the map along. */
async function missionWithMapOf({ text, map }: LevelSource): Promise<MissionId | null> {
  const mission = outlineOf(text).mapName?.replace(/\.png$/, '') ?? '';
  if (!isBuiltIn(mission)) {
    return null;
  }
  const original = await fetchMapOf(mission).catch(() => null);
  return original && isSameMap(original, map) ? mission : null;
}

/** For a level that has no fault. */
export async function packMission(source: LevelSource): Promise<string> {
  const picture = readPicture(source.map);
  const mission = await missionWithMapOf(source);
  const map = mission ? { mission, hash: hashOf(picture) } : encodeMap(picture);
  return pack({ format: 'subhunt-mission', version: 1, text: source.text, map } satisfies Shared);
}

export async function unpackMission(packed: string): Promise<LevelSource> {
  const { text, map } = openAs(SHARED, unpack(packed));
  if ('tiles' in map) {
    return { text, map: writePcx(decodeMap(map)) };
  }
  const original = isBuiltIn(map.mission) ? await fetchMapOf(map.mission) : null;
  if (!original || hashOf(readPicture(original)) !== map.hash) {
    throw new InputError('mapRedrawn', { mission: map.mission });
  }
  return { text, map: original };
}
