import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import type { Box } from '../../../../../src/game/core/geometry';
import { CONTROLS, DEFAULT_KEYS } from '../../../../../src/game/subhunt/controls';
import { THROTTLE } from '../../../../../src/game/subhunt/sim/boatSpec';
import { DAMAGE_CATEGORIES } from '../../../../../src/game/subhunt/sim/kinds';
import { createChart } from '../../../../../src/game/subhunt/sim/chart';
import { INSTRUMENTS } from '../../../../../src/game/subhunt/view/panel/instruments';
import { centreOf } from '../../../../../src/game/subhunt/view/paint/shapes';
import {
  layOut,
  SIZES,
  type InstrumentName,
} from '../../../../../src/game/subhunt/view/panel/layout';
import { Panel, type PanelFrame } from '../../../../../src/game/subhunt/view/panel/panel';
import { createI18n } from '../../../../../src/locales/i18n';
import { blankCanvas, stubCanvases } from './blankCanvas';
import { cruisingFrame } from './frames';

const SCREENS = [
  [1024, 768],
  [1280, 800],
  [1366, 768],
  [1920, 1080],
  [3440, 1440],
  [844, 390],
  [390, 844],
];
const SLACK = 1e-6;

const chart = createChart(320, 200, new Int16Array(320 * 200).fill(-100));

function mount(width = 1920, height = 1080) {
  const { canvas, calls } = blankCanvas();
  const i18n = createI18n('en');
  const panel = new Panel(
    canvas,
    { chart, scanChart: chart, climate: 'temperate' },
    i18n.getFixedT(null, 'panel'),
  );
  panel.resize(width, height, 2);
  const draw = (frame: PanelFrame) => {
    calls.length = 0;
    panel.draw(frame);
    const named = (name: string) => calls.filter((call) => call.name === name);
    return {
      calls,
      patches: named('rect').length,
      words: named('fillText').map(({ values }) => values[0]),
    };
  };
  return { panel, canvas, i18n, draw };
}

function sharedLength(one: Box, other: Box, axis: 'x' | 'y'): number {
  const length = axis === 'x' ? 'width' : 'height';
  const end = Math.min(one[axis] + one[length], other[axis] + other[length]);
  return end - Math.max(one[axis], other[axis]);
}

function overlaps(boxes: readonly Box[]): Box[][] {
  return boxes
    .flatMap((one, index) => boxes.slice(index + 1).map((other) => [one, other]))
    .filter(
      ([one, other]) =>
        Math.min(sharedLength(one, other, 'x'), sharedLength(one, other, 'y')) > SLACK,
    );
}

function outside(boxes: readonly Box[], size: { width: number; height: number }): Box[] {
  return boxes.filter(
    ({ x, y, width, height }) =>
      Math.min(x, y, size.width - x - width, size.height - y - height) < -SLACK,
  );
}

beforeAll(stubCanvases);
afterAll(() => vi.unstubAllGlobals());

describe.each(SCREENS)('at %i by %i', (width, height) => {
  it('keeps plates and instruments apart and on the screen', () => {
    const { plates, bezel, screen } = layOut(width, height);
    const instruments = plates.flatMap((plate) => plate.instruments.map(({ box }) => box));
    const plateBoxes = plates.map(({ box }) => box);
    expect(instruments).toHaveLength(Object.keys(SIZES).length);
    expect(overlaps([bezel, ...instruments])).toEqual([]);
    expect(overlaps([bezel, ...plateBoxes])).toEqual([]);
    expect(outside([...instruments, ...plateBoxes], screen)).toEqual([]);
  });

  it('finds each button under its middle, and none in the window', () => {
    const { panel } = mount(width, height);
    const controlIn = (box: Box) => panel.controlAt(centreOf(box).x, centreOf(box).y);
    const boxes = panel.buttons.map(({ box }) => box);
    expect(boxes.map(controlIn)).toEqual(panel.buttons.map(({ control }) => control));
    expect(controlIn(panel.window)).toBeNull();
    expect(overlaps([panel.window, ...boxes])).toEqual([]);
    expect(outside(boxes, { width, height })).toEqual([]);
    expect(Object.values(panel.window).every(Number.isInteger)).toBe(true);
  });
});

