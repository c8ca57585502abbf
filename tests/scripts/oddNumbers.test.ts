// Where the fuzzer picks fields by chance, this tries every number of a save in turn.
import { expect, test } from 'vitest';
import { playOn, sailOn } from '../../scripts/fuzz/use';
import { loadMission, readAsset } from '../../scripts/missionFiles';
import { sailOut } from '../../src/game/alligator/sailOut';
import { freezeVoyage, thawVoyage } from '../../src/game/alligator/savedVoyage';
import { InputError } from '../../src/game/core/inputError';
import { playOut } from '../../src/game/subhunt/playOut';
import { Run } from '../../src/game/subhunt/run';
import { freezeRun, thawRun } from '../../src/game/subhunt/savedRun';
import { launch } from '../support/raids';

const ODD = [-1e308, 7, 1e308];

/** The path to each number, but of a list's items only to the first that has it. */
function numbersIn(value, path = []) {
  if (typeof value === 'number') {
    return [path];
  }
  const entries = typeof value === 'object' && value ? Object.entries(value) : [];
  const paths = entries.flatMap(([key, inner]) => numbersIn(inner, [...path, key]));
  const byField = paths.map((each) => [each.join().replace(/\d+/g, ''), each]);
  return [...new Map(byField.toReversed()).values()];
}

async function faultsOf(save, resume) {
  await resume(save);
  const faults = [];
  for (const path of numbersIn(JSON.parse(save))) {
    for (const odd of ODD) {
      const data = JSON.parse(save);
      path.slice(0, -1).reduce((inner, key) => inner[key], data)[path.at(-1)] = odd;
      await resume(JSON.stringify(data)).catch((error) => {
        if (!(error instanceof InputError)) {
          faults.push(`${path.join('.')} = ${odd}: ${error}`);
        }
      });
    }
  }
  return faults;
}

test('a voyage with any one odd number is refused, or sails on', async () => {
  const voyage = await launch('fleet');
  sailOut(voyage, { pilot: 'auto', limitSeconds: 33 });
  const resume = async (save) => sailOn(await thawVoyage(save, voyage.setup, readAsset));
  expect(await faultsOf(freezeVoyage(voyage), resume)).toEqual([]);
}, 180_000);

test('a mission with any one odd number is refused, or plays on', async () => {
  const terms = { mission: 'covert-1', difficulty: 'hard', seed: 1 };
  const run = new Run({ ...(await loadMission(terms.mission)), ...terms });
  playOut(run, { pilot: 'auto', limitSeconds: 45 });
  const resume = async (save) => playOn(await thawRun(save, terms));
  expect(await faultsOf(freezeRun(run), resume)).toEqual([]);
}, 180_000);
