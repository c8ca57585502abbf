import { describe, expect, test } from 'vitest';
import { blankLevel } from '../../../../src/game/subhunt/editor/blankLevel';
import { addVertices, moveIntoText, reshape } from '../../../../src/game/subhunt/editor/changes';
import {
  deleteSelection,
  duplicateSelection,
  place,
  repaint,
} from '../../../../src/game/subhunt/editor/deeds';
import { fill, sweep } from '../../../../src/game/subhunt/editor/map/brushes';
import { resized } from '../../../../src/game/subhunt/editor/map/resize';
import { seaLanesOf } from '../../../../src/game/subhunt/editor/map/seaLanes';
import { mended } from '../../../../src/game/subhunt/editor/posing';
import {
  addPatrol,
  addReinforcement,
  rename,
} from '../../../../src/game/subhunt/editor/shipChanges';
import { readSource } from '../../../../src/game/subhunt/levels/loadLevel';
import { MARKER_COLOURS } from '../../../../src/game/subhunt/levels/palette';
import { BEACH, DEEP, HILL, SHELF } from '../../../support/levels';
import { openBench, seaWith, TEXT } from './bench';

const { mine: MINE, vertex: VERTEX } = MARKER_COLOURS;
const at = (column, row) => ({ column, row });

function dab(bench, brush, x, y, to = { x, y }) {
  repaint(bench, (picture) => sweep(picture, brush, { x, y }, to));
}

test('a blank level can be played as it stands, whatever its title', async () => {
  const { level } = await readSource(blankLevel('The "Gull"; ="'));
  expect(level.title).toEqual({ text: `The "Gull'; ='` });
  expect(level.ships).toHaveLength(1);
});

describe('history', () => {
  test('undo and redo go through text and map in the order of the edits', () => {
    const { bench, text, colourAt } = openBench();
    const original = bench.state.source;
    place(bench, 'whale', at(5, 60));
    dab(bench, { mode: 'flat', colour: SHELF, size: 3 }, 80.5, 60.5);
    bench.undo();
    expect([colourAt(80, 60), text().includes('whale')]).toEqual([DEEP, true]);
    bench.undo();
    expect(bench.state.source).toBe(original);
    bench.redo();
    bench.redo();
    expect([colourAt(80, 60), text().includes('whale')]).toEqual([SHELF, true]);
  });

  test('typing on one line is one step, and a stroke that changes nothing is none', () => {
    const { bench } = openBench();
    bench.type(`${TEXT}/`, 'line 4');
    bench.type(`${TEXT}// a`, 'line 4');
    dab(bench, { mode: 'flat', colour: DEEP, size: 3 }, 5, 5);
    expect(bench.state.past).toHaveLength(1);
  });
});

describe('a fault', () => {
  test('in the syntax keeps the last things on show, and refuses to edit them', () => {
    const { bench, text, select } = openBench();
    const broken = TEXT.replace('destroyer;', 'destroyer');
    bench.type(broken, 'line 3');
    expect(bench.state.fault.position).toEqual({ line: 3, column: 22 });
    select('destroyer');
    deleteSelection(bench);
    expect([text(), bench.state.refusal]).toEqual([broken, 'mendText']);
  });

  test('in the syntax of a text that is just being opened hides only its line', () => {
    const { bench } = openBench(`ship{ # }\n${TEXT}`);
    expect(bench.state.things.map(({ figure }) => figure)).toEqual(['submarine', 'destroyer']);
  });

  test('of a ship that was painted over is marked there, and can be mended', () => {
    const { bench, problem } = openBench();
    dab(bench, { mode: 'flat', colour: BEACH, size: 5 }, 20.5, 30.5);
    const { fault } = bench.state;
    expect([problem(), fault.tile]).toEqual(['onLand', at(20, 30)]);
    bench.edit((present) => reshape(present, fault.thing, mended(fault)));
    expect(problem()).toBeNull();
  });

  test('in the map is marked at its pixel, and a brush paints it away', () => {
    const { bench, problem } = openBench(TEXT, seaWith([[3, 4, 0x123456]]));
    expect([problem(), bench.state.fault.tile]).toEqual(['unknownColour', at(3, 4)]);
    dab(bench, { mode: 'flat', colour: DEEP, size: 1 }, 3.5, 4.5);
    expect(problem()).toBeNull();
  });

  test('of a file that is no picture leaves the text to be edited', () => {
    const { bench, problem } = openBench(TEXT, Uint8Array.of(1, 2, 3));
    expect([problem(), bench.state.things.length]).toEqual(['notPicture', 2]);
  });

  test('of reach comes and goes as a wall is built and dug through', () => {
    const { bench, problem } = openBench();
    dab(bench, { mode: 'flat', colour: HILL, size: 2 }, 0, 20, { x: 100, y: 20 });
    expect(problem()).toBe('unreachable');
    dab(bench, { mode: 'sea', colour: 0, size: 6 }, 20, 14, { x: 20, y: 26 });
    expect(problem()).toBeNull();
  });
});

