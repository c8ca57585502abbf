import { createRandom, pick } from '../../core/random';
import { SET_IDS } from '../../missions';
import type { LevelSource } from '../levels/loadLevel';
import { writePcx } from '../levels/pictures/writePcx';
import { deploy } from './fleet/deploy';
import { type Passage, spellEntry } from './fleet/entries';
import { makeSea } from './land/sea';
import { SCALES } from './scales';
import { PATROL_EDITION, type PatrolTerms } from './terms';
import { THEATRES } from './theatres';

/** Sets the streams of the four sets far apart, so that one seed gives each its own waters. */
const SET_STRIDE = 0x3c6ef372;
const CIVILIAN_LIMIT = 3;

type Recipe = Omit<PatrolTerms, 'difficulty'>;

/** The name of its files, without their endings. */
export function patrolName({ set, size, seed }: Recipe): string {
  return `patrol-${set}-${size}-${seed}`;
}

function spellPassage({ note, entries }: Passage): string[] {
  return entries.length > 0 ? ['', `// ${note}.`, ...entries.map(spellEntry)] : [];
}

/** One level serves all three difficulties, as a built-in one does: the harder ones add to the fleet. */
export function generatePatrol(recipe: Recipe): LevelSource {
  const { seed, set, size } = recipe;
  const theatre = THEATRES[set];
  const { width, height } = SCALES[size];
  const random = createRandom((seed + SET_IDS.indexOf(set) * SET_STRIDE) | 0);
  const landscape = pick(random, theatre.landscapes);
  const header = [
    `// Patrol ${seed}: ${set}, ${size}, edition ${PATROL_EDITION}.`,
    `map="${patrolName(recipe)}.pcx";`,
    `title=@patrol-waters.${landscape};`,
    `briefing=@patrol-orders.${set};`,
    `climate=${theatre.climate};`,
    `light=${pick(random, theatre.lights)};`,
    `weather=${pick(random, theatre.weathers)};`,
    `civilianlimit=${CIVILIAN_LIMIT};`,
  ];
  // A sea that has no room for the fleet is thrown away, and the stream draws the next.
  for (;;) {
    const sea = makeSea(random, landscape, { width, height }, theatre.mostMirages);
    const passages = deploy(random, sea, recipe);
    if (passages) {
      return {
        text: [...header, ...passages.flatMap(spellPassage), ''].join('\n'),
        map: writePcx({ width, height, colours: sea.colours }),
      };
    }
  }
}
