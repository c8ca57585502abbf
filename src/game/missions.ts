export const SET_IDS = ['covert', 'nemesis', 'eco', 'leviathan'] as const;
export type SetId = (typeof SET_IDS)[number];

/** Every built-in mission, in the order of play. */
export const MISSIONS = SET_IDS.flatMap((set) =>
  ([1, 2, 3] as const).map((number) => ({ id: `${set}-${number}`, game: 'subhunt', set }) as const),
);

export type Mission = (typeof MISSIONS)[number];
export type MissionId = Mission['id'];

export function findMission(id: string): Mission | undefined {
  return MISSIONS.find((mission) => mission.id === id);
}

export function missionsOf(set: SetId): Mission[] {
  return MISSIONS.filter((mission) => mission.set === set);
}

export function missionAfter(id: MissionId): Mission | undefined {
  return MISSIONS.at(MISSIONS.findIndex((mission) => mission.id === id) + 1);
}

/** Alligator's missions, which the code calls raids. All are open from the start. */
export const RAID_IDS = [
  'training-diver',
  'training-manhole',
  'hampton-roads',
  'merrimack',
  'appomattox',
  'drewrys-bluff',
  'gosport',
  'charleston',
  'british-blockade',
  'union-blockade',
  'fleet',
] as const;

export type RaidId = (typeof RAID_IDS)[number];

/** A mission of Subhunt: built in, generated from the seed, or made by a player. */
type LevelId = MissionId | 'patrol' | 'custom';

/** A mission of either game. */
export type AnyMissionId = LevelId | RaidId;

export function isRaidId(id: string): id is RaidId {
  return RAID_IDS.some((known) => known === id);
}

export function isBuiltIn(id: string): id is MissionId {
  return findMission(id) !== undefined;
}

export function isMissionId(id: string): id is AnyMissionId {
  return isBuiltIn(id) || isRaidId(id) || id === 'patrol' || id === 'custom';
}
