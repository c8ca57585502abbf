// Questions about the boat that many systems ask.
import { wrapDegrees } from '../../../core/maths';
import { BOAT } from '../boatSpec';
import type { DamageCategory } from '../kinds';
import type { Glass } from '../readings';
import type { Boat, State } from '../state';

/** Damage is counted in seconds of repair; at this many the hull ruptures. */
export const HULL_SECONDS = 150;

/** From this many on, the periscope or the scan shows nothing. */
const DEAD_GLASS_SECONDS = 24;

/** A hull about to rupture stands a fifth of the depth that a sound one does. */
const CRUSH_WEAKENING = 4;

/** Keels, mines and enemy torpedoes all pass over a boat that is deeper than this. */
const SURFACE_LAYER_METRES = 26;

export function isAtPeriscopeDepth(boat: Boat): boolean {
  return boat.depth <= BOAT.submergedMetres;
}

export function isNearSurface(boat: Boat): boolean {
  return boat.depth <= SURFACE_LAYER_METRES;
}

export function isDamaged(state: State, category: DamageCategory): boolean {
  return state.damage.secondsToRepair[category] > 0;
}

export function hullShare(state: State): number {
  return Math.min(1, state.damage.secondsToRepair.hull / HULL_SECONDS);
}

export function crushDepth(state: State): number {
  return BOAT.crushMetres / (1 + CRUSH_WEAKENING * hullShare(state));
}

export function glassOf(state: State, category: 'periscope' | 'scan'): Glass {
  if (state.damage.secondsToRepair[category] >= DEAD_GLASS_SECONDS) {
    return 'dead';
  }
  return isDamaged(state, category) ? 'cracked' : 'clear';
}

export function canSeeOut(state: State): boolean {
  return isAtPeriscopeDepth(state.boat) && glassOf(state, 'periscope') !== 'dead';
}

export function isPinging(state: State): boolean {
  return state.boat.sonar === 'active' && !isDamaged(state, 'sonar');
}

/** Where the periscope looks, in degrees true. Every weapon leaves on this bearing. */
export function lineOfSight(state: State): number {
  return wrapDegrees(state.boat.heading + state.periscope.angle);
}
