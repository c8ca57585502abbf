// @vitest-environment jsdom
// What either game gets from the devices and the page, when these misbehave.
import { fireEvent } from '@testing-library/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadGame } from '../../src/game/games';
import { createSession, openBridge } from '../support/bridge';

vi.mock('../../src/game/games');

const REQUEST = { mission: 'covert-1', difficulty: 'easy', seed: 1, isDemo: false };

async function play() {
  const bridge = openBridge();
  const session = createSession();
  vi.mocked(loadGame).mockResolvedValue({ prepare: () => Promise.resolve(() => session) });
  bridge.controller.start(REQUEST);
  await vi.waitUntil(() => bridge.store.getState().phase === 'playing', 20_000);
  for (let count = 0; count < 3; count++) {
    bridge.frame();
  }
  /** The controls that are down in the next tick. */
  const held = () => {
    bridge.frame();
    return [...session.tick.mock.lastCall[0].held];
  };
  return { ...bridge, session, held, dialog: () => bridge.store.getState().dialog };
}

test('a key acts and lets go by its place, whatever it types', async () => {
  const { held } = await play();
  fireEvent.keyDown(document.body, { code: 'KeyA', key: 'ф' });
  expect([held(), held()]).toEqual([['left'], ['left']]);
  fireEvent.keyUp(document.body, { code: 'KeyA', key: 'Ф', shiftKey: true });
  expect(held()).toEqual([]);
});

test.each(['ctrlKey', 'altKey', 'metaKey'])('with %s a key is the browser’s', async (modifier) => {
  const { held } = await play();
  expect(fireEvent.keyDown(document.body, { code: 'ArrowLeft', [modifier]: true })).toBe(true);
  expect(held()).toEqual([]);
});

test('losing the focus pauses, and lets go of a held key', async () => {
  const { held, dialog, controller } = await play();
  fireEvent.keyDown(document.body, { code: 'KeyA' });
  held();
  fireEvent.blur(window);
  expect(dialog()).toBe('pause');
  controller.showDialog(null);
  expect(held()).toEqual([]);
});

test('Space on a clicked button fires once and clicks nothing, and typing fires nothing', async () => {
  const { held, element } = await play();
  element.insertAdjacentHTML('afterend', '<button></button><input type="text">');
  expect(fireEvent.keyDown(document.querySelector('input'), { code: 'Space' })).toBe(true);
  expect(held()).toEqual([]);
  expect(fireEvent.keyDown(document.querySelector('button'), { code: 'Space' })).toBe(false);
  fireEvent.keyUp(document.querySelector('button'), { code: 'Space' });
  expect([held(), held()]).toEqual([['launch'], []]);
});

test('a tab that is hidden for ten minutes has not moved, and does not catch up', async () => {
  const { frame, session, controller } = await play();
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  onTestFinished(() => hidden.mockRestore());
  session.tick.mockClear();
  fireEvent(document, new Event('visibilitychange'));
  frame(600);
  controller.showDialog(null);
  frame();
  expect(session.tick).toHaveBeenCalledOnce();
});

test.each([30, 60, 144, 240])(
  'at %i Hz a line stays on the HUD for seven seconds',
  async (hertz) => {
    const { frame, session, store } = await play();
    session.tick.mockReturnValueOnce([{ key: 'redrawn', tone: 'plain' }]);
    let framesShown = 0;
    for (let count = 0; count < 8 * hertz; count++) {
      frame(1 / hertz);
      framesShown += store.getState().hudLines.length;
    }
    expect(framesShown / hertz).toBeCloseTo(7, 0);
  },
);

test('a new pixel ratio lays the game out again', async () => {
  const { frame, session } = await play();
  vi.stubGlobal('devicePixelRatio', 3);
  frame(60);
  expect(session.resize).toHaveBeenLastCalledWith(expect.objectContaining({ pixelRatio: 3 }));
});

test('a font that comes late has the artwork painted again', async () => {
  const { frame, session } = await play();
  session.resize.mockClear();
  document.fonts.dispatchEvent(new Event('loadingdone'));
  frame();
  expect(session.resize).toHaveBeenCalledOnce();
});

test.each(['', 'webgl'])(
  'a lost %scontext pauses, and is redrawn once it is back',
  async (kind) => {
    const { frame, session, element, dialog } = await play();
    const canvas = element.appendChild(document.createElement('canvas'));
    fireEvent(canvas, new Event(`${kind}contextlost`));
    expect(dialog()).toBe('pause');
    frame();
    session.resize.mockClear();
    session.draw.mockClear();
    fireEvent(canvas, new Event(`${kind}contextrestored`));
    frame();
    expect(session.resize).toHaveBeenCalledOnce();
    expect(session.draw).toHaveBeenCalledOnce();
  },
);

test('a pad that was there all along acts, and lets go when it is unplugged', async () => {
  let pads = [null, { axes: [1, 0], mapping: '', buttons: [{ pressed: true }] }];
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  const { held, session } = await play();
  expect(held()).toEqual(['left']);
  pads = [null, null];
  expect(held()).toEqual([]);
  expect(session.tick.mock.lastCall[0].axes.rudder).toBe(0);
});

test('two fingers hold two controls, and a cancelled one lets go', async () => {
  const { held, element } = await play();
  fireEvent.pointerDown(element, { pointerId: 1, pointerType: 'touch', clientX: 50 });
  fireEvent.pointerDown(element, { pointerId: 2, pointerType: 'touch', clientX: 150 });
  held();
  expect(held()).toEqual(['left', 'launch']);
  fireEvent.pointerCancel(element, { pointerId: 1 });
  expect(held()).toEqual(['launch']);
});

test('leaving in mid-mission saves it', async () => {
  const { controller, session } = await play();
  controller.showMenu('none');
  expect(session.snapshot).toHaveBeenCalledOnce();
});

test('a game that fails to load ends the load bar, with the cause', async () => {
  const { controller, store } = openBridge();
  const failure = new Error('offline');
  vi.mocked(loadGame).mockRejectedValue(failure);
  controller.start(REQUEST);
  await expect.poll(() => store.getState()).toMatchObject({ phase: 'failed', failure });
});
