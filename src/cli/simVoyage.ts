import { recordVoyage, type VoyageRecording } from '../game/alligator/recording';
import { sailOut } from '../game/alligator/sailOut';
import { Voyage } from '../game/alligator/voyage';
import { inFile, InputError } from '../game/core/inputError';
import type { Context } from './context';
import { type OpenedPlan, openPlanFile, openPlanOf } from './planFile';
import type { SimOptions } from './simOptions';

/** An hour more than the longest suggested voyage may take. */
const DEFAULT_LIMIT_SECONDS = 3 * 3600;

async function choosePlan(
  context: Context,
  idOrFile: string,
  planFile?: string,
): Promise<OpenedPlan> {
  if (planFile === undefined) {
    return openPlanOf(context, idOrFile);
  }
  const opened = await openPlanFile(context, planFile);
  const { mission } = opened.plan;
  return inFile(planFile, () => {
    if (mission !== idOrFile) {
      throw new InputError('planForAnother', { mission, found: idOrFile });
    }
    return opened;
  });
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
