import { readFileSync } from 'node:fs';
import { Chart } from '../../../../src/game/subhunt/editor/chart/Chart';
import { selectionOf, Workbench } from '../../../../src/game/subhunt/editor/Workbench';
import { createPicture } from '../../../../src/game/subhunt/levels/pictures/picture';
import { writePcx } from '../../../../src/game/subhunt/levels/pictures/writePcx';
import { DEEP, HILL } from '../../../support/levels';

export const TEXT = `map="sea.pcx";
submarine{ location=(10,10); }
ship{ class=destroyer; location=(20,30); }
`;

/** 100 by 80 tiles of deep water, with an island at (50..59, 20..39). */
export function seaWith(markers: [number, number, number][] = []) {
  const picture = createPicture(100, 80);
  picture.colours.fill(DEEP);
  for (let row = 20; row < 40; row++) {
    picture.colours.fill(HILL, row * 100 + 50, row * 100 + 60);
  }
  for (const [column, row, colour] of markers) {
    picture.colours[row * 100 + column] = colour;
  }
  return writePcx(picture);
}

export function builtIn(id: string) {
  return {
    text: readFileSync(`public/missions/${id}.lvl`, 'utf8'),
    map: new Uint8Array(readFileSync(`public/missions/${id}.png`)),
  };
}

export function openBench(text = TEXT, map = seaWith()) {
  const bench = new Workbench({ text, map });
  return {
    bench,
    chart: new Chart(bench),
    text: () => bench.state.source.text,
    problem: () => bench.state.fault?.error.problem ?? null,
    colourAt: (column, row) => {
      const { width, colours } = bench.state.map.picture;
      return colours[row * width + column];
    },
    select: (figure) => {
      bench.set({ selectedId: bench.state.things.find((thing) => thing.figure === figure).id });
      return selectionOf(bench.state);
    },
  };
}
