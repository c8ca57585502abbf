/** Every built-in mission, in the order of play. */
export const MISSIONS = [
  { id: 'covert-1', game: 'subhunt' },
  { id: 'covert-2', game: 'subhunt' },
  { id: 'covert-3', game: 'subhunt' },
] as const;

export type Mission = (typeof MISSIONS)[number];
export type MissionId = Mission['id'];

export function findMission(id: string): Mission | undefined {
  return MISSIONS.find((mission) => mission.id === id);
}

export function missionAfter(id: MissionId): Mission | undefined {
  return MISSIONS.at(MISSIONS.findIndex((mission) => mission.id === id) + 1);
}
