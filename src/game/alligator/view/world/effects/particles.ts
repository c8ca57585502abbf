// Smoke, spray, fire and bubbles, from their birth until they fade. They run on the real clock,
// so that a blast is as grand with time compressed.
import { Color, Vector3 } from 'three';
import { clamp, lerp } from '../../../../core/maths';
import { between, createRandom } from '../../../../core/random';
import type { Atmosphere } from '../air/atmosphere';
import { shown } from '../air/light';
import type { Frame } from '../frame';
import type { Shape, Sprites } from './sprites';

export interface ParticleKind {
  shape: Shape;
  /** At birth and at the end. */
  colours: readonly [number, number];
  opacity: number;
  seconds: number;
  /** Its last radius as a multiple of its first. */
  growth: number;
  /** Upwards, in metres a second squared. */
  lift?: number;
  /** The share of its speed against the wind that it loses in a second. */
  drag?: number;
  stretch?: number;
  isFlat?: boolean;
  /** As for a sprite. What is radiant takes no light. */
  radiance?: number;
  isUnderWater?: boolean;
}

interface Particle {
  kind: ParticleKind;
  position: Vector3;
  velocity: Vector3;
  radius: number;
  seed: number;
  /** Negative while it waits to be born. */
  age: number;
  seconds: number;
}

const MOST_PARTICLES = 1000;
/** Metres a second. */
const WIND = new Vector3(1.8, 0, 0.9);
const STILL = new Vector3();
/** A particle fades as it comes to fill the picture: it would cost much and show nothing. */
const LARGEST_RADIANS = 0.55;
const DIMMED_FLASH = 0.35;

export class Particles {
  #living: Particle[] = [];
  readonly #random = createRandom(1);

  /** A number for decoration. */
  between(low: number, high: number): number {
    return between(this.#random, low, high);
  }

  /** A vector in a box of this half-width and half-height. */
  spread(across: number, up = across): Vector3 {
    return new Vector3(
      this.between(-across, across),
      this.between(-up, up),
      this.between(-across, across),
    );
  }

  /** How many are due in this frame, at so many a second. */
  due(rate: number, { elapsed }: Frame): number {
    return Math.floor(rate * elapsed + this.between(0, 1));
  }

  emit(kind: ParticleKind, position: Vector3, radius: number, velocity = STILL, delay = 0): void {
    if (this.#living.length === MOST_PARTICLES) {
      this.#living.shift();
    }
    this.#living.push({
      kind,
      position: position.clone(),
      velocity: velocity.clone(),
      radius,
      seed: this.between(0, 1),
      age: -delay,
      seconds: kind.seconds * this.between(0.75, 1.25),
    });
  }

  advance(elapsed: number, tide: number): void {
    for (const particle of this.#living) {
      const { kind, position, velocity } = particle;
      particle.age += elapsed;
      if (particle.age < 0) {
        continue;
      }
      velocity.lerp(kind.isUnderWater ? STILL : WIND, Math.min(1, (kind.drag ?? 0) * elapsed));
      velocity.y += (kind.lift ?? 0) * elapsed;
      position.addScaledVector(velocity, elapsed);
    }
    this.#living = this.#living.filter(({ kind, age, seconds, position, radius }) => {
      const hasLeftItsElement = kind.isUnderWater ? position.y > tide : position.y < tide - radius;
      return age < seconds && !hasLeftItsElement;
    });
  }

  draw(sprites: Sprites, { light, eye, isUnder, view }: Frame, atmosphere: Atmosphere): void {
    const daylit = light.key.clone().multiplyScalar(0.5).add(light.ambient).addScalar(0.08);
    const lit = isUnder ? light.murk.clone().addScalar(0.45) : daylit;
    const colour = new Color();
    for (const { kind, position, seed, age, seconds, ...particle } of this.#living) {
      if (age < 0 || isUnder !== (kind.isUnderWater ?? false)) {
        continue;
      }
      const share = age / seconds;
      const radius = particle.radius * lerp(1, kind.growth, 1 - (1 - share) ** 2);
      const radians = kind.isFlat ? 0 : radius / eye.distanceTo(position);
      let opacity = kind.opacity * Math.min(1, 0.4 + share * 12, 1.8 * (1 - share));
      opacity *= clamp(3 * (1 - radians / LARGEST_RADIANS), 0, 1);
      if (kind.shape === 'glow' && view.comfort.avoidsFlashes) {
        opacity *= DIMMED_FLASH;
      }
      colour.lerpColors(shown(kind.colours[0]), shown(kind.colours[1]), share);
      if (!kind.radiance) {
        colour.multiply(atmosphere.flareAt(position).multiplyScalar(0.5).add(lit));
      }
      const { shape, stretch, isFlat, radiance } = kind;
      if (opacity > 0) {
        sprites.add(position, { shape, stretch, isFlat, radiance, radius, colour, opacity, seed });
      }
    }
  }
}
