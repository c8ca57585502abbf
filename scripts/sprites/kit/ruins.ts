import type { Assembly } from './assembly';
import type { Livery } from './livery';
import { type Pair, type Point, raised, spread } from './model';
import { type Paint, RUST, SOOT } from './paints';
import { seededRandom } from './random';

/** A round wall with a jagged top and bare rods. `heightAt` takes radians from the right. */
export function brokenWall(
  scene: Assembly,
  options: {
    at: Point;
    radiusAt: (height: number) => number;
    heightAt: (angle: number) => number;
    paint: Paint;
  },
): void {
  const { at, radiusAt, heightAt, paint } = options;
  const random = seededRandom(5);
  const wall = scene.placed({ at });
  const crest = spread(0, 2 * Math.PI, 41).map((angle) => ({
    angle,
    height: heightAt(angle) + random(-0.7, 0.7),
  }));
  const hoop = (level: number, inset: number) =>
    crest.map(({ angle, height }): Point => {
      const radius = radiusAt(height * level) - inset;
      return [Math.cos(angle) * radius, height * level, Math.sin(angle) * radius];
    });
  wall.skin({ rows: [hoop(0, 0), hoop(1, 0)], paint });
  wall.skin({ rows: [hoop(1, 0), hoop(1, 0.9)], paint: { colour: '#8a8174', wear: 1 } });
  wall.skin({ rows: [hoop(1, 0.9), hoop(0, 0.9)], paint: { ...SOOT, colour: '#453f3a', wear: 1 } });
  for (const root of hoop(1, 0.4).filter((_, index) => index % 3 === 0)) {
    const bend = raised(root, random(0.5, 1.3));
    const tip: Point = [bend[0] + random(-1, 1), bend[1] + random(0.2, 0.9), bend[2]];
    wall.line({ points: [root, bend, tip], radius: 0.07, paint: RUST });
  }
}

export function scorch(livery: Livery, { at, radius }: { at: Pair; radius: number }): void {
  const random = seededRandom(9);
  for (let count = 0; count < 70; count++) {
    const spot: Pair = [at[0] + random(-0.6, 0.6) * radius, at[1] + random(-0.7, 0.7) * radius];
    livery.dot({ at: spot, radius: random(0.1, 0.6) * radius, colour: '#0c0a0914' });
  }
}
