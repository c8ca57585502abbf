import { Group, Mesh, Vector3, type Object3D } from 'three';
import { describe, expect, it } from 'vitest';
import * as models from '../../../../../src/game/alligator/view/models';
import { boundsOf, firstHit, shownGeometries, triangleCount, verticesOf } from './measure';

function centreOf(root: Object3D, isCounted: (vertex: Vector3) => boolean): Vector3 {
  const vertices = verticesOf(root).filter(isCounted);
  return vertices
    .reduce((sum, vertex) => sum.add(vertex), new Vector3())
    .divideScalar(vertices.length);
}

describe('the Alligator', () => {
  const boat = models.buildAlligator({ drive: 'oars', attack: 'diver' });
  const isBlade = ({ x }: Vector3) => x > 1.15;

  it('pulls her blades aft in the first half of a stroke', () => {
    boat.animate({ strokePhase: 0.05, rudderDegrees: 0 });
    const atCatch = centreOf(boat.root, isBlade);
    boat.animate({ strokePhase: 0.45, rudderDegrees: 0 });
    expect(centreOf(boat.root, isBlade).z).toBeGreaterThan(atCatch.z + 0.5);
  });

  it('folds them for the return', () => {
    const bladeDepth = (strokePhase: number) => {
      boat.animate({ strokePhase, rudderDegrees: 0 });
      return -Math.min(
        ...verticesOf(boat.root)
          .filter(isBlade)
          .map(({ y }) => y),
      );
    };
    expect(bladeDepth(0.75)).toBeLessThan(bladeDepth(0.25) - 0.1);
  });

  it('swings the rudder to the side she turns to', () => {
    boat.animate({ strokePhase: 0, rudderDegrees: 30 });
    expect(centreOf(boat.root, ({ z }) => z > 7.4).x).toBeGreaterThan(0.15);
  });
});

describe('her inside', () => {
  const inside = models.buildInterior('oars');

  it('shows the captain a wall whichever way he looks aft', () => {
    const { x, y, z } = inside.camera.position;
    for (const across of [-0.7, 0.7]) {
      for (const up of [-0.4, 0, 0.4]) {
        expect(firstHit(inside.root, [x, y, z], [across, up, 1])).toBeDefined();
      }
    }
  });

  it('has men whose heads sink as they tire', () => {
    const crew = inside.root.children[1];
    const headHeight = (slump: number) => {
      inside.animate({ strokePhase: 0, slump, seconds: 0 });
      return boundsOf(crew).max.y;
    };
    expect(headHeight(0.5)).toBeLessThan(headHeight(0));
    expect(headHeight(1)).toBeLessThan(headHeight(0) - 0.15);
  });

  it('floods, but not over the camera', () => {
    const water = inside.root.children.findLast((child) => child instanceof Mesh) ?? new Group();
    expect(water.visible).toBe(false);
    inside.setFlooding(1);
    expect(water.visible).toBe(true);
    expect(water.position.y).toBeGreaterThan(0);
    expect(water.position.y).toBeLessThan(inside.camera.position.y);
  });

  it('loses its flame when the candle is out', () => {
    const burning = triangleCount(inside.root);
    inside.setFlame(0);
    expect(triangleCount(inside.root)).toBeLessThan(burning);
  });
});

describe('the diver', () => {
  const diver = models.buildDiver();

  it.each([
    ['standing', 1.7, 1.9],
    ['walking', 1.55, 1.8],
    ['kneeling', 1.1, 1.4],
  ] as const)('%s is on the ground and from %d to %d m tall', (pose, least, most) => {
    diver.animate({ pose, stridePhase: 0.25, hasCharge: false });
    const { min, max } = boundsOf(diver.root);
    expect(Math.abs(min.y)).toBeLessThan(0.15);
    expect(max.y).toBeGreaterThan(least);
    expect(max.y).toBeLessThan(most);
    expect(diver.hoseInlet.y).toBeLessThan(max.y);
  });

  it('holds the charge only until it is placed', () => {
    diver.animate({ pose: 'walking', stridePhase: 0, hasCharge: true });
    expect(shownGeometries(diver.root)).toHaveLength(2);
    diver.animate({ pose: 'walking', stridePhase: 0, hasCharge: false });
    expect(shownGeometries(diver.root)).toHaveLength(1);
  });
});

describe('switches', () => {
  it('lights a ship, but never a hulk', () => {
    const litTriangles = (ship: models.ShipModel) => {
      const dark = triangleCount(ship.root);
      ship.setLanterns(true);
      return triangleCount(ship.root) - dark;
    };
    expect(litTriangles(models.buildFrigate('union'))).toBeGreaterThan(0);
    expect(litTriangles(models.buildHulk())).toBe(0);
  });

  it('drops the middle of a broken bridge into the water', () => {
    const bridge = models.buildBridge(90);
    const lowestInMiddle = () =>
      Math.min(
        ...verticesOf(bridge.root)
          .filter(({ z }) => Math.abs(z) < 8)
          .map(({ y }) => y),
      );
    expect(lowestInMiddle()).toBeGreaterThan(6);
    bridge.setFallen(1);
    expect(lowestInMiddle()).toBeLessThan(0);
  });

  it('swings the tail of a shark more than its head', () => {
    const shark = models.buildShark();
    const swing = (isCounted: (vertex: Vector3) => boolean) => {
      const offsets = [0, 0.35, 0.7, 1.05].map((seconds) => {
        shark.animate({ seconds });
        return centreOf(shark.root, isCounted).x;
      });
      return Math.max(...offsets) - Math.min(...offsets);
    };
    expect(swing(({ z }) => z > 1.2)).toBeGreaterThan(4 * swing(({ z }) => z < -1.2));
  });
});
