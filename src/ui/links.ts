import { type Difficulty, isDifficulty } from '../game/core/difficulty';
import { parseSeed } from '../game/core/seed';
import type { Save } from '../game/library/formats';
import { type AnyMissionId, isMissionId, type MissionId, type RaidId } from '../game/missions';
import { type Particulars, particularsIn } from '../game/particulars';
import type { MissionRequest } from '../game/scene';

/** The plan, the assignment and a squadron are as `pack` gives them. */
export interface DeskQuery {
  difficulty?: Difficulty;
  seed?: number;
  plan?: string;
  assignment?: string;
}

type SailQuery = DeskQuery & { squadron?: string };

function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const parts = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${encodeURIComponent(value)}`],
  );
  return parts.length > 0 ? `${path}?${parts.join('&')}` : path;
}

export const LINKS = {
  title: '#/',
  missions: '#/missions',
  missionSet: (id: string) => `#/missions/${id}`,
  settings: '#/settings',
  settingsTab: (id: string) => `#/settings/${id}`,
  help: '#/help',
  chapter: (id: string) => `#/help/${id}`,
  credits: '#/credits',
  attract: '#/demo/covert-3?difficulty=easy&attract',
  keys: '#/keys',
  devices: '#/devices',
  language: '#/language',
  medals: '#/medals',
  saves: '#/saves',
  replays: '#/replays',
  replay: (id: string) => `#/replay/${encodeURIComponent(id)}`,
  watch: (id: string) => `#/watch/${encodeURIComponent(id)}`,
  profiles: '#/profiles',
  saved: ({ mission, difficulty, seed, particulars, id }: Save) =>
    withQuery(`#/play/${encodeURIComponent(mission)}`, {
      difficulty,
      seed,
      ...particulars,
      save: id,
    }),
  briefing: (id: MissionId) => `#/briefing/${id}`,
  alligator: '#/alligator',
  desk: (id: RaidId, { difficulty, seed, plan, assignment }: DeskQuery = {}) =>
    withQuery(`#/play/${id}`, { difficulty, seed, plan, assignment }),
  sail: (id: RaidId, { difficulty, seed, plan, assignment, squadron }: SailQuery) =>
    withQuery(`#/sail/${id}`, { difficulty, seed, plan, assignment, squadron }),
  print: (id: RaidId, query: Record<string, string | undefined>) =>
    withQuery(`#/print/${id}`, query),
  assign: '#/assign',
  compare: '#/compare',
  /** `packedReport` is what `pack` gives for a voyage's `Report`. */
  result: (packedReport: string) => `#/compare?result=${packedReport}`,
  lesson: '#/lesson',
  demo: (id: AnyMissionId, query: Particulars & { difficulty?: Difficulty; seed?: number } = {}) =>
    withQuery(`#/demo/${id}`, query),
  play: (id: AnyMissionId, difficulty: Difficulty, seed: number, particulars: Particulars = {}) =>
    withQuery(`#/play/${id}`, { difficulty, seed, ...particulars }),
  patrols: '#/patrols',
  patrol: (tab: string, { set, size, seed }: Particulars & { seed: number }) =>
    withQuery(`#/patrols/${tab}`, { set, size, seed }),
  bests: '#/patrols/bests',
  /** `packed` is as `packChallenge` gives it. */
  challenge: (packed: string) => `#/patrols/challenge?to=${packed}`,
  custom: '#/missions/custom',
  customBriefing: (draft: string) => withQuery('#/briefing/custom', { draft }),
  /** `level` is as `packMission` gives it. */
  shared: (level: string) => `#/briefing/custom?level=${level}`,
  /** The author's own try, which leads back to the editor. */
  trial: (pilot: 'play' | 'demo', draft: string, difficulty: Difficulty) =>
    `${withQuery(`#/${pilot}/custom`, { difficulty, draft })}&trial`,
  blankEditor: '#/editor',
  editor: (draft: string) => `#/editor/${encodeURIComponent(draft)}`,
};

export function isAtTitle(): boolean {
  return /^#?\/?$/.test(location.hash);
}

export interface LinkFault {
  fault: 'page' | 'mission' | 'difficulty' | 'seed';
  found: string;
}

/** The defaults are those of `subhunt sim`, so a link and the command play the same run. */
export function readRunLink(
  query: URLSearchParams,
): Pick<MissionRequest, 'difficulty' | 'seed'> | LinkFault {
  const difficulty = query.get('difficulty') ?? 'medium';
  const seedText = query.get('seed') ?? '1';
  const seed = parseSeed(seedText);
  if (!isDifficulty(difficulty)) {
    return { fault: 'difficulty', found: difficulty };
  }
  return seed === null ? { fault: 'seed', found: seedText } : { difficulty, seed };
}

export function readMissionLink(
  id: string,
  search: string,
): Omit<MissionRequest, 'isDemo'> | LinkFault {
  const query = new URLSearchParams(search);
  if (!isMissionId(id)) {
    return { fault: 'mission', found: id };
  }
  const run = readRunLink(query);
  const [saveId, plan, squadron] = ['save', 'plan', 'squadron'].map(
    (name) => query.get(name) ?? undefined,
  );
  const particulars = particularsIn(Object.fromEntries(query));
  return 'fault' in run ? run : { mission: id, ...run, ...particulars, saveId, plan, squadron };
}
