// How the cost of a step grows with the fleet, and that of loading with the map.
import { readSource } from '../../src/game/subhunt/levels/loadLevel';
import { createPicture } from '../../src/game/subhunt/levels/pictures/picture';
import { readPicture } from '../../src/game/subhunt/levels/pictures/readPicture';
import { writePng } from '../../src/game/subhunt/levels/pictures/writePng';
import { TERRAIN } from '../../src/game/subhunt/levels/palette';
import { Run } from '../../src/game/subhunt/run';
import { NO_COMMANDS } from '../../src/game/subhunt/sim/commands';
import { ticksIn } from '../../src/game/subhunt/sim/time';
import { loadMission } from '../missionFiles';

const RUN = { mission: 'bench', difficulty: 'hard', seed: 1 } as const;
const FLEET = 50;
const CLASSES = ['patrolboat', 'destroyer', 'speedboat'];
const STATES = ['harassing', 'circling'];
const STEPPED_TICKS = ticksIn(20);
const REPEATS = 7;
const ROOM_TILES = 5;

export interface Growth {
  smallMilliseconds: number;
  largeMilliseconds: number;
}

/** The quickest of several tries, the first of which also warm the compiler. */
async function timeOf(work: (attempt: number) => unknown): Promise<number> {
  let least = Infinity;
  for (let attempt = 0; attempt < REPEATS; attempt++) {
    const startedAt = performance.now();
    await work(attempt);
    least = Math.min(least, performance.now() - startedAt);
  }
  return least;
}

/** The first mission's waters with 50 and with 500 warships, all under way. */
export async function measureFleetGrowth(): Promise<Growth> {
  const { level, source } = await loadMission('covert-1');
  const { width, clearance } = level.chart;
  const open = [...clearance.keys()].filter((tile) => clearance[tile] > ROOM_TILES);
  const stepOf = async (count: number): Promise<number> => {
    const ships = Array.from({ length: count }, (_, index) => {
      const tile = open[Math.floor(((index + 0.5) * open.length) / count)];
      const location = `(${tile % width},${Math.floor(tile / width)})`;
      return `ship{ class=${CLASSES[index % CLASSES.length]}; location=${location}; state=${STATES[index % STATES.length]}; }`;
    });
    const text = `map="sea"; submarine{ location=(74,130); } ${ships.join('\n')}`;
    const loaded = await readSource({ text, map: source.map });
    const runs = Array.from({ length: REPEATS }, () => new Run({ ...loaded, ...RUN }));
    const total = await timeOf((attempt) => {
      const run = runs[attempt];
      while (run.state.tick < STEPPED_TICKS) {
        run.advance(NO_COMMANDS);
      }
    });
    return total / STEPPED_TICKS;
  };
  return { smallMilliseconds: await stepOf(FLEET), largeMilliseconds: await stepOf(10 * FLEET) };
}

/** The first mission's land and sea drawn at 640 by 400 tiles and at ten times that area, from bytes to a run. */
export async function measureMapGrowth(): Promise<Growth> {
  const original = readPicture((await loadMission('covert-1')).source.map);
  const terrain = new Set<number>(TERRAIN.map(({ colour }) => colour));
  const loadOf = (scale: number): Promise<number> => {
    const picture = createPicture(
      Math.round(original.width * scale),
      Math.round(original.height * scale),
    );
    picture.colours.forEach((_, tile) => {
      const column = Math.floor((tile % picture.width) / scale);
      const row = Math.floor(tile / picture.width / scale);
      const colour = original.colours[Math.min(row, original.height - 1) * original.width + column];
      picture.colours[tile] = terrain.has(colour) ? colour : TERRAIN[0].colour;
    });
    const at = (x: number, y: number) =>
      `location=(${Math.round(x * scale)},${Math.round(y * scale)});`;
    const text = `map="sea"; submarine{ ${at(74, 130)} } ship{ class=speedboat; ${at(97, 120)} }`;
    const map = writePng(picture);
    return timeOf(async () => new Run({ ...(await readSource({ text, map })), ...RUN }));
  };
  return { smallMilliseconds: await loadOf(2), largeMilliseconds: await loadOf(2 * Math.sqrt(10)) };
}
