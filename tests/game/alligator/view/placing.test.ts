import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeSigns } from '../../../../src/game/alligator/view/stations/placing';

const FIELD = { x: 20, y: 70, width: 540, height: 250 };
const sign = (x, y, hangs = false) => ({ foot: { x, y }, width: 120, height: 21, hangs });
const overlap = (one, other) =>
  Math.abs(2 * (one.x - other.x) + one.width - other.width) < one.width + other.width &&
  Math.abs(2 * (one.y - other.y) + one.height - other.height) < one.height + other.height;

test('a sign stands above its fort and the lighthouse beside it, and a waypoint hangs below', () => {
  const fort = { x: 200, y: 200, width: 100, height: 20 };
  const light = { x: 290, y: 160, width: 10, height: 60 };
  const [name, waypoint] = placeSigns([sign(250, 200), sign(250, 220, true)], [fort, light], FIELD);
  expect(name.y + name.height).toBeLessThan(light.y);
  expect(waypoint.y).toBeGreaterThan(fort.y + fort.height);
});

test('a ship that fills the picture still gets her name', () => {
  expect(placeSigns([sign(250, 70)], [FIELD], FIELD)).not.toContain(null);
});

test('no sign leaves the field or covers another', () => {
  const wanted = fc.tuple(fc.nat(600), fc.nat(400), fc.boolean()).map((each) => sign(...each));
  fc.assert(
    fc.property(fc.array(wanted, { minLength: 1, maxLength: 14 }), (signs) => {
      const boxes = placeSigns(signs, [], FIELD).filter(Boolean);
      expect(boxes).not.toEqual([]);
      for (const box of boxes) {
        expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
        expect(Math.min(box.x - FIELD.x, box.y - FIELD.y)).toBeGreaterThanOrEqual(0);
        expect(box.x + box.width).toBeLessThanOrEqual(FIELD.x + FIELD.width);
        expect(box.y + box.height).toBeLessThanOrEqual(FIELD.y + FIELD.height);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
