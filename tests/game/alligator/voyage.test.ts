import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAsset } from '../../../scripts/missionFiles';
import { depthAt } from '../../../src/game/alligator/chart/depth';
import { sailOut } from '../../../src/game/alligator/sailOut';
import { freezeVoyage, thawVoyage } from '../../../src/game/alligator/savedVoyage';
import { NO_COMMANDS, ORDERS } from '../../../src/game/alligator/sim/commands';
import { stateSchema } from '../../../src/game/alligator/sim/state';
import { RAID_IDS } from '../../../src/game/missions';
import { launch } from '../../support/raids';

const RUN = { difficulty: 'medium', seed: 1 } as const;

async function play(voyage, ticks, commandsFor, saveEvery = Infinity) {
  while (voyage.state.tick < ticks && !voyage.state.ending) {
    voyage.advance(commandsFor(voyage));
    if (voyage.state.tick % saveEvery === 0) {
      voyage.dispose();
      voyage = await thawVoyage(freezeVoyage(voyage), RUN, readAsset);
    }
  }
  voyage.dispose();
  return voyage;
}

describe('a voyage that is saved and loaded every 23.7 s ends as an unbroken one', () => {
  test('through a whole attack', async () => {
    const auto = (voyage) => voyage.autopilot();
    const whole = await play(await launch('training-diver'), 20_000, auto);
    const broken = await play(await launch('training-diver'), 20_000, auto, 237);
    expect(whole.result().outcome).toBe('won');
    expect(broken.result()).toEqual(whole.result());
    expect(broken.log).toEqual(whole.log);
  });

  test('hard aground', async () => {
    const intoTheBank = ({ state }) => ({
      ...NO_COMMANDS,
      rudder: state.tick < 170 ? 8 : 0,
      orders: ['hard'],
    });
    const whole = await play(await launch('appomattox'), 2500, intoTheBank);
    const broken = await play(await launch('appomattox'), 2500, intoTheBank, 237);
    expect(whole.read().isAground).toBe(true);
    expect(broken.result()).toEqual(whole.result());
  });
});

test('a save goes on in its mission as that was, whatever has been retuned since', async () => {
  const saved = JSON.parse(freezeVoyage(await launch('training-diver')));
  saved.setup.layout.mines.push({ at: { x: 5, y: 5 }, belowDatumMetres: 1 });
  saved.state.minesLive.push(true);
  const { setting } = await thawVoyage(JSON.stringify(saved), RUN, readAsset);
  expect(setting.mines.at(-1).at).toEqual({ x: 5, y: 5 });
});

test('the frozen save opens with its diver out, and is won', async () => {
  const voyage = await thawVoyage(
    await readFile('tests/fixtures/voyage-save-1.json', 'utf8'),
    RUN,
    readAsset,
  );
  expect(voyage.read().diver).toMatchObject({ hasCharge: true });
  expect(sailOut(voyage, { pilot: 'auto' }).outcome).toBe('won');
});

test.each([{ units: [] }, { random: { words: [1] } }])(
  'a save with %j is refused',
  async (fault) => {
    const saved = JSON.parse(freezeVoyage(await launch('training-diver')));
    Object.assign(saved.state, fault);
    await expect(thawVoyage(JSON.stringify(saved), RUN, readAsset)).rejects.toMatchObject({
      problem: 'damaged',
    });
  },
);

test('the squadron sails its own plans while the player does nothing', async () => {
  const voyage = await launch('fleet');
  sailOut(voyage, { pilot: 'idle', limitSeconds: 30 });
  expect(voyage.state.boats.map(({ speed }) => speed > 0.5)).toEqual([false, true, true, true]);
  voyage.dispose();
});

test.each(RAID_IDS)(
  'random commands in %s give no NaN, nothing negative and no boat in the land',
  async (id) => {
    const axis = fc.integer({ min: -8, max: 8 });
    const commands = fc.record({
      rudder: axis,
      walk: axis,
      orders: fc.array(fc.constantFrom(...ORDERS), { maxLength: 2 }),
    });
    const voyage = await launch(id);
    for (const { orders, ...held } of fc.sample(commands, { seed: 1, numRuns: 50 })) {
      for (let tick = 0; tick < 80; tick++) {
        voyage.advance({ ...held, orders: tick === 0 ? orders : [] });
      }
      const [boat] = stateSchema.parse(voyage.state).boats;
      expect(
        Math.min(boat.chargesLeft, boat.diversLeft, boat.ballastKilograms, boat.floodKilograms),
      ).toBeGreaterThanOrEqual(0);
      expect(depthAt(voyage.setting.chart, boat, boat.elevation)).toBeGreaterThan(0.5);
    }
    voyage.dispose();
  },
);
