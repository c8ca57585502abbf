import type { Point } from '../../../core/geometry';
import type { Drawable, Stage } from './billboards';
import { project } from './camera';
import { smoothstep } from './colour';
import { hazeAt, type Light } from './light';
import { type PuffKind, type Puffs } from './puffs';

/** Its whole path follows from its age, so it looks the same at any frame rate. */
export interface Particle extends Point {
  kind: PuffKind | 'debris';
  /** Above the sea. */
  z: number;
  /** Metres a second at birth. */
  east: number;
  south: number;
  up: number;
  /** Metres across, at birth and at death. */
  size: readonly [number, number];
  bornAt: number;
  seconds: number;
  opacity: number;
  variant: number;
}

const GRAVITY = 13;
const WIND = { east: 3.2, south: -1.4 };
/** Sideways speed dies away over about this long. */
const DRAG_SECONDS = 1.1;

/** A puff that would cover more of the picture's height than this is too dear to draw, and fades out. */
const LARGEST_SHARE = 0.6;

function positionOf(particle: Particle, age: number): Point & { z: number } {
  const isThrown = particle.kind === 'spray' || particle.kind === 'debris';
  const glide =
    particle.kind === 'debris' ? age : DRAG_SECONDS * (1 - Math.exp(-age / DRAG_SECONDS));
  const blown = isThrown ? 0 : age;
  return {
    x: particle.x + particle.east * glide + WIND.east * blown,
    y: particle.y + particle.south * glide + WIND.south * blown,
    z: particle.z + particle.up * age - (isThrown ? (GRAVITY * age * age) / 2 : 0),
  };
}

export function placeParticle(
  stage: Stage,
  look: { puffs: Puffs; light: Light },
  particle: Particle,
): Drawable | null {
  const { camera, skyline, seconds } = stage;
  const age = seconds - particle.bornAt;
  const share = age / particle.seconds;
  if (share < 0 || share >= 1) {
    return null;
  }
  const position = positionOf(particle, age);
  const metres = particle.size[0] + (particle.size[1] - particle.size[0]) * Math.sqrt(share);
  const at = project(camera, position, metres / 2);
  if (!at || position.z < -metres / 8) {
    return null;
  }
  const side = metres * at.pixelsPerMetre;
  const y = at.y - position.z * at.pixelsPerMetre;
  const nearness = 1 - smoothstep(LARGEST_SHARE / 2, LARGEST_SHARE, side / camera.height);
  const fading =
    smoothstep(0, 0.08, particle.kind === 'smoke' ? age : 1) * (1 - smoothstep(0.35, 1, share));
  const opacity =
    particle.opacity * fading * nearness * (1 - 0.8 * hazeAt(look.light, at.distance));
  // Smoke from a shore gun starts inside its own shore, hence the allowance.
  if (opacity < 0.02 || y > skyline.rowBefore(camera, at.x, at.distance - 60)) {
    return null;
  }
  return {
    // Fire and spray belong in front of the ship that they come from.
    distance: at.distance - (particle.kind === 'smoke' ? 0 : 25),
    draw(context) {
      context.globalAlpha = opacity;
      if (particle.kind === 'debris') {
        context.fillStyle = '#16130f';
        context.fillRect(
          at.x - side / 2,
          y,
          side,
          side * (0.3 + Math.abs(Math.sin(age * 9 + particle.variant))),
        );
      } else {
        const pictures = look.puffs[particle.kind];
        context.drawImage(
          pictures[particle.variant % pictures.length],
          at.x - side / 2,
          y - side / 2,
          side,
          side,
        );
      }
      context.globalAlpha = 1;
    },
  };
}
