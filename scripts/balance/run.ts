// Plays missions over many seeds and prints Markdown tables.
// Usage: npm run balance [seeds] [start of a mission's id, or "subhunt", "patrol" or "alligator"]
import { MISSIONS, RAID_IDS } from '../../src/game/missions';
import { refuse } from '../refuse';
import { balanceAlligator } from './alligator';
import { balancePatrols } from './patrols';
import { balanceSubhunt } from './subhunt';

const [seedCount = '10', wanted = ''] = process.argv.slice(2);
const seeds = Array.from({ length: Number(seedCount) }, (_, index) => index + 1);

const missions = MISSIONS.filter(({ id }) => wanted === 'subhunt' || id.startsWith(wanted));
const raids = RAID_IDS.filter((id) => wanted === 'alligator' || id.startsWith(wanted));
const hasPatrols = 'patrol'.startsWith(wanted);

if (seeds.length === 0) {
  refuse(`The number of seeds comes first, and "${seedCount}" is not 1 or more.`);
}
if (missions.length + raids.length === 0 && !hasPatrols) {
  refuse(`No mission's id starts with "${wanted}".`);
}
if (missions.length > 0) {
  await balanceSubhunt(missions, seeds);
}
if (hasPatrols) {
  await balancePatrols(seeds);
}
if (raids.length > 0) {
  await balanceAlligator(raids, seeds);
}
