import { readFile } from 'node:fs/promises';
import { readLinks } from '../../src/game/alligator/classroom/comparison/submissions';
import { openReport } from '../../src/game/alligator/classroom/report';
import { openAssignment } from '../../src/game/alligator/plan/assignment';
import { openPlan } from '../../src/game/alligator/plan/plan';
import { packSquadron, unpackSquadron } from '../../src/game/alligator/plan/squadron';
import { pack, unpack } from '../../src/game/core/packed';
import { pick, type Random } from '../../src/game/core/random';
import { unpackMission } from '../../src/game/subhunt/custom/link/link';
import { readSource } from '../../src/game/subhunt/levels/loadLevel';
import { readChallenge } from '../../src/game/subhunt/patrol/contest/challenge';
import { mutateBytes, mutateJson, mutateText } from './mutate';
import type { Reader } from './readers';
import { fixture } from './runs';

/** In its contents, in its deflated bytes or in its letters. */
function damagedLink(random: Random, sample: unknown): string {
  const whole = pack(sample as object);
  return pick(random, [
    () => pack(mutateJson(random, sample) as object),
    () => Buffer.from(mutateBytes(random, Buffer.from(whole, 'base64url'))).toString('base64url'),
    () => Buffer.from(mutateBytes(random, Buffer.from(whole))).toString(),
  ])();
}

function openPasted(random: Random, packed: string): void {
  const mail = mutateText(random, `Ours: <http://school/#/play/merrimack?plan=${packed}>. Bye`);
  for (const submission of readLinks(mail)) {
    if ('error' in submission) {
      throw submission.error;
    }
  }
}

export async function link(): Promise<Reader> {
  const plan = await fixture('plan-1.json');
  const mission = unpack(await readFile('tests/fixtures/mission-1.txt', 'utf8'));
  const challenge = unpack(await readFile('tests/fixtures/challenge-1.txt', 'utf8'));
  const kinds: [unknown, (packed: string, random: Random) => unknown][] = [
    [plan, (packed) => openPlan(unpack(packed))],
    [plan, (packed, random) => openPasted(random, packed)],
    [await fixture('assignment-1.json'), (packed) => openAssignment(unpack(packed))],
    [await fixture('result-1.json'), (packed) => openReport(unpack(packed))],
    [unpack(packSquadron([openPlan(plan)])), unpackSquadron],
    [challenge, readChallenge],
    [mission, async (packed) => readSource(await unpackMission(packed))],
  ];
  return (random) => {
    const [sample, open] = pick(random, kinds);
    return open(damagedLink(random, sample), random);
  };
}
