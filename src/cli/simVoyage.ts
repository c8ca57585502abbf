import { suggestedPlan } from '../game/alligator/plan/newPlan';
import { loadTheatre } from '../game/alligator/raids/loadTheatre';
import { recordVoyage, type VoyageRecording } from '../game/alligator/recording';
import { sailOut } from '../game/alligator/sailOut';
import { Voyage, type VoyageSetup } from '../game/alligator/voyage';
import { inFile, InputError } from '../game/core/inputError';
import { isRaidId } from '../game/missions';
import { assetsOf, type Context } from './context';
import { openPlanFile } from './planFile';
import type { SimOptions } from './simOptions';

/** An hour more than the longest suggested voyage may take. */
const DEFAULT_LIMIT_SECONDS = 3 * 3600;

async function choosePlan(
  context: Context,
  idOrFile: string,
  planFile?: string,
): Promise<Pick<VoyageSetup, 'theatre' | 'plan'>> {
  if (planFile !== undefined) {
    const opened = await openPlanFile(context, planFile);
    const { mission } = opened.plan;
    return inFile(planFile, () => {
      if (mission !== idOrFile) {
        throw new InputError('planForAnother', { mission, found: idOrFile });
      }
      return opened;
    });
  }
  if (isRaidId(idOrFile)) {
    const theatre = await loadTheatre(idOrFile, assetsOf(context));
    return { theatre, plan: suggestedPlan(theatre.raid) };
  }
  return openPlanFile(context, idOrFile);
}

export async function simVoyage(
  context: Context,
  idOrFile: string,
  options: SimOptions,
): Promise<VoyageRecording> {
  const { difficulty, seed, pilot, plan, limit = DEFAULT_LIMIT_SECONDS } = options;
  const voyage = await Voyage.launch({
    ...(await choosePlan(context, idOrFile, plan)),
    difficulty,
    seed,
  });
  sailOut(voyage, { pilot, limitSeconds: limit });
  voyage.dispose();
  return recordVoyage(voyage);
}
