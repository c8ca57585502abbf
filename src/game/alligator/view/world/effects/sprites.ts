// Every soft thing in one draw call: lanterns, smoke, spray, fire, foam. It is refilled each frame.
import {
  BufferGeometry,
  type Color,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Vector3,
} from 'three';
import type { Atmosphere } from '../air/atmosphere';
import { mirrored, ORDER } from '../frame';
import { CORNERS, INDICES_PER_QUAD, quadIndices } from '../quads';
import { FRAGMENT, SURFACE_FADE, VERTEX } from './spriteShader';

const MOST_SPRITES = 1500;
const FLOATS_PER_VERTEX = 13;

/** A `glow` adds light, a `puff` is a ragged cloud, and a `ring` is foam or a bubble. */
const SHAPES = { glow: 0, puff: 1, ring: 2 };
export type Shape = keyof typeof SHAPES;

export interface Look {
  radius: number;
  colour: Color;
  opacity: number;
  shape?: Shape;
  /** Its height as a multiple of its width. */
  stretch?: number;
  /** It lies on the water instead of facing the eye. */
  isFlat?: boolean;
  /** From 0 for what hides the things behind it to 1 for what only adds light. */
  radiance?: number;
  /** From 0 to 1: picks the rags of a puff. */
  seed?: number;
}

export class Sprites {
  readonly mesh: Mesh;
  readonly #buffer = new InterleavedBuffer(
    new Float32Array(MOST_SPRITES * CORNERS.length * FLOATS_PER_VERTEX),
    FLOATS_PER_VERTEX,
  ).setUsage(DynamicDrawUsage);
  readonly #offset = new Vector3();
  readonly #across = new Vector3();
  readonly #along = new Vector3();
  #count = 0;

  constructor(atmosphere: Atmosphere) {
    const geometry = new BufferGeometry()
      .setAttribute('position', new InterleavedBufferAttribute(this.#buffer, 3, 0))
      .setAttribute('paint', new InterleavedBufferAttribute(this.#buffer, 4, 3))
      .setAttribute('form', new InterleavedBufferAttribute(this.#buffer, 4, 7))
      .setAttribute('rags', new InterleavedBufferAttribute(this.#buffer, 2, 11))
      .setIndex(quadIndices(MOST_SPRITES));
    const material = atmosphere.material({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
    });
    this.mesh = mirrored(new Mesh(geometry, material));
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = ORDER.sprites;
  }

  begin(eye: Vector3): void {
    this.mesh.position.copy(eye);
    this.#count = 0;
  }

  add(centre: Vector3, look: Look): void {
    const { radius, stretch = 1, isFlat = false } = look;
    const offset = this.#offset.subVectors(centre, this.mesh.position);
    if (isFlat) {
      this.#across.set(radius, 0, 0);
      this.#along.set(0, 0, radius);
    } else {
      this.#across.set(-offset.z, 0, offset.x).setLength(radius);
      this.#along.crossVectors(this.#across, offset).setLength(radius * stretch);
    }
    this.#write(look);
  }

  /** A sprite that is drawn out from one place to another. */
  streak(from: Vector3, to: Vector3, look: Look): void {
    const offset = this.#offset.lerpVectors(from, to, 0.5).sub(this.mesh.position);
    this.#along.subVectors(to, from);
    this.#across.crossVectors(offset, this.#along).setLength(look.radius);
    this.#write(look);
  }

  end(): void {
    this.mesh.geometry.setDrawRange(0, this.#count * INDICES_PER_QUAD);
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, Math.max(1, this.#count) * CORNERS.length * FLOATS_PER_VERTEX);
    this.#buffer.needsUpdate = true;
  }

  #write({ colour, opacity, radius, shape = 'glow', seed = 0, radiance }: Look): void {
    if (this.#count === MOST_SPRITES) {
      return;
    }
    const { x, y, z } = this.#offset;
    const across = this.#across;
    const along = this.#along;
    let at = this.#count++ * CORNERS.length * FLOATS_PER_VERTEX;
    for (const [right, up] of CORNERS) {
      const vertex = [
        x + across.x * right + along.x * up,
        y + across.y * right + along.y * up,
        z + across.z * right + along.z * up,
        colour.r,
        colour.g,
        colour.b,
        opacity,
        right,
        up,
        SHAPES[shape],
        1 / (SURFACE_FADE * radius),
        seed,
        radiance ?? (shape === 'glow' ? 1 : 0),
      ];
      this.#buffer.set(vertex, at);
      at += FLOATS_PER_VERTEX;
    }
  }
}
