import type { LevelSource } from '../levels/loadLevel';
import { writePcx } from '../levels/pictures/writePcx';
import { deploy } from './fleet/deploy';
import { type Passage, spellEntry } from './fleet/entries';
import { makeSea } from './land/sea';
import { SCALES } from './scales';
import { drawSetting } from './setting';
import { PATROL_EDITION, type Recipe } from '../../patrolTerms';
import { THEATRES } from './theatres';

const CIVILIAN_LIMIT = 3;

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
  const { climate, mostMirages } = THEATRES[set];
  const { width, height } = SCALES[size];
  const { landscape, titleKey, light, weather, random } = drawSetting(recipe);
  const header = [
    `// Patrol ${seed}: ${set}, ${size}, edition ${PATROL_EDITION}.`,
    `map="${patrolName(recipe)}.pcx";`,
    `title=@${titleKey};`,
    `briefing=@patrol-orders.${set};`,
    `climate=${climate};`,
    `light=${light};`,
    `weather=${weather};`,
    `civilianlimit=${CIVILIAN_LIMIT};`,
  ];
  // A sea that has no room for the fleet is thrown away, and the stream draws the next.
  for (;;) {
    const sea = makeSea(random, landscape, { width, height }, mostMirages);
    const passages = deploy(random, sea, recipe);
    if (passages) {
      return {
        text: [...header, ...passages.flatMap(spellPassage), ''].join('\n'),
        map: writePcx({ width, height, colours: sea.colours }),
      };
    }
  }
}
