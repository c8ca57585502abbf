import { openAs } from '../../core/envelope';
import { pack, unpack } from '../../core/packed';
import type { LevelSource } from '../levels/loadLevel';
import { packLevel, sourceOf } from '../levels/packedLevel';
import { SHARED, type Shared } from './formats';
import { asPng } from './mapFile';

/** A whole mission as a text that can stand in a link. */
export function packMission({ text, map }: LevelSource): string {
  const level = packLevel({ text, map: asPng(map) });
  return pack({ format: 'subhunt-mission', version: 1, ...level } satisfies Shared);
}

export function unpackMission(packed: string): LevelSource {
  return sourceOf(openAs(SHARED, unpack(packed)));
}
