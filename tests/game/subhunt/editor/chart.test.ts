import { describe, expect, test } from 'vitest';
import { beginDrag } from '../../../../src/game/subhunt/editor/chart/drags';
import { pressKey } from '../../../../src/game/subhunt/editor/chart/keys';
import { screenOf, tileUnder } from '../../../../src/game/subhunt/editor/chart/viewport';
import { MARKER_COLOURS } from '../../../../src/game/subhunt/levels/palette';
import { BEACH, DEEP } from '../../../support/levels';
import { openBench, seaWith, TEXT } from './bench';

const STRING = `${TEXT}minestring{ location=(10,60) to (40,60); }\n`;

/** From one tile to another. With only one, it is a tap. */
function drag(chart, from, to?) {
  const pointOf = ([column, row]) => screenOf(chart.view, { column, row });
  const dragging = beginDrag(chart, pointOf(from), 13);
  if (to) {
    dragging.move(pointOf(to));
  }
  dragging.finish(!to);
}

function press(chart, keys: string) {
  for (const key of keys.split(' ')) {
    pressKey(chart, key.replace('Shift+', ''), key.startsWith('Shift+'));
  }
}

describe('the pointer', () => {
  test('drags a ship as one step, and stops it at the shore', () => {
    const { chart, bench, text } = openBench();
    drag(chart, [20, 30], [52, 31]);
    expect(text()).toBe(TEXT.replace('(20,30)', '(49,31)'));
    expect(bench.state.past).toHaveLength(1);
  });

  test('turns the selection by its knob', () => {
    const { chart, text } = openBench();
    drag(chart, [20, 30]);
    drag(chart, [20, 25], [30, 40]);
    expect(text()).toContain('location=(20,30); vector=southeast;');
  });

  test('drags a string whole as far as the edge, and then by one end', () => {
    const { chart, text } = openBench(STRING);
    drag(chart, [25, 60], [5, 65]);
    expect(text()).toContain('(0,65) to (30,65)');
    drag(chart, [30, 65], [30, 50]);
    expect(text()).toContain('(0,65) to (30,50)');
  });

  test('drags a pixel of the map, and leaves the text alone', () => {
    const { chart, text, colourAt } = openBench(TEXT, seaWith([[30, 5, MARKER_COLOURS.fuel]]));
    drag(chart, [30, 5], [35, 8]);
    expect([colourAt(30, 5), colourAt(35, 8), text()]).toEqual([DEEP, MARKER_COLOURS.fuel, TEXT]);
  });

  test('draws a string', () => {
    const { chart, bench, text } = openBench();
    bench.set({ tool: 'minestring' });
    drag(chart, [70, 10], [120, 50]);
    expect(text()).toContain('minestring{ location=(70,10) to (99,50); }');
  });

  test('pans on open water, and zooms about where it points', () => {
    const { chart, text } = openBench();
    const point = screenOf(chart.view, { column: 70, row: 70 });
    drag(chart, [80, 60], [70, 70]);
    chart.zoom(2, point);
    expect([tileUnder(chart.view, point), text()]).toEqual([{ column: 80, row: 60 }, TEXT]);
  });
});

describe('the keys', () => {
  test('select, move over an island, turn, duplicate and delete', () => {
    const { chart, bench, text } = openBench();
    press(chart, 'n n Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight ArrowUp r r Shift+R');
    const moved = TEXT.replace('(20,30);', '(60,29); vector=15;');
    expect([text(), bench.state.past.length]).toEqual([moved, 2]);
    press(chart, 'd');
    expect(text()).toBe(`${moved}ship{ class=destroyer; location=(65,34); vector=15; }\n`);
    press(chart, 'Delete');
    expect(text()).toBe(moved);
  });

  test('place and paint at the cross', () => {
    const { chart, bench, text, colourAt } = openBench();
    bench.set({ tool: 'mine' });
    press(chart, 'Shift+ArrowDown Enter');
    expect(text()).toContain('mine{ location=(50,50); }');
    bench.set({ tool: 'brush', brush: { mode: 'flat', colour: BEACH, size: 1 } });
    press(chart, 'ArrowLeft Enter');
    expect([colourAt(49, 50), colourAt(50, 50)]).toEqual([BEACH, DEEP]);
  });
});
