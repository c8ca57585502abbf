import { expect, test } from 'vitest';
import { playOut } from '../../../src/game/subhunt/playOut';
import { Run } from '../../../src/game/subhunt/run';
import { loadText } from '../../support/levels';

test('supplies beside a moored civilian do not keep the autopilot from its work', async () => {
  const loaded = await loadText(`map="sea.png";
    submarine{ location=(30,90); vector=east; }
    ship{ class=liner; location=(45,90); vector=north; state=parked; }
    powerup{ class=mystery; location=(50,90); }
    ship{ class=speedboat; location=(140,100); state=parked; }`);
  const run = new Run({ ...loaded, mission: 'test', difficulty: 'easy', seed: 1 });
  expect(playOut(run, { pilot: 'auto', limitSeconds: 200 }).outcome).toBe('won');
});
