import { loadTheatre } from '../../game/alligator/raids/loadTheatre';
import type { Theatre } from '../../game/alligator/raids/theatre';
import { loadLettering } from '../../game/alligator/sheet/loadLettering';
import type { RaidId } from '../../game/missions';
import { type Load, useLoad } from '../useLoad';

/** A mission with its chart and tides, once the font for its sheet is here too. */
export function useTheatre(id: RaidId): Load<Theatre> {
  return useLoad(id, async () => (await Promise.all([loadTheatre(id), loadLettering()]))[0]);
}
