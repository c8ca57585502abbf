import {
  DataTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapNearestFilter,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  SRGBColorSpace,
} from 'three';
import { around, type Point } from './space';

export type Flag = 'union' | 'confederate' | 'british';

const RED = 0xb8262f;
const WHITE = 0xf4f0e6;
const BLUE = 0x22346e;
const WIDTH = 96;
const HEIGHT = 52;
const ASPECT = 1.7;

/** The colour at a spot, from the hoist (0) to the fly (1) and from the head (0) to the foot (1). */
const DESIGNS: Record<Flag, (fly: number, drop: number) => number> = {
  union(fly, drop) {
    if (fly > 0.4 || drop > 7 / 13) {
      return Math.floor(drop * 13) % 2 === 0 ? RED : WHITE;
    }
    const isStar = Math.hypot(((fly * 17.5) % 1) - 0.5, ((drop * 9.3) % 1) - 0.5) < 0.22;
    return isStar ? WHITE : BLUE;
  },
  // The first national flag: three bars and a ring of seven stars.
  confederate(fly, drop) {
    if (fly > 0.4 || drop > 2 / 3) {
      return Math.floor(drop * 3) === 1 ? WHITE : RED;
    }
    const x = (fly - 0.2) * ASPECT;
    const y = drop - 1 / 3;
    const isStar = around(7).some(
      (angle) => Math.hypot(x - 0.21 * Math.sin(angle), y - 0.21 * Math.cos(angle)) < 0.045,
    );
    return isStar ? WHITE : BLUE;
  },
  // The White Ensign.
  british(fly, drop) {
    if (fly < 0.46 && drop < 0.43) {
      return unionJack(fly / 0.46, drop / 0.43);
    }
    return Math.abs(fly - 0.5) < 0.04 || Math.abs(drop - 0.5) < 0.07 ? RED : WHITE;
  },
};

function unionJack(fly: number, drop: number): number {
  const x = Math.abs(fly - 0.5);
  const y = Math.abs(drop - 0.5);
  const fromCross = Math.min(x * ASPECT, y);
  if (fromCross < 0.17) {
    return fromCross < 0.1 ? RED : WHITE;
  }
  const fromSaltire = Math.abs(x - y);
  if (fromSaltire < 0.1) {
    return fromSaltire < 0.035 ? RED : WHITE;
  }
  return BLUE;
}

function bunting(flag: Flag): DataTexture {
  const pixels = new DataView(new ArrayBuffer(WIDTH * HEIGHT * 4));
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const fly = ((pixel % WIDTH) + 0.5) / WIDTH;
    const drop = 1 - (Math.floor(pixel / WIDTH) + 0.5) / HEIGHT;
    pixels.setUint32(pixel * 4, DESIGNS[flag](fly, drop) * 256 + 255);
  }
  const texture = new DataTexture(new Uint8Array(pixels.buffer), WIDTH, HEIGHT);
  texture.colorSpace = SRGBColorSpace;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

const textures = new Map<Flag, DataTexture>();

/** A flag that streams aft and a little to starboard from its upper corner at `head`. */
export function flagMesh(flag: Flag, head: Point, hoistMetres: number): Mesh {
  const cloth = new PlaneGeometry(1, 1, 8, 2);
  const { position, uv } = cloth.attributes;
  for (let index = 0; index < position.count; index++) {
    const fly = uv.getX(index);
    const drop = 1 - uv.getY(index);
    const ripple = 0.16 * Math.sqrt(fly) * Math.sin(fly * 9 - drop * 2);
    position.setXYZ(index, ripple + 0.6 * fly, -drop - 0.3 * fly ** 1.5, fly * ASPECT * 0.88);
  }
  cloth.scale(hoistMetres, hoistMetres, hoistMetres);
  cloth.translate(...head);
  cloth.computeVertexNormals();
  const map = textures.get(flag) ?? bunting(flag);
  textures.set(flag, map);
  return new Mesh(cloth, new MeshLambertMaterial({ map, side: DoubleSide }));
}
