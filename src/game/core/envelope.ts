import * as z from 'zod/mini';
import { type Advice, InputError } from './inputError';
import { checkSize, decodeText, MAX_FILE_MEGABYTES } from './text';

/** One of our stored formats. Each file or record names its format and version before anything else is trusted. */
export interface Format<T> {
  name: string;
  version: number;
  schema: z.ZodMiniType<T>;
}

const envelopeSchema = z.object({ format: z.string(), version: z.int() });

/** Where each of the files that players pass round is opened. */
const DIRECTIONS = new Map<string | undefined, Advice['kind']>([
  ['subhunt-plan', 'isPlan'],
  ['subhunt-recording', 'isReplay'],
  ['subhunt-voyage', 'isReplay'],
  ['subhunt-save', 'isSave'],
  ['subhunt-backup', 'isSave'],
]);

export function readJson(bytes: Uint8Array): unknown {
  checkSize(bytes.length, MAX_FILE_MEGABYTES);
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    throw new InputError('notJson');
  }
}

export function formatOf(data: unknown): string | undefined {
  return envelopeSchema.safeParse(data).data?.format;
}

export function whereItBelongs(data: unknown): Advice | null {
  const kind = DIRECTIONS.get(formatOf(data));
  return kind ? { kind } : null;
}

export function checkShape<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const checked = schema.safeParse(data);
  if (!checked.success) {
    throw new InputError('damaged', { field: checked.error.issues[0].path.join('.') });
  }
  return checked.data;
}

export function openAs<T>({ name, version, schema }: Format<T>, data: unknown): T {
  const envelope = envelopeSchema.safeParse(data).data;
  if (envelope?.format !== name) {
    throw new InputError('wrongFormat', { format: name }, null, whereItBelongs(data));
  }
  if (envelope.version > version) {
    throw new InputError('newerFormat', { version: envelope.version, known: version });
  }
  return checkShape(schema, data);
}
