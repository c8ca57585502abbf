import { createNoise3D } from 'simplex-noise';
import { IcosahedronGeometry, Vector3 } from 'three';
import type { Assembly } from './assembly';
import type { Point } from './model';
import type { Paint } from './paints';
import { type Random, seededRandom } from './random';

const STONE_COLOURS = ['#7d766a', '#6b665e', '#8c8372'];
const WET_STONE: Paint = { colour: '#3b3b35', wear: 0.45, gloss: 0.15 };
const TURF: Paint = { colour: '#5b6d35', wear: 0.45 };

function boulder(
  scene: Assembly,
  options: { at: Point; size: Point; paint: Paint; random: Random; detail?: number },
): void {
  const { at, size, paint, random, detail = 3 } = options;
  const noise = createNoise3D(() => random(0, 1));
  const geometry = new IcosahedronGeometry(1, detail);
  const corners = geometry.getAttribute('position');
  // Flat cuts make it cleft stone rather than a pebble.
  const cuts = Array.from({ length: 14 }, () =>
    new Vector3(random(-1, 1), random(-0.4, 1), random(-1, 1)).normalize(),
  );
  for (let index = 0; index < corners.count; index++) {
    const corner = new Vector3().fromBufferAttribute(corners, index);
    const roughness = 1.2 + 0.06 * noise(corner.x * 2, corner.y * 4, corner.z * 2);
    for (const cut of cuts) {
      corner.addScaledVector(cut, Math.min(0, 0.68 - corner.dot(cut)));
    }
    corner.multiplyScalar(roughness);
    corners.setXYZ(index, corner.x, corner.y, corner.z);
  }
  geometry.computeVertexNormals();
  scene.add(geometry, { at, scale: size, paint });
}

/** A heap of boulders, wet at the foot, whose top is about `height` above the water. */
export function rockFooting(scene: Assembly, options: { radius: number; height: number }): void {
  const { radius, height } = options;
  const random = seededRandom(21);
  const core = radius * 0.72;
  scene.rod({ from: [0, 0, 0], to: [0, height, 0], radius: core, paint: WET_STONE });
  const tiers = [
    { reach: 0.7, rise: 0.66, bulk: 0.42, count: 13 },
    { reach: 0.79, rise: 0.32, bulk: 0.42, count: 14 },
    { reach: 0.91, rise: 0.02, bulk: 0.27, count: 22 },
  ];
  tiers.forEach(({ reach, rise, bulk, count }, tier) => {
    for (let index = 0; index < count; index++) {
      const angle = (Math.PI * (index + random(-0.3, 0.3))) / (count - 1);
      const x = Math.cos(angle) * radius * reach;
      const z = Math.sin(angle) * radius * reach;
      const girth = height * bulk * random(0.8, 1.3);
      const size: Point = [girth * 1.25, height * bulk * random(0.7, 1.2), girth];
      const dry = { colour: STONE_COLOURS[index % STONE_COLOURS.length], wear: 0.45 };
      boulder(scene, {
        at: [x, height * rise, z],
        size,
        paint: tier === 2 ? WET_STONE : dry,
        random,
      });
      if (tier === 0 && index % 3 !== 1) {
        const tuft: Point = [girth, height * 0.15, girth * 0.8];
        boulder(scene, { at: [x * 0.95, height * 0.98, z], size: tuft, paint: TURF, random });
      }
    }
  });
}

/** Broken masonry in a heap round `at`. */
export function rubble(
  scene: Assembly,
  options: { at: Point; radius: number; count: number; paints: Paint[] },
): void {
  const { at, radius, count, paints } = options;
  const random = seededRandom(count);
  for (let index = 0; index < count; index++) {
    const across = random(-1, 1);
    const rise = (1 - Math.abs(across)) * radius * random(0, 0.32);
    boulder(scene, {
      at: [at[0] + across * radius, at[1] + rise, at[2] + 1.5 - rise * 0.7],
      size: [random(0.5, 1.3), random(0.4, 0.9), random(0.5, 1.2)],
      paint: paints[index % paints.length],
      detail: 1,
      random,
    });
  }
}
