import type { Plan } from '../../../game/alligator/plan/plan';
import { pack } from '../../../game/core/packed';
import { LINKS } from '../../links';

/** Its Back leads to the screen that is open now. `assignment` is packed. */
export function linkToPrint(
  plan: Plan,
  more: { sheet?: 'worksheet'; assignment?: string; hidesAnswers?: boolean } = {},
): string {
  return LINKS.print(plan.mission, {
    plan: pack(plan),
    sheet: more.sheet ?? 'plan',
    back: location.hash,
    assignment: more.assignment,
    answers: more.hidesAnswers ? 'hidden' : undefined,
  });
}
