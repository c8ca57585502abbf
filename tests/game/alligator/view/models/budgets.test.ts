import type { Object3D } from 'three';
import { describe, expect, it } from 'vitest';
import { LANDMARKS, type LandmarkId } from '../../../../../src/game/alligator/chart/landmarkTable';
import * as models from '../../../../../src/game/alligator/view/models';
import { shownGeometries, triangleCount, verticesOf } from './measure';

const BUDGETS: [name: string, triangles: number, build: () => { root: Object3D }][] = [
  ['rowed boat', 5000, () => models.buildAlligator({ drive: 'oars', attack: 'manhole' })],
  ['screw boat', 5000, () => models.buildAlligator({ drive: 'screw', attack: 'diver' })],
  ['inside with oars', 18_000, () => models.buildInterior('oars')],
  ['inside with a crank', 18_000, () => models.buildInterior('screw')],
  ['hose float', 200, models.buildHoseFloat],
  ['diver', 1500, models.buildDiver],
  ['charge', 300, models.buildCharge],
  ['frigate', 7000, () => models.buildFrigate('british')],
  ['hulk', 7000, models.buildHulk],
  ['Virginia', 7000, () => models.buildVirginia('confederate')],
  ['ironclad', 7000, () => models.buildIronclad('confederate')],
  ['picket boat', 7000, () => models.buildPicketBoat('union')],
  ['rowboat', 7000, () => models.buildRowboat('union')],
  ['tug', 7000, () => models.buildTug('union')],
  ['scout tower', 500, models.buildScoutTower],
  ['watch post', 800, () => models.buildWatchPost('british')],
  ['house', 400, () => models.buildHouse(1)],
  ['ship-house', 700, models.buildShipHouse],
  ['church', 400, models.buildChurch],
  ['pier of 150 m', 2500, () => models.buildPier(150)],
  ['bridge of 10 m', 1000, () => models.buildBridge(10)],
  ['boom of 2 km', 5000, () => models.buildBoom(2000)],
  ['pine', 60, () => models.buildTree('pine')],
  ['oak', 60, () => models.buildTree('oak')],
  ['palmetto', 60, () => models.buildTree('palmetto')],
  ['reeds', 60, models.buildReeds],
  ['wreck', 2500, () => models.buildWreck(40, 9)],
  ['crib', 800, () => models.buildCrib(5)],
  ['chain of 14 m', 1200, () => models.buildChain(14)],
  ['mine', 300, () => models.buildMine(5)],
  ['chain net', 1200, () => models.buildChainNet(2.5)],
  ['rock', 60, () => models.buildRock(3)],
  ['seaweed', 80, models.buildSeaweed],
  ['fish', 60, models.buildFish],
  ['shark', 400, models.buildShark],
];

function isFinite(root: Object3D): boolean {
  return shownGeometries(root)
    .flatMap(({ attributes }) => Object.values(attributes))
    .every(({ array }) => array.every((value) => Number.isFinite(value)));
}

describe('every model', () => {
  it.each(BUDGETS)('%s is sound and within %i triangles', (_, triangles, build) => {
    const { root } = build();
    expect(triangleCount(root)).toBeGreaterThanOrEqual(20);
    expect(triangleCount(root)).toBeLessThanOrEqual(triangles);
    expect(isFinite(root)).toBe(true);
  });

  it('comes out the same for the same seed', () => {
    const house = (seed: number) => verticesOf(models.buildHouse(seed).root);
    expect(house(7)).toEqual(house(7));
    expect(house(7)).not.toEqual(house(8));
  });
});

describe('landmarks', () => {
  it.each(Object.keys(LANDMARKS) as LandmarkId[])('%s has a model unless it is terrain', (id) => {
    const model = models.buildLandmark(id);
    expect(model === null).toBe(['headland', 'bluff'].includes(LANDMARKS[id].kind));
    expect(model === null || isFinite(model.root)).toBe(true);
    expect(model ? triangleCount(model.root) : 0).toBeLessThanOrEqual(4000);
  });
});
