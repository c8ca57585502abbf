// What a player keeps: a profile, its wins, its saved games, and all of them as one file. docs/formats.md describes them.
import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../core/difficulty';
import type { Format } from '../core/envelope';
import { hashState } from '../core/hash';
import { MAX_SEED } from '../core/seed';
import { particularsSchema } from '../particulars';
import { bestSchema } from './bests';

export const MAX_NAME_LENGTH = 40;

export const FEATS = ['unseen', 'noMiss', 'noHarm'] as const;
export type Feat = (typeof FEATS)[number];

/** Why a run earns nothing. */
const FORFEITS = ['practice', 'demo', 'godMode', 'borrowed', 'custom', 'otherEdition'] as const;
export type Forfeit = (typeof FORFEITS)[number];

const id = z.string().check(z.regex(/^[\da-f]{16}$/));
const name = z.nullable(z.string().check(z.maxLength(MAX_NAME_LENGTH)));

const profileSchema = z.object({
  format: z.literal('subhunt-profile'),
  version: z.literal(1),
  id,
  name,
});

const winSchema = z.object({
  format: z.literal('subhunt-win'),
  version: z.literal(1),
  profileId: id,
  runId: id,
  mission: z.string(),
  difficulty: z.enum(DIFFICULTY_IDS),
  seconds: z.number(),
  feats: z.array(z.string()),
  checksum: z.string(),
});

const saveSchema = z.object({
  format: z.literal('subhunt-save'),
  version: z.literal(1),
  id,
  kind: z.enum(['auto', 'quick', 'named']),
  name,
  savedAt: z.iso.datetime(),
  /** Who played it, which is not always who holds it. */
  profileId: id,
  runId: id,
  forfeit: z.nullable(z.enum(FORFEITS)),
  mission: z.string(),
  difficulty: z.enum(DIFFICULTY_IDS),
  seed: z.int().check(z.gte(0), z.lte(MAX_SEED)),
  particulars: z.optional(particularsSchema),
  /** Of the generator that made a patrol. */
  edition: z.optional(z.int()),
  /** As the level gives it: in its author's words, or as a key of `missions.json`. */
  title: z.optional(z.union([z.object({ text: z.string() }), z.object({ key: z.string() })])),
  seconds: z.number().check(z.gte(0)),
  picture: z.string().check(z.regex(/^(data:image\/jpeg;base64,[\w+/=]*)?$/)),
  /** The game's own state, as JSON text, which the game checks when it opens it. */
  game: z.string(),
  checksum: z.string(),
});

const backupSchema = z.object({
  format: z.literal('subhunt-backup'),
  version: z.literal(1),
  profile: profileSchema,
  wins: z.array(winSchema),
  bests: z.array(bestSchema),
  saves: z.array(saveSchema),
});

export type Profile = z.infer<typeof profileSchema>;
export type Win = z.infer<typeof winSchema>;
export type Save = z.infer<typeof saveSchema>;
export type Backup = z.infer<typeof backupSchema>;

export const PROFILE: Format<Profile> = {
  name: 'subhunt-profile',
  version: 1,
  schema: profileSchema,
};
export const WIN: Format<Win> = { name: 'subhunt-win', version: 1, schema: winSchema };
export const SAVE: Format<Save> = { name: 'subhunt-save', version: 1, schema: saveSchema };
export const BACKUP: Format<Backup> = { name: 'subhunt-backup', version: 1, schema: backupSchema };

/** It shows a casual edit; it is no defence against someone who reads this file. */
function checksumOf(record: object): string {
  // A field that is undefined does not outlast an export.
  const fields = Object.entries(record).filter(
    ([field, value]) => field !== 'checksum' && value !== undefined,
  );
  return hashState(fields.sort(([one], [other]) => (one < other ? -1 : 1)));
}

export function sealed<T extends object>(record: T): T & { checksum: string } {
  return { ...record, checksum: checksumOf(record) };
}

export function isIntact(record: { checksum: string }): boolean {
  return record.checksum === checksumOf(record);
}

/** Not `randomUUID`, which a page on a school's plain HTTP server does not have. */
export function createId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}
