// A level inside a save or a recording, so that editing a mission later spoils neither.
import * as z from 'zod/mini';
import { fromBase64, toBase64 } from '../../core/text';
import { type LevelSource, type LoadedLevel, readSource } from './loadLevel';

export const packedLevelSchema = z.object({ text: z.string(), map: z.base64() });

type PackedLevel = z.infer<typeof packedLevelSchema>;

export function packLevel({ text, map }: LevelSource): PackedLevel {
  return { text, map: toBase64(map) };
}

export function sourceOf({ text, map }: PackedLevel): LevelSource {
  return { text, map: fromBase64(map) };
}

export function unpackLevel(packed: PackedLevel): Promise<LoadedLevel> {
  return readSource(sourceOf(packed));
}
