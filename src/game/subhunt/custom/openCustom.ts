import { inFile } from '../../core/inputError';
import { type LevelSource, type LoadedLevel, readSource } from '../levels/loadLevel';
import { civilianLimitIn, type Wording } from '../sim/level';
import { type Draft, drafts } from './drafts';
import { unpackMission } from './link/link';

/** A custom mission that has no fault, with what its briefing tells. */
export interface Opened {
  draft: Draft;
  briefing: Wording | null;
  civilianLimit: number | null;
}

/** A draft has no file, but a fault's line and column are told only beside one. */
const DRAFT_FILE = 'mission.lvl';

function read(source: LevelSource): Promise<LoadedLevel> {
  return inFile(DRAFT_FILE, () => readSource(source));
}

export async function readDraft(id: string | undefined): Promise<LoadedLevel> {
  return read((await drafts.open(id)).source);
}

function openedFrom(draft: Draft, { level }: LoadedLevel): Opened {
  return { draft, briefing: level.briefing, civilianLimit: civilianLimitIn(level) };
}

/** A mission from a link joins the drafts, once it has been checked. */
export async function openCustom(id: string | null, packed: string | null): Promise<Opened> {
  if (packed === null) {
    const draft = await drafts.open(id ?? undefined);
    return openedFrom(draft, await read(draft.source));
  }
  const source = await unpackMission(packed);
  const loaded = await read(source);
  return openedFrom(await drafts.add(source), loaded);
}
