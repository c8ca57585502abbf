import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { inFile, InputError } from '../game/core/inputError';
import { checkSize, MAX_FILE_MEGABYTES } from '../game/core/text';

/** The system's short name for a failure, such as EACCES. */
export function reasonOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : String(error);
}

function failToRead(error: unknown): never {
  const reason = reasonOf(error);
  throw new InputError(reason === 'ENOENT' ? 'notFound' : 'unreadable', { reason });
}

export async function readBytes(path: string): Promise<Uint8Array> {
  const stats = await stat(path).catch(failToRead);
  checkSize(stats.size, MAX_FILE_MEGABYTES);
  // A device such as /dev/zero has no size, and no end.
  if (stats.isCharacterDevice() || stats.isBlockDevice()) {
    throw new InputError('unreadable', { reason: 'EINVAL' });
  }
  return readFile(path).catch(failToRead);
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
