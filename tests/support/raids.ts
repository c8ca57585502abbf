// Alligator's real missions, on the charts in `public/`.
import { onTestFinished } from 'vitest';
import { readAsset } from '../../scripts/missionFiles';
import { openVoyage } from '../../src/game/alligator/openVoyage';
import { loadTheatre } from '../../src/game/alligator/raids/loadTheatre';

/** Once it is loaded from the disk, the screens find it too. */
export const theatreOf = (id) => loadTheatre(id, readAsset);

/** On the suggested plan, unless `request` has another. */
export async function launch(mission, request = {}, saved = null) {
  const voyage = await openVoyage(
    { mission, difficulty: 'medium', seed: 1, ...request },
    saved,
    readAsset,
  );
  onTestFinished(() => voyage.dispose());
  return voyage;
}
