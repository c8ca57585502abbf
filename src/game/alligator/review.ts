// A voyage's recording, made ready for the debrief. It needs no rules: what today's cannot read gives way.
import * as z from 'zod/mini';
import { InputError } from '../core/inputError';
import { isRaidId } from '../missions';
import type { Log } from './log';
import { FORCE_KINDS } from './model/forces';
import { unpackSetup } from './packedSetup';
import { blankPlan } from './plan/newPlan';
import { conditionsSchema, type Plan, planSchema } from './plan/plan';
import { layoutSchema } from './raids/layoutSchema';
import { loadTheatre, type ReadAsset } from './raids/loadTheatre';
import type { Theatre } from './raids/theatre';
import { scriptOf, setupOf, type VoyageRecording } from './recording';
import type { VoyageResult } from './result';
import { RULES_VERSION } from './sim/step';

export interface VoyageReview {
  theatre: Theatre;
  plan: Plan;
  log: Log;
  seconds: number;
  tally: VoyageRecording['tally'];
  /** Why it cannot be watched; null if it can. */
  obstacle: InputError | null;
}

type Scene = Pick<VoyageReview, 'theatre' | 'plan'>;

const NOWHERE = { kind: 'picket', at: { x: 0, y: 0 }, heading: 0, secret: 'unreported' } as const;

const anyForce = z.catch(
  z.object({
    kind: z.catch(z.enum(FORCE_KINDS), NOWHERE.kind),
    at: z.object({ x: z.number(), y: z.number() }),
    heading: z.number(),
    isTarget: z.optional(z.literal(true)),
    secret: z.catch(z.optional(z.literal('unreported')), 'unreported'),
  }),
  NOWHERE,
);

/** The forces have to be the recording's own, since its log goes by their order. */
function salvage({ setup }: VoyageRecording, today: Theatre): Scene {
  const layout = layoutSchema.safeParse(setup.layout).data ?? {
    forces: setup.layout.forces.map((force) => anyForce.parse(force)),
  };
  const start = z.pick(conditionsSchema, { startMinutes: true }).safeParse(setup.plan).data;
  const plan = planSchema.safeParse(setup.plan).data ?? { ...blankPlan(today.raid), ...start };
  return { theatre: { ...today, ...layout }, plan };
}

export async function reviewVoyage(
  recording: VoyageRecording,
  read?: ReadAsset,
): Promise<VoyageReview> {
  const { rules, setup, log, tally, result } = recording;
  const { mission } = setup.plan;
  if (!isRaidId(mission)) {
    throw new InputError('missionGone', { mission });
  }
  const record = { log, tally, seconds: result.seconds };
  if (rules !== RULES_VERSION) {
    const obstacle = new InputError('otherRules', { recorded: rules, current: RULES_VERSION });
    return { ...record, ...salvage(recording, await loadTheatre(mission, read)), obstacle };
  }
  const { theatre, plan } = await unpackSetup(setupOf(recording), read);
  if (log.isPatchwork) {
    return { ...record, theatre, plan, obstacle: new InputError('noCommands') };
  }
  scriptOf(recording);
  return { ...record, theatre, plan, obstacle: null };
}

/** Of a voyage that has just ended. */
export function reviewResult(result: VoyageResult, theatre: Theatre): VoyageReview {
  const { plan, log, seconds, targetsLeft } = result;
  const tally = { sightings: result.tally.sightings, targetsLeft };
  const obstacle = log.isPatchwork ? new InputError('noCommands') : null;
  return { theatre, plan, log, seconds, tally, obstacle };
}
