import { FIRST_ASSIGNMENT } from '../../game/alligator/classroom/newAssignment';
import { type Assignment, openAssignment } from '../../game/alligator/plan/assignment';
import type { Kept } from '../../game/storage/kept';
import { useKept } from '../useKept';

/** The assignment that was last set in this browser. */
export function useOwnAssignment(): Kept<Assignment> {
  return useKept({ key: 'subhunt.assignment', read: openAssignment, empty: FIRST_ASSIGNMENT });
}
