// Medals, locks and best times are never stored: they all follow from the wins.
import { type Difficulty, DIFFICULTY_IDS } from '../core/difficulty';
import {
  type MissionId,
  MISSIONS,
  missionsOf,
  RAID_IDS,
  type RaidId,
  SET_IDS,
  type SetId,
} from '../missions';
import { type Feat, FEATS, isIntact, type Win } from './formats';

/** Alligator's missions make one shelf of the cabinet, beside Subhunt's sets. */
export type ShelfId = SetId | 'alligator';

export const SHELVES: readonly { set: ShelfId; missions: readonly (MissionId | RaidId)[] }[] = [
  ...SET_IDS.map((set) => ({ set, missions: missionsOf(set).map(({ id }) => id) })),
  { set: 'alligator', missions: RAID_IDS },
];

export type Medal =
  | { kind: 'mission'; mission: MissionId | RaidId; difficulty: Difficulty }
  | { kind: 'set'; set: ShelfId }
  | { kind: 'feat'; feat: Feat };

/** An `edited` medal rests on a record that fails its checksum. */
export type Standing = 'unearned' | 'earned' | 'edited';

export const MEDALS: readonly Medal[] = [
  ...SHELVES.flatMap(({ missions }) => missions).flatMap((id) =>
    DIFFICULTY_IDS.map((difficulty) => ({ kind: 'mission' as const, mission: id, difficulty })),
  ),
  ...SHELVES.map(({ set }) => ({ kind: 'set' as const, set })),
  ...FEATS.map((feat) => ({ kind: 'feat' as const, feat })),
];

function isEarnedBy(medal: Medal, wins: readonly Win[]): boolean {
  switch (medal.kind) {
    case 'mission':
      return wins.some(
        ({ mission, difficulty }) => mission === medal.mission && difficulty === medal.difficulty,
      );
    case 'set':
      return SHELVES.some(
        ({ set, missions }) =>
          set === medal.set && missions.every((id) => wins.some(({ mission }) => mission === id)),
      );
    case 'feat':
      return wins.some(({ feats }) => feats.includes(medal.feat));
  }
}

export function standingOf(medal: Medal, wins: readonly Win[], profileId: string): Standing {
  const trusted = wins.filter((win) => isIntact(win) && win.profileId === profileId);
  if (isEarnedBy(medal, trusted)) {
    return 'earned';
  }
  return isEarnedBy(medal, wins) ? 'edited' : 'unearned';
}

export function medalsGained(before: readonly Win[], win: Win): Medal[] {
  return MEDALS.filter(
    (medal) => !isEarnedBy(medal, before) && isEarnedBy(medal, [...before, win]),
  );
}

export function isOpen(id: MissionId, wins: readonly Win[]): boolean {
  const index = MISSIONS.findIndex((mission) => mission.id === id);
  return index === 0 || wins.some(({ mission }) => mission === MISSIONS[index - 1].id);
}

/** The first mission not yet won, or with all won the first. */
export function nextToPlay(wins: readonly Win[]): MissionId {
  return (MISSIONS.find(({ id }) => !wins.some(({ mission }) => mission === id)) ?? MISSIONS[0]).id;
}

/** The quickest win on the hardest difficulty won. */
export function bestWin(id: MissionId | RaidId, wins: readonly Win[]): Win | undefined {
  const rank = (win: Win): number => DIFFICULTY_IDS.indexOf(win.difficulty);
  return wins
    .filter(({ mission }) => mission === id)
    .sort((one, other) => rank(other) - rank(one) || one.seconds - other.seconds)
    .at(0);
}