describe('the panel', () => {
  it.each(Object.keys(SIZES) as InstrumentName[])(
    'keeps the parts of %s apart and inside it',
    (name) => {
      const t = createI18n('en').getFixedT(null, 'panel');
      const { parts } = INSTRUMENTS[name]({ t, chart, chartPicture: blankCanvas().canvas });
      const boxes = parts.map(({ box }) => box);
      expect(overlaps(boxes)).toEqual([]);
      expect(outside(boxes, SIZES[name])).toEqual([]);
    },
  );

  it('gives the window over three fifths of a wide screen, each way', () => {
    const { window } = layOut(1920, 1080);
    expect(window.width / 1920).toBeGreaterThan(0.62);
    expect(window.height / 1080).toBeGreaterThan(0.62);
  });

  it('has one button for each control but those of the HUD and the menus', () => {
    const keysOnly = [
      ...Object.keys(CONTROLS.hud),
      'exit',
      'redraw',
      'quickSave',
      'screenshot',
      'godMode',
    ];
    const expected = Object.keys(DEFAULT_KEYS).filter((control) => !keysOnly.includes(control));
    const controls = mount().panel.buttons.map(({ control }) => control);
    expect(controls.toSorted()).toEqual(expected.toSorted());
  });

  it('sizes the canvas in device pixels, and survives having no room', () => {
    const { panel, canvas, draw } = mount(1366, 768);
    expect([canvas.width, canvas.height]).toEqual([2732, 1536]);
    panel.resize(0, 0, 1);
    draw(cruisingFrame());
    expect([canvas.width, canvas.height]).toEqual([1, 1]);
  });

  it('repaints nothing while nothing changes', () => {
    const { draw } = mount();
    expect(draw(cruisingFrame()).patches).toBeGreaterThan(50);
    expect(draw(cruisingFrame()).calls).toEqual([]);
  });

  it('repaints only the sonar as time passes', () => {
    const { draw } = mount();
    draw(cruisingFrame());
    expect(draw({ ...cruisingFrame(), seconds: 0.5 }).patches).toBe(1);
  });

  it('rests every second frame at 60 Hz, and catches up when paused', () => {
    const { draw } = mount();
    const hasPainted = (frame: number) =>
      draw({ ...cruisingFrame(), seconds: frame / 60 }).patches > 0;
    expect([0, 1, 2, 3, 3].map(hasPainted)).toEqual([true, false, true, false, true]);
  });

  it('repaints only the reading that changed', () => {
    const { draw } = mount();
    const frame = cruisingFrame();
    draw(frame);
    frame.readings.enemiesLeft = 6;
    frame.readings.elapsedSeconds += 0.4;
    expect(draw(frame).words).toEqual(['06']);
  });

  it('answers a hover and a press on every button, even while paused', () => {
    const { panel, draw } = mount();
    for (const { control } of panel.buttons) {
      draw(cruisingFrame());
      expect(draw({ ...cruisingFrame(), hovered: control }).patches, control).toBe(1);
      draw(cruisingFrame());
      expect(draw({ ...cruisingFrame(), pressed: new Set([control]) }).patches, control).toBe(1);
    }
  });

  it('neither blinks nor flickers for a player who avoids flashes', () => {
    const repaintsOverASecond = (avoidsFlashes: boolean) => {
      const { draw } = mount();
      const frame = cruisingFrame();
      frame.display.avoidsFlashes = avoidsFlashes;
      frame.readings.sonar.mode = 'off';
      frame.readings.scan.isWorking = false;
      frame.readings.isLandAhead = true;
      frame.readings.air = 2;
      draw(frame);
      return [0.25, 0.5, 0.75, 1].map((seconds) => draw({ ...frame, seconds }).patches);
    };
    expect(repaintsOverASecond(false)).not.toContain(0);
    expect(repaintsOverASecond(true)).toEqual([0, 0, 0, 0]);
  });

  it('finds every throttle notch and damage lamp under the pointer, and lights it', () => {
    const { panel, draw } = mount(1600, 900);
    const found = new Set<string>();
    for (let y = 620; y < 900; y += 6) {
      for (let x = 0; x < 1600; x += 6) {
        found.add(String(panel.controlAt(x, y)));
      }
    }
    const spots = [...found].filter((id) => /^(throttle|lamp) /.test(id));
    expect(spots).toHaveLength(THROTTLE.length + DAMAGE_CATEGORIES.length);
    for (const hovered of spots) {
      draw(cruisingFrame());
      expect(draw({ ...cruisingFrame(), hovered }).patches, hovered).toBe(1);
    }
  });

  it('says why a screen shows nothing', () => {
    const { draw } = mount();
    const frame = cruisingFrame();
    frame.readings.sonar.mode = 'off';
    frame.readings.scan.isWorking = false;
    expect(draw(frame).words).toEqual(expect.arrayContaining(['SONAR OFF', 'SUBMERGED']));
    frame.readings.sonar.isDamaged = true;
    frame.readings.scan.glass = 'dead';
    expect(draw(frame).words).toEqual(['DAMAGED', 'DAMAGED']);
  });

  it('takes up a new language when resized', async () => {
    const { panel, i18n, draw } = mount();
    expect(draw(cruisingFrame()).words).toContain('FIRE');
    await i18n.changeLanguage('de');
    panel.resize(1920, 1080, 1);
    expect(draw(cruisingFrame()).words).toContain('LOS');
  });
});
