// What a save and a recording both hold: all that a voyage was set up from.
import * as z from 'zod/mini';
import { storedNumber as number } from './model/storedNumber';
import { planSchema } from './plan/plan';
import { squadronSchema } from './plan/squadron';
import { layoutSchema } from './raids/layoutSchema';
import { loadTheatre, type ReadAsset } from './raids/loadTheatre';
import type { Voyage, VoyageSetup } from './voyage';

const series = z.object({
  firstSecond: number,
  stepSeconds: z.number().check(z.positive()),
  values: z.array(number).check(z.minLength(1)),
});

/**
 * It holds the mission as it was, so that retuning one spoils no save. The tables come from
 * inexact maths, and another browser might not make quite the same ones.
 */
export const setupSchema = z.object({
  plan: planSchema,
  squadron: squadronSchema,
  layout: layoutSchema,
  terms: z.object({
    alertness: z.object({ day: number, night: number }),
    targetsNeeded: z.int(),
    deadlineMinutes: z.optional(number),
  }),
  tides: z.object({
    level: series,
    stream: series,
    events: z.array(z.object({ seconds: number, kind: z.enum(['high', 'low']), metres: number })),
  }),
  sky: z.object({
    sunAltitude: series,
    sunAzimuth: series,
    moonAltitude: series,
    moonAzimuth: series,
    moonPhaseDegrees: series,
    moonLit: series,
    events: z.array(
      z.object({
        seconds: number,
        kind: z.enum(['dawn', 'sunrise', 'sunset', 'dusk', 'moonrise', 'moonset']),
      }),
    ),
  }),
});

export type PackedSetup = z.infer<typeof setupSchema>;

export function packSetup({ setup: { plan, squadron, theatre } }: Voyage): PackedSetup {
  const { tow, home, forces, obstructions, mines, marks, zones, tides, sky } = theatre;
  const { alertness, targetsNeeded, deadlineMinutes } = theatre.raid;
  return {
    plan,
    squadron: [...squadron],
    layout: { tow, home, forces, obstructions, mines, marks, zones },
    terms: { alertness, targetsNeeded, deadlineMinutes },
    tides,
    sky,
  };
}

export async function unpackSetup(
  { plan, squadron, layout, terms, tides, sky }: PackedSetup,
  read?: ReadAsset,
): Promise<Omit<VoyageSetup, 'difficulty' | 'seed'>> {
  const { chart, raid: today } = await loadTheatre(plan.mission, read);
  const raid = { ...today, deadlineMinutes: undefined, ...terms };
  const theatre = { raid, chart, alertness: terms.alertness, ...layout, tides, sky };
  return { theatre, plan, squadron };
}
