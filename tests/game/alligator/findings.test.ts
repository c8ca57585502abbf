import { expect, test } from 'vitest';
import { findingsOf } from '../../../src/game/alligator/findings';
import { legsOf } from '../../../src/game/alligator/plan/legs';
import { north, sailOn } from '../../support/pond';

const findings = ({ log, setup }) => findingsOf(log, legsOf(setup.theatre, setup.plan));

test('a boat that is shot to pieces learns who saw her and how, once', async () => {
  const { wait, voyage } = await sailOn({
    layout: { forces: [{ kind: 'battery', at: north(300), heading: 0 }] },
  });
  wait(900);
  expect(findings(voyage)).toMatchObject([
    { kind: 'sighted', by: 'battery', showing: 'hull' },
    { kind: 'gunfire' },
    { kind: 'harmed', by: 'shot' },
    { kind: 'lost' },
  ]);
});

test('a captain who dawdles learns how late he was, and one who strays by how much', async () => {
  const { wait, order, until, voyage, boat } = await sailOn({ route: [[north(60)]] });
  wait(200);
  order('helmsman');
  until('planDone');
  boat.reckoning.x += 80;
  wait(20);
  const [late, astray] = findings(voyage);
  expect(late).toMatchObject({ kind: 'late', leg: 0 });
  expect(late.lagSeconds).toBeCloseTo(200, -1.3);
  expect(astray.metres).toBeCloseTo(80, -1);
});

test('a quiet voyage has nothing to explain', async () => {
  const { order, until, voyage } = await sailOn({ route: [[north(60)]] });
  order('helmsman');
  until('planDone');
  expect(findings(voyage)).toEqual([]);
});

test('a goal that is reached is told from the others', async () => {
  const marks = [
    { id: 'buoy', at: north(900), radiusMetres: 20, isRequired: true },
    { id: 'soundings', at: north(40), radiusMetres: 20, isRequired: true },
  ];
  const { order, until, voyage } = await sailOn({ route: [[north(60)]], layout: { marks } });
  order('helmsman');
  until('mark');
  expect(findings(voyage)).toMatchObject([{ kind: 'mark', index: 1 }]);
});
