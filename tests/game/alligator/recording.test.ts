import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { findingsOf } from '../../../src/game/alligator/findings';
import { legsOf } from '../../../src/game/alligator/plan/legs';
import { suggestedPlan } from '../../../src/game/alligator/plan/newPlan';
import { loadTheatre } from '../../../src/game/alligator/raids/loadTheatre';
import {
  openVoyageRecording,
  recordVoyage,
  replayVoyage,
} from '../../../src/game/alligator/recording';
import { reviewVoyage } from '../../../src/game/alligator/review';
import { sailOut } from '../../../src/game/alligator/sailOut';
import { freezeVoyage, thawVoyage } from '../../../src/game/alligator/savedVoyage';
import { MAX_VOYAGE_SECONDS, ticksIn } from '../../../src/game/alligator/sim/time';
import { Voyage } from '../../../src/game/alligator/voyage';
import { watchVoyage } from '../../../src/game/alligator/watchVoyage';
import { poseAt } from '../../../src/game/alligator/ways';
import { north, sailOn } from '../../support/pond';

const RUN = { difficulty: 'medium', seed: 1 } as const;
const theatre = await loadTheatre('fleet', (path) => readFile(`public/${path}`));
const first = await Voyage.launch({ theatre, plan: suggestedPlan(theatre.raid), ...RUN });
const halfway = sailOut(first, { pilot: 'auto', limitSeconds: 13 });
const save = freezeVoyage(first);
const resumed = await thawVoyage(save, RUN);
sailOut(resumed, { pilot: 'auto', limitSeconds: 25 });
const text = JSON.stringify(recordVoyage(resumed));

const review = async (data) => reviewVoyage(openVoyageRecording(data));

test('a voyage that was saved and loaded replays to its hash, and is watched from the state it had', async () => {
  expect(await replayVoyage(openVoyageRecording(JSON.parse(text)))).toEqual(resumed.result());
  const { signal } = new AbortController();
  const { voyage } = await watchVoyage({ text, seconds: 13, signal }, () => {});
  expect(voyage.result()).toEqual(halfway);
});

test('one that went on from a save of other rules keeps to the chart', async () => {
  const voyage = await thawVoyage(JSON.stringify({ ...JSON.parse(save), rules: 0 }), RUN);
  expect((await review(recordVoyage(voyage))).obstacle.problem).toBe('noCommands');
});

test('one from other rules opens with orders, forces, entries and a plan that are unknown today', async () => {
  const data = JSON.parse(text);
  data.rules = 99;
  data.setup.plan.drive = 'steam';
  data.setup.layout.forces[0].kind = 'balloon';
  delete data.setup.tides;
  data.log.commands[0].orders = ['whistle'];
  data.log.entries = [
    { seconds: 1, x: 0, y: 0, type: 'mutiny' },
    { seconds: 2, x: 0, y: 0, type: 'waypoint', leg: 40 },
    { seconds: 3, x: 0, y: 0, type: 'aground' },
  ];
  const { obstacle, theatre: shown, plan, log } = await review(data);
  expect(obstacle.problem).toBe('otherRules');
  expect(shown.forces.map(({ at }) => at)).toEqual(theatre.forces.map(({ at }) => at));
  expect(plan.startMinutes).toBe(data.setup.plan.startMinutes);
  expect(findingsOf(log, legsOf(shown, plan))).toMatchObject([{ kind: 'aground' }]);
});

test.each([
  ['tooManyWaypoints', ({ setup }) => (setup.plan.attackRoute = Array(501).fill({}))],
  ['tooManyVessels', ({ setup }) => (setup.layout.forces = Array(501).fill({}))],
  ['missionGone', ({ setup }) => (setup.plan.mission = 'atlantis')],
  ['damaged', ({ log }) => (log.samples = [])],
  ['damaged', ({ log }) => (log.commands[0].orders = ['whistle'])],
])('%s is refused', async (problem, spoil) => {
  const data = JSON.parse(text);
  spoil(data);
  await expect(review(data)).rejects.toMatchObject({ problem });
});

test('the longest voyage of the largest fleet, steered on every tick, fits in a file', () => {
  const { log } = resumed;
  const ticks = ticksIn(MAX_VOYAGE_SECONDS);
  const bytesOf = (item) => JSON.stringify(item).length + 1;
  const commandBytes = ticks * bytesOf({ tick: ticks, rudder: -16, walk: -16, orders: [] });
  const sampleBytes = (MAX_VOYAGE_SECONDS / log.samples[1].seconds) * bytesOf(log.samples[1]);
  expect(text.length + commandBytes + sampleBytes).toBeLessThan(19_000_000);
});

test('the log says who saw her and who fired, and where they lay', async () => {
  const { wait, voyage } = await sailOn({
    layout: { forces: [{ kind: 'battery', at: north(300), heading: 0 }] },
  });
  wait(60);
  const { log } = voyage;
  expect(log.entries.slice(0, 2)).toMatchObject([
    { type: 'sighted', force: 0 },
    { type: 'gunfire', force: 0 },
  ]);
  expect(poseAt(log, 15, ({ units }) => units[0])).toMatchObject(north(300));
});
