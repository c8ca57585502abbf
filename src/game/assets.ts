import { inFile, InputError } from './core/inputError';

/** A network that has gone dead must end in Retry, and not in a load bar that stands still. */
const PATIENCE_MILLISECONDS = 120_000;

/** Fetches a file from `public/`. The path is relative, so the site works from any folder. */
export function fetchAsset(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return inFile(path, async () => {
    try {
      const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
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
