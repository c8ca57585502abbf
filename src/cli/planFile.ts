import { checkSailable } from '../game/alligator/plan/faults';
import { suggestedPlan } from '../game/alligator/plan/newPlan';
import { type Plan, readPlan } from '../game/alligator/plan/plan';
import { loadTheatre } from '../game/alligator/raids/loadTheatre';
import type { Theatre } from '../game/alligator/raids/theatre';
import { inFile } from '../game/core/inputError';
import { decodeText } from '../game/core/text';
import { findMission, isRaidId } from '../game/missions';
import { assetsOf, type Context } from './context';
import { readBytes } from './files';

export interface OpenedPlan {
  plan: Plan;
  theatre: Theatre;
}

/** A level never begins with a brace or a bracket. What cannot be read is left to the level's reader to explain. */
async function isPlanFile(file: string): Promise<boolean> {
  const text = await readBytes(file).then(decodeText, () => '');
  return /^\s*[{[]/.test(text) || /\.json$/i.test(file);
}

/** A mission's id means that mission, also beside a file of the same name. */
export async function isAlligators(idOrFile: string): Promise<boolean> {
  const isSubhunts = idOrFile === 'patrol' || findMission(idOrFile) !== undefined;
  return isRaidId(idOrFile) || (!isSubhunts && (await isPlanFile(idOrFile)));
}

/** It refuses a plan that could not be sailed. */
export function openPlanFile(context: Context, file: string): Promise<OpenedPlan> {
  return inFile(file, async () => {
    const plan = readPlan(await readBytes(file));
    const theatre = await loadTheatre(plan.mission, assetsOf(context));
    checkSailable(theatre, plan);
    return { plan, theatre };
  });
}

/** A mission's id stands for its suggested plan. */
export async function openPlanOf(context: Context, idOrFile: string): Promise<OpenedPlan> {
  if (!isRaidId(idOrFile)) {
    return openPlanFile(context, idOrFile);
  }
  const theatre = await loadTheatre(idOrFile, assetsOf(context));
  return { theatre, plan: suggestedPlan(theatre.raid) };
}
