import { createReadStream } from 'node:fs';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { joinBytes } from '../game/core/bytes';
import { inFile, InputError } from '../game/core/inputError';
import { checkSize, MAX_FILE_MEGABYTES } from '../game/core/text';

/** The system's short name for a failure, such as EACCES. */
export function reasonOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : String(error);
}

function failToRead(error: unknown): never {
  if (error instanceof InputError) {
    throw error;
  }
  const reason = reasonOf(error);
  throw new InputError(reason === 'ENOENT' ? 'notFound' : 'unreadable', { reason });
}

async function drain(path: string): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  const pipe: AsyncIterable<Uint8Array> = createReadStream(path);
  for await (const part of pipe) {
    size += part.length;
    checkSize(size, MAX_FILE_MEGABYTES);
    parts.push(part);
  }
  return joinBytes(parts);
}

/** A pipe gives its bytes only once, and a file is read twice: to learn its kind, then to open it. */
const drainedPipes = new Map<string, Promise<Uint8Array>>();

function readPipe(path: string): Promise<Uint8Array> {
  const bytes = drainedPipes.get(path) ?? drain(path);
  drainedPipes.set(path, bytes);
  return bytes;
}

export async function readBytes(path: string): Promise<Uint8Array> {
  const stats = await stat(path).catch(failToRead);
  checkSize(stats.size, MAX_FILE_MEGABYTES);
  // A device such as /dev/zero has no size, and no end.
  if (stats.isCharacterDevice() || stats.isBlockDevice()) {
    throw new InputError('unreadable', { reason: 'EINVAL' });
  }
  return (stats.isFIFO() ? readPipe(path) : readFile(path)).catch(failToRead);
}

export function writeText(path: string, text: string): Promise<void> {
  return inFile(path, () =>
    writeFile(path, text).catch((error: unknown) => {
      throw new InputError('unwritable', { reason: reasonOf(error) });
    }),
  );
}

function writeNewFile(path: string, content: string | Uint8Array): Promise<void> {
  return inFile(path, () =>
    writeFile(path, content, { flag: 'wx' }).catch((error: unknown) => {
      const reason = reasonOf(error);
      throw new InputError(reason === 'EEXIST' ? 'exists' : 'unwritable', { reason });
    }),
  );
}

/** Writes all or none, and never over a file that is there. */
export async function writeNewFiles(files: Record<string, string | Uint8Array>): Promise<void> {
  const written: string[] = [];
  try {
    for (const [path, content] of Object.entries(files)) {
      await writeNewFile(path, content);
      written.push(path);
    }
  } catch (error) {
    await Promise.all(written.map((path) => rm(path)));
    throw error;
  }
}
