// Where each particle is in the picture, and how it looks at its age.
import type { Point } from '../../../../core/geometry';
import { smoothstep } from '../../../../core/maths';
import { DIMMED_FLASH } from '../../display';
import { project } from '../camera';
import { clarityOf, type Drawable, type Stage } from '../stage';
import { hazeAt } from '../weather/light';
import { type Particle, type ParticleKind, positionOf, VARIANTS } from './particles';
import { puffsIn } from './puffs';

const SLOW_TO_FORM: ReadonlySet<ParticleKind> = new Set(['smoke', 'fume', 'flame']);

/** The shares of its life between which a particle fades. */
const USUAL_FADE = [0.35, 1] as const;
const FADES: Partial<Record<ParticleKind, readonly [number, number]>> = {
  fireball: [0.7, 1],
  debris: [0.7, 1],
  flash: [0.12, 0.38],
};

/** A puff that would cover more of the picture's height than this is too dear to draw, and fades out. */
const LARGEST_SHARE = 0.75;
/** Fire and spray belong in front of the ship that they come from. */
const FORWARD_METRES = 30;
/** Smoke from a shore gun starts inside its own shore. */
const FORESHORE_METRES = 60;
/** How many times over puffs may cover the picture, and the share of it below which one is too cheap to leave out. */
const MOST_COVER = 1.1;
const SMALL_SHARE = 0.004;
/** How far above its foot the middle of a plume or a flame is. Its ragged hem hangs a little lower. */
const STANDING_SHARE = 0.45;
const FLAME_TALLNESS = 1.55;
const SPARK_TAIL_SECONDS = 0.07;

/** In metres. A plume shoots up, hangs, and sags as it spreads. */
function extentOf({ kind, size }: Particle, share: number): { width: number; height: number } {
  if (kind === 'plume') {
    const risen = 1 - Math.exp(-share * 9);
    return {
      width: size[0] * (0.55 + 0.9 * share),
      height: size[1] * risen * (1 - 0.6 * share ** 2.5),
    };
  }
  const grown = kind === 'fireball' ? 1 - (1 - share) ** 4 : Math.sqrt(share);
  const width = size[0] + (size[1] - size[0]) * grown;
  return { width, height: kind === 'flame' ? width * FLAME_TALLNESS : width };
}

function opacityOf({ camera }: Stage, { kind, opacity }: Particle, share: number): number {
  const forming = SLOW_TO_FORM.has(kind) ? smoothstep(0, kind === 'flame' ? 0.25 : 0.05, share) : 1;
  const [from, to] = FADES[kind] ?? USUAL_FADE;
  const fading = 1 - smoothstep(from, to, share);
  const isDimmed = camera.avoidsFlashes && (kind === 'flash' || kind === 'charge');
  return opacity * forming * fading * (isDimmed ? DIMMED_FLASH : 1);
}

/** Where puffs would cover the picture too many times over, the large ones thin out, each at its own point. */
export function placeParticles(stage: Stage, particles: readonly Particle[]): Drawable[] {
  const placed = particles
    .map((particle) => place(stage, particle))
    .filter((each) => each !== null);
  const screen = stage.camera.width * stage.camera.height;
  const wanted = placed.reduce((sum, { pixels }) => sum + pixels, 1);
  const keptShare = (MOST_COVER * screen) / wanted;
  return placed.map(({ distance, pixels, rank, draw }) => {
    const culled = 1 - smoothstep(rank - 0.1, rank + 0.05, keptShare);
    const presence = 1 - culled * smoothstep(SMALL_SHARE / 2, SMALL_SHARE, pixels / screen);
    return { distance, draw: (context) => draw(context, presence) };
  });
}

interface Placed {
  distance: number;
  pixels: number;
  /** From 0, always drawn, to 1, the first to go. */
  rank: number;
  draw: (context: CanvasRenderingContext2D, presence: number) => void;
}

function place(stage: Stage, particle: Particle): Placed | null {
  const { camera, skyline, light, seconds } = stage;
  const { kind, variant } = particle;
  const age = seconds - particle.bornAt;
  const share = age / particle.seconds;
  if (share < 0 || share >= 1) {
    return null;
  }
  const position = positionOf(particle, age);
  const metres = extentOf(particle, share);
  const at = project(camera, position, metres.width / 2);
  if (!at || position.z < -metres.height / 8) {
    return null;
  }
  const width = metres.width * at.pixelsPerMetre;
  const height = metres.height * at.pixelsPerMetre;
  const isStanding = kind === 'plume' || kind === 'flame';
  const y = at.y - position.z * at.pixelsPerMetre - (isStanding ? STANDING_SHARE * height : 0);
  const nearness = 1 - smoothstep(LARGEST_SHARE / 2, LARGEST_SHARE, width / camera.height);
  const clarity = clarityOf(stage, position) * (1 - 0.6 * hazeAt(light, at.distance));
  const opacity = opacityOf(stage, particle, share) * nearness * clarity;
  const top = y - height / 2;
  const hiddenFrom = skyline.rowBefore(camera, at.x, at.distance - FORESHORE_METRES);
  if (opacity < 0.02 || top > hiddenFrom) {
    return null;
  }
  const distance = at.distance - (kind === 'smoke' ? 0 : FORWARD_METRES);
  if (kind === 'debris') {
    const spin = age * 9 + variant;
    return {
      distance,
      pixels: 0,
      rank: 0,
      draw: (context) => drawShard(context, { x: at.x, y }, width, spin, opacity),
    };
  }
  if (kind === 'spark') {
    const before = positionOf(particle, Math.max(0, age - SPARK_TAIL_SECONDS));
    const from = project(camera, before, Infinity) ?? at;
    const tail = { x: from.x, y: from.y - before.z * from.pixelsPerMetre };
    return {
      distance,
      pixels: 0,
      rank: 0,
      draw: (context) => drawSpark(context, [tail, { x: at.x, y }], width, opacity),
    };
  }
  // What reaches below the sea is cut off, but a flash lights the water too.
  const waterRow = kind === 'flash' ? Infinity : at.y + 0.05 * height;
  const shown = Math.min(1, (Math.min(waterRow, hiddenFrom) - top) / height);
  const cooling = kind === 'fireball' ? share : 0;
  const puff = {
    kind,
    variant,
    cooling,
    shown,
    x: at.x - width / 2,
    y: top,
    width,
    height,
  };
  return {
    distance,
    pixels: width * height * shown,
    rank: kind === 'plume' || kind === 'flash' ? 0 : variant / VARIANTS,
    draw: (context, presence) =>
      puffsIn(light).draw(context, { ...puff, opacity: opacity * presence }),
  };
}

function drawShard(
  context: CanvasRenderingContext2D,
  at: Point,
  size: number,
  spin: number,
  opacity: number,
): void {
  context.beginPath();
  for (const corner of [0, 0.5, 2.8, 3.5]) {
    context.lineTo(at.x + size * Math.cos(spin + corner), at.y + size * Math.sin(spin + corner));
  }
  context.globalAlpha = opacity;
  context.fillStyle = '#16130f';
  context.fill();
  context.globalAlpha = 1;
}

function drawSpark(
  context: CanvasRenderingContext2D,
  [tail, head]: [Point, Point],
  width: number,
  opacity: number,
): void {
  context.beginPath();
  context.moveTo(tail.x, tail.y);
  context.lineTo(head.x, head.y);
  context.globalAlpha = opacity;
  context.lineWidth = Math.min(4, width);
  context.strokeStyle = opacity > 0.6 ? '#ffe9a0' : '#ff9838';
  context.stroke();
  context.globalAlpha = 1;
}
