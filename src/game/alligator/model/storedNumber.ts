import { within } from '../../core/within';

/** Far beyond any figure of a voyage, and small enough that sums and squares of it stay finite in the physics' 32 bits. */
export const storedNumber = within(-1e9, 1e9);
