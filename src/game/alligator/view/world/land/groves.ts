// Paints the pictures of which distant woods are made: a few groves side by side, leaf by leaf.
import { DataTexture, LinearFilter, LinearMipmapNearestFilter } from 'three';
import { lerp } from '../../../../core/maths';
import { between, createRandom, pick, type Random } from '../../../../core/random';
import { shown } from '../air/light';

export const GROVES = 4;
const WIDTH = 256;
const HEIGHT = 128;
const TREES_A_GROVE = 11;
const DABS_A_BOUGH = 46;
const SHADOW = 0x14241a;
const BARK = 0x3a2e22;
const PINE_GREENS = [0x3e6440, 0x486c3e];
const LEAVES = { summer: [0x6c9440, 0x5c8a42, 0x84a048], winter: [0x8a7650, 0x74684c, 0x5c7444] };

interface Easel {
  pixels: Uint8Array;
  random: Random;
}

function dab({ pixels }: Easel, x: number, y: number, radius: number, hex: number, light: number) {
  const { r, g, b } = shown(SHADOW).lerp(shown(hex), light);
  for (let row = Math.max(0, Math.ceil(y - radius)); row <= y + radius; row++) {
    const half = Math.sqrt(Math.max(0, radius ** 2 - (row - y) ** 2));
    for (let column = Math.ceil(x - half); column <= x + half && row < HEIGHT; column++) {
      pixels.set([255 * r, 255 * g, 255 * b, 255], 4 * (row * WIDTH * GROVES + column));
    }
  }
}

/** A mass of leaves, lit from above. */
function bough(easel: Easel, x: number, y: number, width: number, height: number, hex: number) {
  const { random } = easel;
  for (let leaf = 0; leaf < DABS_A_BOUGH; leaf++) {
    const up = lerp(-1, 1, leaf / DABS_A_BOUGH);
    const across = between(random, -1, 1) * Math.sqrt(1 - up * up);
    const light = (0.55 + 0.3 * up + between(random, -0.14, 0.14)) * (0.6 + (0.6 * y) / HEIGHT);
    dab(easel, x + across * width, y + up * height, between(random, 1.2, 2.8), hex, light);
  }
}

function tree(easel: Easel, x: number, height: number, leaves: number[]): void {
  const { random } = easel;
  const isPine = between(random, 0, 1) < 0.4;
  const top = isPine ? height : 0.8 * height;
  const hex = pick(random, isPine ? PINE_GREENS : leaves);
  for (let y = 0; y < 0.8 * top; y++) {
    dab(easel, x, y, 1.2, BARK, 0.8);
  }
  for (let count = 0; count < 16; count++) {
    const up = between(random, 0, 1);
    const reach = isPine ? 13 * (1.1 - up) : 20 * Math.sqrt(1.05 - (1.6 * up - 0.6) ** 2);
    const y = top * lerp(isPine ? 0.5 : 0.3, 0.92, up);
    bough(easel, x + between(random, -reach, reach), y, 9, isPine ? 3.5 : 7, hex);
  }
}

export function groveTexture(isWinter: boolean): DataTexture {
  const pixels = new Uint8Array(WIDTH * GROVES * HEIGHT * 4);
  const easel = { pixels, random: createRandom(1) };
  const leaves = LEAVES[isWinter ? 'winter' : 'summer'];
  // What is clear is dark green too, so that no pale fringe is blended in.
  const clear = [...shown(SHADOW).lerp(shown(leaves[0]), 0.4).multiplyScalar(255), 0];
  for (let at = 0; at < pixels.length; at += 4) {
    pixels.set(clear, at);
  }
  for (let grove = 0; grove < GROVES; grove++) {
    const middle = (grove + 0.5) * WIDTH;
    for (let count = 0; count < TREES_A_GROVE; count++) {
      const across = between(easel.random, -1, 1);
      const height = HEIGHT * (1 - 0.35 * across ** 2) * between(easel.random, 0.65, 0.98);
      tree(easel, middle + 0.36 * WIDTH * across, height, leaves);
    }
    for (let count = 0; count < 60; count++) {
      const x = middle + 0.43 * WIDTH * between(easel.random, -1, 1);
      bough(easel, x, between(easel.random, 2, 24), 11, 8, pick(easel.random, leaves));
    }
  }
  const texture = new DataTexture(pixels, WIDTH * GROVES, HEIGHT);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
