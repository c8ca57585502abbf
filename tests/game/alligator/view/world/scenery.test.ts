import { BoxGeometry, Group, Mesh, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { freshCrew } from '../../../../../src/game/alligator/model/crew';
import { CLEAR } from '../../../../../src/game/alligator/model/weather';
import { createSetting } from '../../../../../src/game/alligator/sim/setting';
import { lightAt } from '../../../../../src/game/alligator/view/world/air/light';
import { slumpOf } from '../../../../../src/game/alligator/view/world/cabin';
import { rankTriangles } from '../../../../../src/game/alligator/view/world/coarsen';
import { Patches, squaresWithin } from '../../../../../src/game/alligator/view/world/land/patches';
import {
  radiansCovered,
  tilesAround,
} from '../../../../../src/game/alligator/view/world/land/terrain';
import { theatreOf } from '../../../../support/raids';

test('a flat shore is too thin to draw from the tower, but not from aloft, nor is a bluff', () => {
  const square = { x: 3000, y: 0, size: 1000 };
  const pixels = (highest, eyeHeight) =>
    300 * radiansCovered(square, highest, new Vector3(0, eyeHeight, 0), 0);
  expect(pixels(2, 1.3)).toBeLessThan(0.5);
  expect(Math.min(pixels(2, 60), pixels(30, 1.3))).toBeGreaterThan(1);
});

test('one tile and no more lies under every point in range, and the finest is at the eye', () => {
  const eye = new Vector3(6100, 2, 12_300);
  const tiles = tilesAround(eye, 5000, 1);
  const under = (x: number, y: number) =>
    tiles.filter(
      (tile) => x >= tile.x && x < tile.x + tile.size && y >= tile.y && y < tile.y + tile.size,
    );
  for (let metres = 0; metres < 5000; metres += 7) {
    expect(
      under(eye.x + metres * Math.sin(metres), eye.z + metres * Math.cos(metres)),
    ).toHaveLength(1);
  }
  expect(under(eye.x, eye.z)[0].size).toBe(Math.min(...tiles.map(({ size }) => size)));
  expect(tiles.length).toBeLessThan(120);
});

test('scenery left behind on a long voyage is freed', () => {
  let alive = 0;
  const patches = new Patches(() => {
    const geometry = new BoxGeometry();
    alive++;
    geometry.addEventListener('dispose', () => alive--);
    return new Group().add(new Mesh(geometry));
  });
  for (let x = 0; x < 20_000; x += 50) patches.show(squaresWithin(new Vector3(x, 0, 0), 150, 100));
  expect(alive).toBeLessThan(200);
  expect(patches.root.children).toHaveLength(alive);
});

test.each([
  ['a beam', 1, [24, 24, 24]],
  ['a rope, whose slivers go sooner', 0.1, [0, 0, 24]],
])('ranking keeps every triangle, and puts the largest first: %s', (_, thickness, largest) => {
  const spar = new BoxGeometry(20, thickness, thickness);
  const counts = rankTriangles(spar, spar.index.array);
  expect(counts.slice(0, 3)).toEqual(largest);
  expect(counts.at(-1)).toBe(12 * 3);
});

test('the light comes from the true sun, and the darkest night can still be read', async () => {
  const theatre = await theatreOf('training-diver');
  const at = (hours: number, weather = CLEAR) =>
    lightAt(createSetting(theatre, [{ ...theatre.raid.suggested, weather }]), hours * 3600);
  expect(at(7).keyDirection.x).toBeGreaterThan(0.5);
  expect(at(17).keyDirection.x).toBeLessThan(-0.5);
  expect([at(12).darkness, at(24).darkness]).toEqual([0, 1]);
  const storm = at(24, { clouds: 100, fog: 100, rain: 100, snow: 0 });
  expect(storm.glitter.g).toBe(0);
  expect(storm.ambient.g).toBeGreaterThan(0.4);
  expect(storm.horizon.g).toBeGreaterThan(0.3);
});

test('tired men droop, and men in foul air collapse', () => {
  expect(slumpOf(freshCrew())).toBe(0);
  expect(slumpOf({ ...freshCrew(), fatigue: 1 })).toBeLessThan(0.5);
  expect(slumpOf({ ...freshCrew(), fatigue: 1 })).toBeGreaterThan(0.3);
  expect(slumpOf({ ...freshCrew(), carbonDioxide: 0.055 })).toBe(1);
});
