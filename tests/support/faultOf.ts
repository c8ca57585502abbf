import { InputError } from '../../src/game/core/inputError';

/** The error with which a reader refuses its input, or null if it accepts it. Any other is thrown on. */
export function faultOf(read: () => unknown): InputError | null {
  try {
    read();
    return null;
  } catch (error) {
    if (error instanceof InputError) {
      return error;
    }
    throw error;
  }
}
