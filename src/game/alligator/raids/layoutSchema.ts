import * as z from 'zod/mini';
import type { Point } from '../../core/geometry';
import { FORCE_KINDS } from '../model/forces';
import { OBSTRUCTION_KINDS } from '../model/obstructions';
import { storedNumber as number } from '../model/storedNumber';
import { MARK_IDS, PROPER_NAMES, ZONE_IDS } from './names';
import type { Layout } from './raid';

const MOST_THINGS = 500;

const point = z.object({ x: number, y: number });
const circle = z.object({ at: point, radiusMetres: number });
const secret = z.optional(z.enum(['unreported', 'hardOnly']));
const named = {
  secret,
  name: z.optional(z.enum(PROPER_NAMES)),
  isTarget: z.optional(z.literal(true)),
};
const listOf = <T>(schema: z.ZodMiniType<T>) => z.array(schema).check(z.maxLength(MOST_THINGS));
const sailing = { route: listOf(point).check(z.minLength(1)), knots: number };

const duty = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('guard'), radiusMetres: number }),
  z.object({ kind: z.literal('patrol'), ...sailing }),
  z.object({ kind: z.literal('passage'), ...sailing, departsMinutes: number }),
]);

export const layoutSchema: z.ZodMiniType<Layout<Point>> = z.object({
  tow: circle,
  home: circle,
  forces: listOf(
    z.object({
      kind: z.enum(FORCE_KINDS),
      at: point,
      heading: number,
      duty: z.optional(duty),
      ...named,
    }),
  ),
  obstructions: listOf(
    z.object({ kind: z.enum(OBSTRUCTION_KINDS), from: point, to: point, ...named }),
  ),
  mines: listOf(z.object({ at: point, belowDatumMetres: number, secret })),
  marks: listOf(z.extend(circle, { id: z.enum(MARK_IDS), isRequired: z.boolean() })),
  zones: listOf(
    z.extend(circle, { id: z.enum(ZONE_IDS), kind: z.enum(['unsurveyed', 'watched', 'deadly']) }),
  ),
});
