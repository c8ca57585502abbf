import { formatTimeOfDay } from '../game/alligator/chart/clock';
import { METRES_PER_MILE } from '../game/alligator/chart/units';
import { legsOf } from '../game/alligator/plan/legs';
import { omissionsOf } from '../game/alligator/plan/omissions';
import type { Context } from './context';
import { openPlanOf } from './planFile';

/** A plan that is unwise is still in order: its warnings are told, not refused. */
export async function checkPlan(context: Context, file: string, asJson?: boolean): Promise<string> {
  const { t } = context;
  const { plan, theatre } = await openPlanOf(context, file);
  const legs = legsOf(theatre, plan);
  const { targets, marks, isStranded } = omissionsOf(theatre, plan);
  const endSeconds = legs.at(-1)?.leavingSeconds ?? 60 * plan.startMinutes;
  const summary = {
    mission: plan.mission,
    waypoints: legs.length,
    metres: Math.round(legs.reduce((sum, leg) => sum + leg.metres, 0)),
    seconds: Math.round(endSeconds - 60 * plan.startMinutes),
    warnings: legs.flatMap(({ warnings }, index) =>
      warnings.map(({ kind, level }) => ({ leg: index + 1, kind, level })),
    ),
    isComplete: targets === 0 && marks.length === 0 && !isStranded,
  };
  if (asJson) {
    return JSON.stringify(summary);
  }
  return [
    t('check.plan', {
      file,
      mission: plan.mission,
      waypoints: summary.waypoints,
      miles: summary.metres / METRES_PER_MILE,
      start: formatTimeOfDay(60 * plan.startMinutes),
      end: formatTimeOfDay(endSeconds),
    }),
    ...summary.warnings.map(({ leg, kind, level }) =>
      t(`check.${level}`, { leg, warning: t(`check.warning.${kind}`) }),
    ),
    ...(summary.isComplete ? [] : [t('check.incomplete')]),
  ].join('\n');
}
