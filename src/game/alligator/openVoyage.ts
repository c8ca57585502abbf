// From a link or a save to a voyage, and back.
import { InputError } from '../core/inputError';
import { pack, unpack } from '../core/packed';
import { isRaidId } from '../missions';
import type { MissionRequest } from '../scene';
import type { Plans } from '../store';
import { checkSailable } from './plan/faults';
import { suggestedPlan } from './plan/newPlan';
import { openPlan, type Plan, type Scheme } from './plan/plan';
import { packSquadron, unpackSquadron } from './plan/squadron';
import { loadTheatre, type ReadAsset } from './raids/loadTheatre';
import type { Theatre } from './raids/theatre';
import { thawVoyage } from './savedVoyage';
import { Voyage } from './voyage';

function planOf(theatre: Theatre, packed?: string): Plan {
  const plan = packed ? openPlan(unpack(packed)) : suggestedPlan(theatre.raid);
  if (plan.mission !== theatre.raid.id) {
    throw new InputError('planForAnother', { mission: plan.mission, found: theatre.raid.id });
  }
  checkSailable(theatre, plan);
  return plan;
}

/** Only a mission that has a squadron of its own can be given another. */
function squadronOf(theatre: Theatre, packed?: string): Scheme[] | undefined {
  if (!packed || !theatre.raid.squadron) {
    return undefined;
  }
  const schemes = unpackSquadron(packed);
  for (const scheme of schemes) {
    checkSailable(theatre, scheme);
  }
  return schemes;
}

export function plansOf({ setup: { plan, squadron } }: Voyage): Plans {
  return { plan: pack(plan), squadron: packSquadron(squadron) };
}

export async function openVoyage(
  request: MissionRequest,
  saved: string | null,
  read?: ReadAsset,
): Promise<Voyage> {
  const { mission, difficulty, seed } = request;
  if (!isRaidId(mission)) {
    throw new InputError('missionGone', { mission });
  }
  const theatre = await loadTheatre(mission, read);
  const plan = planOf(theatre, request.plan);
  const resumed = saved === null ? null : await thawVoyage(saved, request, read);
  // Back can lead to a link with an earlier plan than the one that was last saved.
  if (resumed && (!request.plan || pack(resumed.setup.plan) === pack(plan))) {
    return resumed;
  }
  resumed?.dispose();
  const squadron = squadronOf(theatre, request.squadron);
  return Voyage.launch({ theatre, plan, squadron, difficulty, seed });
}
