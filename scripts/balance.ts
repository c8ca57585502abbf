// Plays every mission over many seeds and prints a Markdown table. Usage: npm run balance [seeds]
import { DIFFICULTY_IDS } from '../src/game/core/difficulty';
import { MISSIONS } from '../src/game/missions';
import { playOut } from '../src/game/subhunt/playOut';
import { type Result, Run } from '../src/game/subhunt/run';
import { loadMission } from './missionFiles';

const seeds = Array.from({ length: Number(process.argv[2] ?? 20) }, (_, index) => index + 1);

function minutes(wins: Result[]): string {
  const sorted = wins.map(({ seconds }) => seconds / 60).sort((one, other) => one - other);
  const [least, median, most] = [0, 0.5, 1].map((share) =>
    sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1),
  );
  return sorted.length > 0 ? `${median} (${least}–${most})` : '';
}

function causes(losses: Result[]): string {
  const ids = losses.map(({ cause }) => cause);
  return [...new Set(ids)]
    .map((id) => `${id} ${ids.filter((each) => each === id).length}`)
    .join(', ');
}

console.log(
  '| mission | difficulty | autopilot wins | minutes to win: median (range) | losses | idle wins |',
);
console.log('| --- | --- | --- | --- | --- | --- |');
for (const { id } of MISSIONS) {
  const loaded = await loadMission(id);
  for (const difficulty of DIFFICULTY_IDS) {
    const [auto, idle] = (['auto', 'idle'] as const).map((pilot) =>
      seeds.map((seed) =>
        playOut(new Run({ ...loaded, mission: id, difficulty, seed }), { pilot }),
      ),
    );
    const isWin = ({ outcome }: Result): boolean => outcome === 'won';
    const wins = auto.filter(isWin);
    const losses = auto.filter((result) => !isWin(result));
    const cells = [
      id,
      difficulty,
      `${wins.length}/${seeds.length}`,
      minutes(wins),
      causes(losses),
      idle.filter(isWin).length,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
