// Alligator as the controller sees it.
import type { Game } from '../scene';
import { openVoyage } from './openVoyage';
import { VoyageSession } from './session';
import { loadLettering } from './sheet/loadLettering';
import { watchVoyage } from './watchVoyage';

/** How far the load bar stands once this code is in; the chart, the physics and the scenery are the rest. */
const CODE_SHARE = 0.25;

export const alligator: Game = {
  async prepare(request, saved, onProgress) {
    let share = CODE_SHARE;
    const opening = request.watch
      ? watchVoyage(request.watch, (sought) => onProgress(share + sought * (1 - share)))
      : openVoyage(request, saved).then((voyage) => ({ voyage, script: undefined }));
    const parts = [opening, import('./view/world/world'), loadLettering()] as const;
    const count = (): void => {
      share += (1 - CODE_SHARE) / parts.length;
      onProgress(share);
    };
    onProgress(share);
    for (const part of parts) {
      part.then(count, () => undefined);
    }
    const [{ voyage, script }, { createWorld }] = await Promise.all(parts);
    return (host) => new VoyageSession(host, voyage, createWorld, request.isDemo, script);
  },
};
