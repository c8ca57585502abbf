import { inFile, InputError } from './core/inputError';

/** Fetches a file from `public/`. The path is relative, so the site works from any folder. */
export function fetchAsset(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return inFile(path, async () => {
    try {
      const response = await fetch(path);
      if (!response.ok) {
        throw new Error(`HTTP ${response.status}`);
      }
      return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      throw new InputError('unreadable', {
        reason: error instanceof Error ? error.message : String(error),
      });
    }
  });
}
