import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { announce } from '../../../../src/game/alligator/conn/announce';
import { ALL_CONTROLS } from '../../../../src/game/alligator/controls';
import { ORDERS } from '../../../../src/game/alligator/sim/commands';
import { LOSSES } from '../../../../src/game/alligator/sim/state';
import { wordsOf } from '../../../../src/game/alligator/words';
import { createI18n } from '../../../../src/locales/i18n';
import { launch } from '../../../support/raids';

// The kinds of news and of refusal are only types, so a new one is found in their source.
const [refusals, news] = readFileSync('src/game/alligator/sim/events.ts', 'utf8').split(
  'export type BoatNews',
);
const quoted = (text) => [...text.matchAll(/'(\w+)'/g)].map(([, word]) => word);
const typesIn = (text) => [...text.matchAll(/type: ([^;}]+)/g)].flatMap(([, list]) => quoted(list));
const [boatTypes, worldTypes] = news.split('export type WorldNews').map(typesIn);

const VARIANTS = {
  obeyed: ORDERS.map((order) => ({ order })),
  refused: quoted(refusals.split('export type Refusal')[1]).map((why) => ({ why })),
  fix: [{ landmarks: ['fortMonroe'] }, { landmarks: ['fortMonroe', 'fortCalhoun'] }],
  air: ['good', 'close', 'bad', 'foul'].flatMap((air) => [{ air }, { air, isWorse: true }]),
  fatigue: [{ level: 'tired' }, { level: 'spent' }],
  bumped: [{ by: 'boom' }, { by: 'picket' }],
  harmed: ['shot', 'mine', 'ownBlast', 'collision'].map((by) => ({ by })),
  diverLost: [{ by: 'net' }, { by: 'blast' }],
  chargePlaced: [{ willBreach: true }, { gapMetres: null }, {}],
  lost: LOSSES.map((cause) => ({ cause })),
  gunfire: [{ kind: 'cannon' }, { kind: 'musket' }],
  splash: [{ kind: 'cannon' }],
  blast: [{ of: 'charge' }, { of: 'mine' }],
  destroyed: [{ isTarget: true }, {}],
};

describe.each(['en', 'de'])('in %s', (language) => {
  const strings = createI18n(language);
  const keys = Object.fromEntries(ALL_CONTROLS.map((control) => [control, 'K']));

  async function listen() {
    const voyage = await launch('merrimack');
    const telling = { voyage, words: wordsOf(strings), readings: voyage.read() };
    const details = {
      at: voyage.state.boats[0],
      what: { list: 'forces', index: 0 },
      leg: 0,
      force: 0,
      index: 0,
      errorMetres: 30,
      gapMetres: 9,
      neededMetres: 4,
    };
    return (event) => {
      const line = announce({ ...details, ...event }, telling);
      return line && strings.t(line.key, { replace: { ...line.values, keys } });
    };
  }

  test('every event has its own words, with nothing left unfilled', async () => {
    const hear = await listen();
    const events = [
      ...boatTypes.map((type) => ({ type, boat: 0 })),
      ...worldTypes.map((type) => ({ type })),
    ];
    expect(events.length).toBeGreaterThan(35);
    for (const event of events) {
      for (const variant of VARIANTS[event.type] ?? [{}]) {
        const words = hear({ ...event, ...variant });
        // A missing string would come back as its key, which has no space.
        expect(words, event.type).toMatch(/\S \S/);
        expect(words).not.toMatch(/\{\{|undefined|NaN/);
      }
    }
  });

  test('a miss gives both distances in feet, and of another boat only her loss is told', async () => {
    const hear = await listen();
    expect(hear({ type: 'missed' })).toMatch(/30\sft.*13\sft/);
    expect(hear({ type: 'aground', boat: 1 })).toBeNull();
    expect(hear({ type: 'lost', cause: 'mine', boat: 1 })).toContain(' 2 ');
  });
});
