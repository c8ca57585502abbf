import type { Point } from '../../../../core/geometry';
import type { Spot } from '../stage';
import type { PuffKind } from './puffs';

export type ParticleKind = PuffKind | 'debris' | 'spark';

/** Its whole path follows from its age, so it looks the same at any frame rate. */
export interface Particle extends Spot {
  kind: ParticleKind;
  /** Metres a second at birth. */
  east: number;
  south: number;
  up: number;
  /** Metres a second that it keeps for life: the wind, or the way of a burning ship. */
  drift: Point;
  /** Metres across, at birth and at death. A plume has its width and its height here. */
  size: readonly [number, number];
  bornAt: number;
  seconds: number;
  opacity: number;
  variant: number;
}

export const GRAVITY = 13;
/** Sideways speed dies away over about this long. */
const DRAG_SECONDS = 0.8;
const THROWN: ReadonlySet<ParticleKind> = new Set(['spray', 'ichor', 'ink', 'debris', 'spark']);

export const VARIANTS = 16;

export function positionOf(particle: Particle, age: number): Spot {
  const isSolid = particle.kind === 'debris' || particle.kind === 'spark';
  const glide = isSolid ? age : DRAG_SECONDS * (1 - Math.exp(-age / DRAG_SECONDS));
  const fallen = THROWN.has(particle.kind) ? (GRAVITY * age * age) / 2 : 0;
  return {
    x: particle.x + particle.east * glide + particle.drift.x * age,
    y: particle.y + particle.south * glide + particle.drift.y * age,
    z: particle.z + particle.up * age - fallen,
  };
}
