import { bearingTo, distanceBetween, nearestTo, type Point } from '../core/geometry';
import type { Readings } from './sim/readings';

export interface Pointer {
  reason: 'enemy' | 'distress' | 'hint';
  bearing: number;
  /** 0 for a hint, which has no range. */
  metres: number;
}

/** The best clue on the scan to where the next enemy is, so that nobody is lost. */
export function whereTo(from: Point, { contacts, hint }: Readings['scan']): Pointer | null {
  const clue = nearestTo(
    from,
    contacts.filter(({ kind, isInDistress }) => kind === 'enemy' || isInDistress),
  );
  if (clue) {
    const reason = clue.isInDistress ? 'distress' : 'enemy';
    return { reason, bearing: bearingTo(from, clue), metres: distanceBetween(from, clue) };
  }
  return hint && { reason: 'hint', bearing: hint.heading, metres: 0 };
}
