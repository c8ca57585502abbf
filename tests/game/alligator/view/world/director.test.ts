import { Mesh, Texture, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { lightningAt } from '../../../../../src/game/alligator/view/world/air/lightning';
import { Director } from '../../../../../src/game/alligator/view/world/director';
import { TIERS } from '../../../../../src/game/alligator/view/world/quality';
import { CAMERAS } from '../../../../../src/game/alligator/view/world/view';
import { hashState } from '../../../../../src/game/core/hash';
import { north, sailOn, START } from '../../../../support/pond';

const VIEW = {
  lookDegrees: 0,
  pitchDegrees: 0,
  zoom: 1,
  blend: 1,
  seconds: 0,
  comfort: { isCalm: true, avoidsFlashes: false },
  showsCollision: false,
  towShare: 0,
};
const DEPTH = 7;
const RAID = {
  raid: { targetsNeeded: 1 },
  layout: { forces: [{ kind: 'hulk', at: north(120), heading: 90, isTarget: true }] },
  route: [[north(100), 'shallow']],
  back: [[START, 'shallow']],
  depthAt: () => DEPTH,
};

async function watch() {
  const { voyage, boat, state } = await sailOn(RAID);
  const director = new Director(voyage, new Texture());
  const look = (camera, view = {}) => ({
    ...director.compose({ ...VIEW, camera, ...view }, TIERS[0], { width: 512, height: 288 }),
    eye: director.camera.position.clone(),
    turn: director.camera.quaternion.toArray(),
  });
  const sailUntil = (type) => {
    let events = [];
    while (!events.some((event) => event.type === type) && !state.ending) {
      events = voyage.advance(voyage.autopilot());
      director.follow(events);
    }
  };
  const shows = ({ x, y }, elevation) =>
    new Vector3(x, elevation, y)
      .project(director.camera)
      .toArray()
      .every((share) => Math.abs(share) < 1);
  return { director, boat, state, look, sailUntil, shows };
}

test('the spyglass keeps the horizon where the naked eye has it', async () => {
  const { director, boat, state, look } = await watch();
  const heights = [1, 4].map((zoom) => {
    look('tower', { zoom });
    return new Vector3(boat.x, state.tideMetres, boat.y - 9000).project(director.camera).y;
  });
  expect(heights[0]).toBeGreaterThan(0);
  expect(heights[0]).toBeLessThan(0.25);
  expect(heights[1]).toBeCloseTo(heights[0], 1);
});

test('a silhouette holds its ship, grows in the spyglass and is gone when she is behind', async () => {
  const { director, look } = await watch();
  const [naked, magnified, behind] = [{}, { zoom: 4 }, { lookDegrees: 180 }].map((view) => {
    look('tower', view);
    return director.silhouetteOf('force 0');
  });
  expect(naked.x).toBeLessThan(0.5);
  expect(naked.x + naked.width).toBeGreaterThan(0.5);
  expect(magnified.width / naked.width).toBeCloseTo(4, 1);
  expect(behind).toBeNull();
});

function spritesIn({ scene }) {
  return scene.children.find(({ geometry }) => geometry?.attributes.rags).geometry.drawRange.count;
}

test('the cameras follow a raid under water and back up to the blast, and change nothing', async () => {
  const { boat, state, look, sailUntil, shows } = await watch();
  expect(look('tower').eye.y).toBeGreaterThan(0);
  expect(shows(state.units[0], 2)).toBe(true);
  look('tower', { lookDegrees: 180 });
  expect(shows(state.units[0], 2)).toBe(false);

  sailUntil('chargePlaced');
  for (const camera of ['tower', 'outside', 'diver']) {
    for (const pitchDegrees of [-90, 0, 90]) {
      const { eye, showsReflections } = look(camera, { pitchDegrees });
      expect(eye.y).toBeLessThan(0);
      expect(eye.y).toBeGreaterThan(-DEPTH);
      expect(showsReflections).toBe(false);
    }
  }
  look('diver');
  expect(shows(boat.diver, boat.diver.elevation + 1.5)).toBe(true);

  const [charge] = boat.charges;
  const before = spritesIn(look('target'));
  sailUntil('blast');
  const hash = hashState(state);
  const blast = look('target', { seconds: 0.2 });
  expect(blast.eye.y).toBeGreaterThan(0);
  expect([shows(charge, 0), shows(charge, 30), shows(state.units[0], 0)]).not.toContain(false);
  expect(spritesIn(blast)).toBeGreaterThan(before + 100);

  for (const camera of CAMERAS) look(camera, { showsCollision: true });
  expect(hashState(state)).toBe(hash);
});

test('she moves smoothly between ticks, and a blast shakes only one who has not asked for calm', async () => {
  const { look, sailUntil } = await watch();
  sailUntil('blast');
  const [from, middle, to] = [0, 0.5, 1].map((blend) => look('tower', { blend }).eye);
  expect(from.distanceTo(to)).toBeGreaterThan(0.001);
  expect(middle.distanceTo(from.lerp(to, 0.5))).toBeLessThan(0.0001);

  const turnAt = (seconds, isCalm) => look('outside', { seconds, comfort: { isCalm } }).turn;
  expect(turnAt(0.01, false)).not.toEqual(turnAt(0.02, false));
  expect(turnAt(0.03, true)).toEqual(turnAt(0.04, true));
});

test('a blast that went unwatched is not acted out later, and all that was drawn is freed', async () => {
  const { director, look, sailUntil, state } = await watch();
  sailUntil('blast');
  state.tick += 600;
  director.follow([]);
  const outdoors = look('target', { seconds: 0.2 });
  expect(spritesIn(outdoors)).toBeLessThan(100);

  const kept = new Set();
  for (const { scene } of [outdoors, look('inside')]) {
    scene.traverse((object) => {
      if (object instanceof Mesh) kept.add(object.geometry).add(object.material);
    });
  }
  expect(kept.size).toBeGreaterThan(50);
  for (const resource of kept) resource.addEventListener('dispose', () => kept.delete(resource));
  director.dispose();
  expect(kept.size).toBe(0);
});

test('lightning needs heavy rain, and is only a faint glow for one who avoids flashes', () => {
  const brightest = (rain, avoidsFlashes) =>
    Math.max(
      ...Array.from({ length: 1200 }, (_, step) =>
        lightningAt({ rain }, step / 20, { avoidsFlashes }),
      ),
    );
  expect(brightest(60, false)).toBe(0);
  expect(brightest(90, false)).toBeGreaterThan(0.7);
  expect(brightest(90, true)).toBeLessThan(0.15);
});
