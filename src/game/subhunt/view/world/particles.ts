import type { Point } from '../../../core/geometry';
import type { Drawable, Stage } from './billboards';
import { project } from './camera';
import { smoothstep } from './colour';
import { hazeAt } from './light';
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

export function placeParticle(stage: Stage, puffs: Puffs, particle: Particle): Drawable | null {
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
    particle.opacity * fading * nearness * (1 - 0.8 * hazeAt(stage.light, at.distance));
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
        drawShard(context, { x: at.x, y }, side, age * 9 + particle.variant);
      } else {
        const pictures = puffs[particle.kind];
        const picture = pictures[particle.variant % pictures.length];
        // What reaches below the sea is cut off, but a flash lights the water too.
        const shown = particle.kind === 'glow' ? 1 : Math.min(1, 0.55 + position.z / metres);
        context.drawImage(
          picture,
          0,
          0,
          picture.width,
          picture.height * shown,
          at.x - side / 2,
          y - side / 2,
          side,
          side * shown,
        );
      }
      context.globalAlpha = 1;
    },
  };
}

function drawShard(context: CanvasRenderingContext2D, at: Point, size: number, spin: number): void {
  context.beginPath();
  for (const corner of [0, 2.6, 3.5]) {
    context.lineTo(at.x + size * Math.cos(spin + corner), at.y + size * Math.sin(spin + corner));
  }
  context.fillStyle = '#16130f';
  context.fill();
}
