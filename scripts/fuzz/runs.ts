// Plans, saves and recordings.
import { readFile } from 'node:fs/promises';
import { findingsOf } from '../../src/game/alligator/findings';
import { checkSailable } from '../../src/game/alligator/plan/faults';
import { legsOf } from '../../src/game/alligator/plan/legs';
import { suggestedPlan } from '../../src/game/alligator/plan/newPlan';
import { readPlan } from '../../src/game/alligator/plan/plan';
import { loadTheatre } from '../../src/game/alligator/raids/loadTheatre';
import {
  openVoyageRecording,
  recordVoyage,
  replayVoyage,
} from '../../src/game/alligator/recording';
import { reviewVoyage } from '../../src/game/alligator/review';
import { sailOut } from '../../src/game/alligator/sailOut';
import { freezeVoyage, thawVoyage } from '../../src/game/alligator/savedVoyage';
import { Voyage } from '../../src/game/alligator/voyage';
import { openAs, readJson } from '../../src/game/core/envelope';
import { pick, type Random } from '../../src/game/core/random';
import { BACKUP } from '../../src/game/library/formats';
import { RAID_IDS, type RaidId } from '../../src/game/missions';
import { reviewRun } from '../../src/game/subhunt/playback/review';
import { playOut } from '../../src/game/subhunt/playOut';
import { openRecording } from '../../src/game/subhunt/recording/format';
import { replay } from '../../src/game/subhunt/recording/replay';
import { Run } from '../../src/game/subhunt/run';
import { freezeRun, thawRun } from '../../src/game/subhunt/savedRun';
import { loadMission, readAsset } from '../missionFiles';
import { mutateBytes, mutateJson } from './mutate';
import type { Reader } from './readers';
import { playOn, sailOn } from './use';

const RUN = { mission: 'leviathan-3', difficulty: 'hard', seed: 1 } as const;

const MOST_REPLAYED_TICKS = 1000;

export async function fixture(name: string): Promise<unknown> {
  return readJson(await readFile(`tests/fixtures/${name}`));
}

function damaged(random: Random, sample: unknown): Buffer {
  const bytesOf = (data: unknown) => Buffer.from(JSON.stringify(data));
  return pick(random, [true, true, true, true, false])
    ? bytesOf(mutateJson(random, sample))
    : Buffer.from(mutateBytes(random, bytesOf(sample)));
}

async function voyageAfter(mission: RaidId, limitSeconds: number): Promise<Voyage> {
  const theatre = await loadTheatre(mission, readAsset);
  const voyage = await Voyage.launch({ ...RUN, theatre, plan: suggestedPlan(theatre.raid) });
  sailOut(voyage, { pilot: 'auto', limitSeconds });
  return voyage;
}

export async function plan(): Promise<Reader> {
  const theatres = await Promise.all(RAID_IDS.map((id) => loadTheatre(id, readAsset)));
  return async (random) => {
    const read = readPlan(damaged(random, suggestedPlan(pick(random, theatres).raid)));
    const theatre = await loadTheatre(read.mission, readAsset);
    legsOf(theatre, read);
    checkSailable(theatre, read);
    sailOn(await Voyage.launch({ ...RUN, theatre, plan: read }));
  };
}

export async function save(): Promise<Reader> {
  const run = new Run({ ...(await loadMission(RUN.mission)), ...RUN });
  run.record();
  playOut(run, { pilot: 'auto', limitSeconds: 45 });
  const fight: unknown = JSON.parse(freezeRun(run));
  const voyages: unknown[] = [
    await fixture('voyage-save-1.json'),
    JSON.parse(freezeVoyage(await voyageAfter('gosport', 33))),
    JSON.parse(freezeVoyage(await voyageAfter('fleet', 33))),
  ];
  const backup = await fixture('backup-1.json');
  const ofSubhunt: Reader = async (random) =>
    playOn(await thawRun(damaged(random, fight).toString(), RUN));
  const ofAlligator: Reader = async (random) =>
    sailOn(await thawVoyage(damaged(random, pick(random, voyages)).toString(), RUN, readAsset));
  const ofPlayer: Reader = (random) => openAs(BACKUP, readJson(damaged(random, backup)));
  return (random) =>
    pick(random, [ofSubhunt, ofSubhunt, ofAlligator, ofAlligator, ofPlayer])(random);
}

/** A recording may claim to last for hours, which would look like a hang. */
function shortened<T extends { ticks: number }>(opened: T): T {
  return { ...opened, ticks: Math.min(opened.ticks, MOST_REPLAYED_TICKS) };
}

export async function recording(): Promise<Reader> {
  const run = await fixture('recording-1.json');
  const voyage = recordVoyage(await voyageAfter('gosport', 40));
  const ofSubhunt: Reader = async (random) => {
    const opened = openRecording(readJson(damaged(random, run)));
    await reviewRun(opened);
    await replay(shortened(opened));
  };
  const ofAlligator: Reader = async (random) => {
    const opened = openVoyageRecording(readJson(damaged(random, voyage)));
    const { theatre, plan: sailed, log } = await reviewVoyage(opened, readAsset);
    findingsOf(log, legsOf(theatre, sailed));
    await replayVoyage(shortened(opened), readAsset);
  };
  return (random) => pick(random, [ofSubhunt, ofAlligator])(random);
}
