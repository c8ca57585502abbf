import type { Instrument } from '../patch';
import { BRASS } from './brass';
import { KEYS } from './keys';
import { STRINGS } from './strings';
import { WINDS } from './winds';

export const INSTRUMENTS: Record<string, Instrument> = { ...BRASS, ...KEYS, ...STRINGS, ...WINDS };

/** General MIDI keeps families together, so the nearest number is a fair stand-in. */
export function instrumentFor(program: number): Instrument {
  return Object.values(INSTRUMENTS).reduce((best, other) =>
    Math.abs(other.program - program) < Math.abs(best.program - program) ? other : best,
  );
}
