// A custom mission as a link carries it, and as the browser keeps it. docs/formats.md describes both.
import * as z from 'zod/mini';
import type { Format } from '../../core/envelope';
import { packedLevelSchema } from '../levels/packedLevel';

const sharedSchema = z.extend(packedLevelSchema, {
  format: z.literal('subhunt-mission'),
  version: z.literal(1),
});

const draftSchema = z.extend(packedLevelSchema, {
  format: z.literal('subhunt-draft'),
  version: z.literal(1),
  id: z.string(),
  savedAt: z.iso.datetime(),
  /** New with each save, which tells one tab that another has written. */
  revision: z.string(),
});

export type Shared = z.infer<typeof sharedSchema>;
export type StoredDraft = z.infer<typeof draftSchema>;

export const SHARED: Format<Shared> = { name: 'subhunt-mission', version: 1, schema: sharedSchema };
export const DRAFT: Format<StoredDraft> = {
  name: 'subhunt-draft',
  version: 1,
  schema: draftSchema,
};
