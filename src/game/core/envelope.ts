import * as z from 'zod/mini';
import { type Advice, InputError, type Place } from './inputError';
import { checkSize, decodeText, MAX_FILE_MEGABYTES } from './text';

/** One of our stored formats. Each file or record names its format and version before anything else is trusted. */
export interface Format<T> {
  name: string;
  version: number;
  schema: z.ZodMiniType<T>;
}

const namedSchema = z.object({ format: z.string() });
const versionedSchema = z.object({ version: z.int() });

/** Where each of the files that players pass round is opened. */
const DIRECTIONS = new Map<string | undefined, Advice['kind']>([
  ['subhunt-plan', 'isPlan'],
  ['subhunt-recording', 'isReplay'],
  ['subhunt-voyage', 'isReplay'],
  ['subhunt-save', 'isSave'],
  ['subhunt-backup', 'isSave'],
]);

/** Node and Chromium tell where they stopped for most mistakes, but only in their message. */
function placeOf(error: unknown, text: string): Place | null {
  const position = /at position (\d+)/.exec(String(error))?.[1];
  if (position === undefined) {
    return null;
  }
  const before = text.slice(0, Number(position));
  return { line: before.split('\n').length, column: before.length - before.lastIndexOf('\n') };
}

export function readJson(bytes: Uint8Array): unknown {
  checkSize(bytes.length, MAX_FILE_MEGABYTES);
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError('notJson', {}, placeOf(error, text));
  }
}

export function formatOf(data: unknown): string | undefined {
  return namedSchema.safeParse(data).data?.format;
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
  if (formatOf(data) !== name) {
    throw new InputError('wrongFormat', { format: name }, null, whereItBelongs(data));
  }
  const envelope = checkShape(versionedSchema, data);
  if (envelope.version > version) {
    throw new InputError('newerFormat', { version: envelope.version, known: version });
  }
  return checkShape(schema, data);
}
