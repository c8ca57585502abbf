import { describe, expect, it } from 'vitest';
import { ROWERS } from '../../../../../src/game/alligator/model/boat';
import { FORCES } from '../../../../../src/game/alligator/model/forces';
import { OBSTRUCTIONS } from '../../../../../src/game/alligator/model/obstructions';
import * as models from '../../../../../src/game/alligator/view/models';
import { OAR_STATIONS } from '../../../../../src/game/alligator/view/models/boat/lines';
import { boundsOf, firstHit, verticesOf } from './measure';

const SHIPS = [
  { name: 'frigate', build: models.buildFrigate, ...FORCES.frigate.hull },
  { name: 'Virginia', build: models.buildVirginia, ...FORCES.virginia.hull },
  { name: 'ironclad', build: models.buildIronclad, ...FORCES.ironclad.hull },
  { name: 'picket boat', build: models.buildPicketBoat, ...FORCES.picket.hull },
  { name: 'rowboat', build: models.buildRowboat, ...FORCES.rowboat.hull },
];

/** How far a measure is off, as a share of the figure. */
function error(measured: number | undefined, figure: number): number {
  return Math.abs((measured ?? Infinity) / figure - 1);
}

describe('dimensions', () => {
  it.each(SHIPS)('$name is $length by $beam m and draws $draught m', (ship) => {
    const { build, length = NaN, beam = NaN, draught = NaN } = ship;
    const { root } = build('union');
    const wetted = verticesOf(root).filter(({ y }) => y <= 0);
    const stations = wetted.map(({ z }) => z);
    expect(error(Math.max(...stations) - Math.min(...stations), length)).toBeLessThan(0.06);
    expect(error(firstHit(root, [50, -0.01, 0.1], [-1, 0, 0])?.x, beam / 2)).toBeLessThan(0.01);
    expect(error(firstHit(root, [-50, -0.01, 0.1], [1, 0, 0])?.x, beam / -2)).toBeLessThan(0.01);
    // The keel stands a little below the planking.
    expect(error(-boundsOf(root).min.y, draught)).toBeLessThan(0.15);
  });

  it.each(SHIPS.slice(0, 3))('$name has a rounded forefoot', ({ build, draught }) => {
    const { root } = build('union');
    const [top, middle, foot] = [0.35, 0.65, 0.95].map(
      (share) => firstHit(root, [0.01, -share * draught, -99], [0, 0, 1]).z,
    );
    expect(foot - middle).toBeGreaterThan(1.5 * (middle - top));
  });

  it('gives the Alligator an oar for each man that the rules count', () => {
    expect(2 * OAR_STATIONS.length).toBe(ROWERS);
  });

  it('makes the Alligator 14.3 by 1.42 by 1.68 m, with a tower of 0.6 m', () => {
    const { root } = models.buildAlligator({ drive: 'screw', attack: 'diver' });
    expect(error(boundsOf(root).min.z, -14.3 / 2)).toBeLessThan(0.02);
    expect(error(firstHit(root, [5, 0, 0.1], [-1, 0, 0])?.x, 1.42 / 2)).toBeLessThan(0.02);
    expect(error(firstHit(root, [0, -5, 0.1], [0, 1, 0])?.y, -1.68 / 2)).toBeLessThan(0.02);
    expect(boundsOf(root).max.y - 1.68 / 2).toBeCloseTo(0.6, 1);
  });

  it('gives the frigate five guns a side and the hulk none', () => {
    const sides = models.buildFrigate('union').muzzles.map(({ x }) => Math.sign(x));
    expect(sides.filter((side) => side < 0)).toHaveLength(5);
    expect(sides.filter((side) => side > 0)).toHaveLength(5);
    expect(models.buildHulk().muzzles).toEqual([]);
  });

  it('lets smoke out at the top of the funnel', () => {
    const { root, funnel } = models.buildVirginia('confederate');
    const rim = firstHit(root, [1.3, 50, funnel?.z ?? NaN], [0, -1, 0]);
    expect(error(rim?.y, funnel?.y ?? NaN)).toBeLessThan(0.02);
  });

  it.each([models.buildPier, models.buildBoom, models.buildBridge])(
    'builds %o to length',
    (build) => {
      const { min, max } = boundsOf(build(120).root);
      expect(error(min.z, -60)).toBeLessThan(0.04);
      expect(error(max.z, 60)).toBeLessThan(0.04);
    },
  );

  it('hangs a chain as deep as it stops the boat', () => {
    const { min } = boundsOf(models.buildChain(100).root);
    expect(error(min.y, -OBSTRUCTIONS.chain.reachMetres)).toBeLessThan(0.05);
  });
});
