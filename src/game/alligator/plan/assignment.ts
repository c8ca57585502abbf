// What a teacher fixes for a class. It travels only as a link.
import * as z from 'zod/mini';
import { type Format, openAs } from '../../core/envelope';
import { DIFFICULTY_IDS } from '../../core/difficulty';
import { RAID_IDS } from '../../missions';
import { WEATHER_KINDS } from '../model/weather';
import { conditionsSchema, MAX_RATIONALE_LENGTH, type Plan } from './plan';

/** `answers` is the worked leg table; without it the desk is in worksheet mode. */
export const AIDS = ['suggestion', 'answers', 'warnings', 'sight', 'currents'] as const;
export type Aid = (typeof AIDS)[number];

/** What an assignment can fix. */
export const CONDITIONS = [
  'startMinutes',
  'weather',
  'drive',
  'attack',
  'divers',
  'charges',
] as const;
export type Condition = (typeof CONDITIONS)[number];

const assignmentSchema = z.object({
  format: z.literal('subhunt-assignment'),
  version: z.literal(1),
  mission: z.enum(RAID_IDS),
  note: z.string().check(z.maxLength(MAX_RATIONALE_LENGTH)),
  difficulty: z.enum(DIFFICULTY_IDS),
  /** What is left out, the teams choose. */
  fixed: z.partial(conditionsSchema),
  aids: z.array(z.enum(AIDS)),
});

export type Assignment = z.infer<typeof assignmentSchema>;

const ASSIGNMENT: Format<Assignment> = {
  name: 'subhunt-assignment',
  version: 1,
  schema: assignmentSchema,
};

export function openAssignment(data: unknown): Assignment {
  return openAs(ASSIGNMENT, data);
}

export function underAssignment(plan: Plan, { fixed }: Assignment): Plan {
  return { ...plan, ...fixed };
}

/** The conditions that an assignment fixes and a plan has otherwise. One for another mission binds nothing. */
export function departuresOf(plan: Plan, assignment: Assignment): Condition[] {
  if (plan.mission !== assignment.mission) {
    return [];
  }
  const assigned = underAssignment(plan, assignment);
  return CONDITIONS.filter((condition) =>
    condition === 'weather'
      ? WEATHER_KINDS.some((kind) => plan.weather[kind] !== assigned.weather[kind])
      : plan[condition] !== assigned[condition],
  );
}
