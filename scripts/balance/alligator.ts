import type { Log } from '../../src/game/alligator/log';
import { type Leg, legsOf } from '../../src/game/alligator/plan/legs';
import { suggestedPlan } from '../../src/game/alligator/plan/newPlan';
import type { Plan } from '../../src/game/alligator/plan/plan';
import { loadTheatre } from '../../src/game/alligator/raids/loadTheatre';
import type { Theatre } from '../../src/game/alligator/raids/theatre';
import { sailOut } from '../../src/game/alligator/sailOut';
import { type Result, Voyage } from '../../src/game/alligator/voyage';
import type { Difficulty } from '../../src/game/core/difficulty';
import type { RaidId } from '../../src/game/missions';
import { readAsset } from '../missionFiles';
import { printHeader, printRow } from '../table';
import { describeLosses, describeWins, winsIn } from './outcomes';
import { againstTheTide, noonRun, shifted } from './rashPlans';

/** Longer than any suggested voyage. */
const LIMIT_SECONDS = 3 * 3600;
/** The idle pilot and the foul tide give much the same on every seed. */
const FEW_SEEDS = 2;

type Sailed = Result & { log: Log };

async function sail(
  theatre: Theatre,
  plan: Plan,
  difficulty: Difficulty,
  seeds: number[],
  pilot: 'auto' | 'idle' = 'auto',
): Promise<Sailed[]> {
  const moved = shifted(theatre, plan.startMinutes - theatre.raid.suggested.startMinutes);
  const results: Sailed[] = [];
  for (const seed of seeds) {
    const voyage = await Voyage.launch({ theatre: moved, plan, difficulty, seed });
    results.push({ ...sailOut(voyage, { pilot, limitSeconds: LIMIT_SECONDS }), log: voyage.log });
    voyage.dispose();
  }
  return results;
}

/** The largest share by which a forecast time from the release to a waypoint differs from the sailed one. */
function forecastError(legs: Leg[], { log }: Sailed): number {
  const errors = log.entries.flatMap(({ leg, seconds }) =>
    leg === undefined ? [] : [(legs[leg].arrivalSeconds - legs[0].startSeconds) / seconds - 1],
  );
  return Math.max(0, ...errors.map(Math.abs));
}

function withLosses(results: Result[]): string {
  const losses = describeLosses(results);
  return losses ? `${describeWins(results)}; ${losses}` : describeWins(results);
}

export async function balanceAlligator(ids: readonly RaidId[], seeds: number[]): Promise<void> {
  printHeader([
    'mission',
    'medium',
    'hard',
    'idle wins',
    'surfaced at noon',
    'against the tide',
    'forecast',
  ]);
  for (const id of ids) {
    const theatre = await loadTheatre(id, readAsset);
    const plan = suggestedPlan(theatre.raid);
    const legs = legsOf(theatre, plan);
    const few = seeds.slice(0, FEW_SEEDS);
    const medium = await sail(theatre, plan, 'medium', seeds);
    const hasEnemies = theatre.raid.history !== 'training';
    const error = Math.max(0, ...winsIn(medium).map((sailed) => forecastError(legs, sailed)));
    printRow([
      id,
      withLosses(medium),
      withLosses(await sail(theatre, plan, 'hard', seeds)),
      winsIn(await sail(theatre, plan, 'easy', few, 'idle')).length,
      hasEnemies ? withLosses(await sail(theatre, noonRun(theatre, plan), 'medium', seeds)) : '',
      withLosses(await sail(theatre, againstTheTide(theatre, plan), 'medium', few)),
      `${(100 * error).toFixed(1)}%`,
    ]);
  }
}