describe('a limit is refused by name, and nothing changes', () => {
  const FLEET = TEXT + 'ship{ class=whale; location=(5,5); }\n'.repeat(499);
  const VERTICES = seaWith(Array.from({ length: 64 }, (_, column) => [column, 70, VERTEX]));
  const grow = ({ picture }) => ({ picture: resized(picture, 2049, 80) });
  test.each([
    ['tooManyVessels', FLEET, seaWith(), (bench) => place(bench, 'whale', at(5, 5))],
    ['tooManyVertices', TEXT, VERTICES, (bench) => place(bench, 'vertex', at(5, 5))],
    ['mapTooLarge', TEXT, seaWith(), (bench) => bench.edit(grow)],
    ['tooLarge', TEXT, seaWith(), (bench) => bench.type('ü'.repeat(600_000), 'paste')],
  ])('%s', (limit, text, map, overstep) => {
    const { bench } = openBench(text, map);
    const { source } = bench.state;
    overstep(bench);
    expect(bench.state.refusal).toMatchObject({ problem: limit });
    expect(bench.state.source).toBe(source);
  });
});

describe('placing', () => {
  test.each([
    ['whale', at(51, 30), 'ship{ class=whale; location=(49,30); }'],
    ['airplane', at(51, 30), 'ship{ class=airplane; location=(51,30); }'],
    ['pillbox', at(45, 30), 'pillbox{ location=(50,30); }'],
    ['minestring', at(3, 60), 'minestring{ location=(0,60) to (11,60); }'],
    ['submarine', at(5, 6), 'submarine{ location=(5,6); }'],
  ] as const)('a %s finds the nearest ground that suits it', (figure, tile, block) => {
    const { bench, text, problem } = openBench();
    place(bench, figure, tile);
    expect(text()).toContain(block);
    expect(problem()).toBeNull();
  });

  test('a ship can be given a patrol and reinforcements, which follow its name', async () => {
    const { bench, select } = openBench();
    bench.edit((present) => addPatrol(present, select('destroyer')));
    bench.edit((present) => addReinforcement(present, select('destroyer'), 'Destroyer'));
    for (const name of ['', 'Warden']) {
      bench.edit((present) => rename(present, select('destroyer'), name));
    }
    duplicateSelection(bench);
    const { level } = await readSource(bench.state.source);
    expect(level.ships).toMatchObject([{ name: 'Warden', duty: 'patrolling' }, { name: null }]);
    expect(level.reinforcements).toMatchObject([{ source: 'Warden' }]);
  });

  test('a pixel of the map can become a block', () => {
    const { bench, text, select, colourAt } = openBench(TEXT, seaWith([[30, 5, MINE]]));
    bench.edit((present) => moveIntoText(present, select('mine')));
    expect([colourAt(30, 5), text()]).toEqual([DEEP, `${TEXT}\nmine{ location=(30,5); }\n`]);
  });

  test('the automatic vertices can be kept as they are', async () => {
    const { bench } = openBench();
    const verticesNow = async () => new Set((await readSource(bench.state.source)).level.vertices);
    const automatic = await verticesNow();
    bench.edit((present) => addVertices(present, seaLanesOf(bench.state.map).automatic));
    expect(seaLanesOf(bench.state.map).automatic).toEqual([]);
    expect(await verticesNow()).toEqual(automatic);
  });
});

describe('painting', () => {
  test('an island has hills, a beach and shoals', () => {
    const { bench, colourAt } = openBench();
    dab(bench, { mode: 'island', colour: 0, size: 30 }, 70, 60);
    const outwards = Array.from({ length: 50 }, (_, step) => colourAt(70 - step, 60));
    const firsts = [HILL, BEACH, SHELF, DEEP].map((colour) => outwards.indexOf(colour));
    expect(firsts).toEqual(firsts.filter((step) => step >= 0).sort((one, other) => one - other));
  });

  test('a fill stops at other colours, and keeps a mine that is still afloat', () => {
    const { bench, colourAt } = openBench(TEXT, seaWith([[30, 5, MINE]]));
    repaint(bench, (picture) => fill(picture, at(0, 0), SHELF));
    expect([colourAt(99, 79), colourAt(55, 30), colourAt(30, 5)]).toEqual([SHELF, HILL, MINE]);
    repaint(bench, (picture) => fill(picture, at(0, 0), BEACH));
    expect(colourAt(30, 5)).toBe(BEACH);
  });

  test('a map grows at its right and bottom, and the game reads it', async () => {
    const { bench, text, colourAt } = openBench();
    bench.edit(({ picture }) => ({ picture: resized(picture, 131, 90) }));
    const { chart } = (await readSource(bench.state.source)).level;
    expect([chart.width, chart.height, text()]).toEqual([131, 90, TEXT]);
    expect([colourAt(55, 30), colourAt(130, 89)]).toEqual([HILL, DEEP]);
  });
});
