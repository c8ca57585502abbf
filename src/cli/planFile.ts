import { checkSailable } from '../game/alligator/plan/faults';
import { type Plan, readPlan } from '../game/alligator/plan/plan';
import { loadTheatre } from '../game/alligator/raids/loadTheatre';
import type { Theatre } from '../game/alligator/raids/theatre';
import { inFile } from '../game/core/inputError';
import { decodeText } from '../game/core/text';
import { assetsOf, type Context } from './context';
import { readBytes } from './files';

/** A level never begins with a brace or a bracket. What cannot be read is left to the level's reader to explain. */
export async function isPlanFile(file: string): Promise<boolean> {
  const text = await readBytes(file).then(decodeText, () => '');
  return /^\s*[{[]/.test(text) || /\.json$/i.test(file);
}

/** It refuses a plan that could not be sailed. */
export function openPlanFile(
  context: Context,
  file: string,
): Promise<{ plan: Plan; theatre: Theatre }> {
  return inFile(file, async () => {
    const plan = readPlan(await readBytes(file));
    const theatre = await loadTheatre(plan.mission, assetsOf(context));
    checkSailable(theatre, plan);
    return { plan, theatre };
  });
}
