import { InputError } from '../../core/inputError';

/** Gives a fault in the author's work in place of throwing it. */
export function orFault<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) {
      return error;
    }
    throw error;
  }
}
