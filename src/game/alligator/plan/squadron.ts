// The plans of the other boats, as they stand in a link to sail.
import * as z from 'zod/mini';
import { type Format, openAs } from '../../core/envelope';
import { InputError } from '../../core/inputError';
import { pack, unpack } from '../../core/packed';
import { MAX_WAYPOINTS, type Scheme, schemeSchema } from './plan';

const MAX_BOATS = 40;

export const squadronSchema = z.array(schemeSchema).check(z.maxLength(MAX_BOATS));

const FORMAT: Format<{ schemes: Scheme[] }> = {
  name: 'subhunt-squadron',
  version: 1,
  schema: z.object({ schemes: squadronSchema }),
};

export function packSquadron(schemes: readonly Scheme[]): string {
  return pack({ format: FORMAT.name, version: FORMAT.version, schemes });
}

export function unpackSquadron(packed: string): Scheme[] {
  const { schemes } = openAs(FORMAT, unpack(packed));
  for (const { attackRoute, returnRoute } of schemes) {
    if (attackRoute.length + returnRoute.length > MAX_WAYPOINTS) {
      throw new InputError('tooManyWaypoints', { most: MAX_WAYPOINTS });
    }
  }
  return schemes;
}
