import { expect, test } from 'vitest';
import { plansOf } from '../../../src/game/alligator/openVoyage';
import { suggestedPlan } from '../../../src/game/alligator/plan/newPlan';
import { packSquadron } from '../../../src/game/alligator/plan/squadron';
import { RAIDS } from '../../../src/game/alligator/raids/raids';
import { freezeVoyage } from '../../../src/game/alligator/savedVoyage';
import { NO_COMMANDS } from '../../../src/game/alligator/sim/commands';
import { pack } from '../../../src/game/core/packed';
import { launch } from '../../support/raids';

const PLAN = suggestedPlan(RAIDS['training-diver']);

test.each([
  ['brokenLink', pack(PLAN).slice(0, 40)],
  ['wrongFormat', pack({})],
  ['planForAnother', pack(suggestedPlan(RAIDS.merrimack))],
  ['outsideMission', pack({ ...PLAN, charges: 4 })],
])('a bad plan is refused as %s', async (problem, plan) => {
  await expect(launch('training-diver', { plan })).rejects.toMatchObject({ problem });
});

test('a squadron replaces that of the mission, and must be fit to sail', async () => {
  const { suggested } = RAIDS.fleet;
  const sail = (schemes) => launch('fleet', { squadron: packSquadron(schemes) });
  const voyage = await sail([suggested]);
  expect(voyage.state.boats).toHaveLength(2);
  expect((await launch('fleet', plansOf(voyage))).setup).toEqual(voyage.setup);
  await expect(sail([{ ...suggested, release: PLAN.release }])).rejects.toMatchObject({
    problem: 'releaseBeyondTow',
  });
});

test('a squadron from a newer release is refused as such', async () => {
  const squadron = pack({ format: 'subhunt-squadron', version: 2, boats: [] });
  await expect(launch('fleet', { squadron })).rejects.toMatchObject({ problem: 'newerFormat' });
});

test('a save goes on under its own plan, but not under a link with another', async () => {
  const voyage = await launch('training-diver', { plan: pack({ ...PLAN, team: 'Otters' }) });
  voyage.advance(NO_COMMANDS);
  const tickWith = async (request) =>
    (await launch('training-diver', request, freezeVoyage(voyage))).state.tick;
  expect(await tickWith({})).toBe(1);
  expect(await tickWith(plansOf(voyage))).toBe(1);
  expect(await tickWith({ plan: pack(PLAN) })).toBe(0);
});
