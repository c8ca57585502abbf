// Plays missions over many seeds and prints a Markdown table.
// Usage: npm run balance [seeds] [start of a mission's id]
import { type Difficulty, DIFFICULTY_IDS } from '../../src/game/core/difficulty';
import { MISSIONS } from '../../src/game/missions';
import { type PilotId, playOut } from '../../src/game/subhunt/playOut';
import { type Result, Run } from '../../src/game/subhunt/run';
import { loadMission } from '../missionFiles';
import { leaveAlone } from './leaveAlone';

const [seedCount = '20', prefix = ''] = process.argv.slice(2);
const seeds = Array.from({ length: Number(seedCount) }, (_, index) => index + 1);

const winsIn = (results: Result[]): Result[] => results.filter(({ outcome }) => outcome === 'won');

function describe(results: Result[]): string {
  const minutes = winsIn(results)
    .map(({ seconds }) => seconds / 60)
    .sort((one, other) => one - other);
  const [least, median, most] = [0, 0.5, 1].map((share) =>
    minutes[Math.floor(share * (minutes.length - 1))]?.toFixed(1),
  );
  return minutes.length > 0 ? `${minutes.length} in ${median} (${least}–${most})` : '0';
}

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

const header = ['mission', ...DIFFICULTY_IDS, 'idle wins', 'ships aground or stuck'];
printRow(header);
printRow(header.map(() => '---'));

const all: Record<Difficulty, Result[]> = { easy: [], medium: [], hard: [] };
for (const { id } of MISSIONS.filter((mission) => mission.id.startsWith(prefix))) {
  const loaded = await loadMission(id);
  const play = (pilot: PilotId, difficulty: Difficulty): Result[] =>
    seeds.map((seed) => playOut(new Run({ ...loaded, mission: id, difficulty, seed }), { pilot }));
  const cells = DIFFICULTY_IDS.map((difficulty) => {
    const results = play('auto', difficulty);
    all[difficulty].push(...results);
    return describe(results);
  });
  const idleWins = winsIn(DIFFICULTY_IDS.flatMap((difficulty) => play('idle', difficulty)));
  const faults = seeds.flatMap((seed) => leaveAlone(loaded, seed));
  printRow([id, ...cells, idleWins.length, faults.join('; ') || 0]);
}
printRow(['all', ...DIFFICULTY_IDS.map((difficulty) => winsIn(all[difficulty]).length), '', '']);

const losses = Object.values(all)
  .flat()
  .filter(({ outcome }) => outcome !== 'won');
const causes = [...new Set(losses.map(({ cause }) => cause))].map(
  (id) => `${id} ${losses.filter(({ cause }) => cause === id).length}`,
);
console.log(`\nLosses: ${causes.join(', ')}.`);
