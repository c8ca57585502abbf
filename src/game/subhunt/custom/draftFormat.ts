// A custom mission as the browser keeps it. docs/formats.md describes it.
import * as z from 'zod/mini';
import type { Format } from '../../core/envelope';
import { packedLevelSchema } from '../levels/packedLevel';

const draftSchema = z.extend(packedLevelSchema, {
  format: z.literal('subhunt-draft'),
  version: z.literal(1),
  id: z.string(),
  savedAt: z.iso.datetime(),
  /** New with each save, which tells one tab that another has written. */
  revision: z.string(),
});

export type StoredDraft = z.infer<typeof draftSchema>;

export const DRAFT: Format<StoredDraft> = {
  name: 'subhunt-draft',
  version: 1,
  schema: draftSchema,
};
