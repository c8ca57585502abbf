import 'fake-indexeddb/auto';
import { onTestFinished, vi } from 'vitest';
import { GameController } from '../../src/game/controller';
import { createGameStore } from '../../src/game/store';
import { createI18n } from '../../src/locales/i18n';

/** A game that only notes what it is given. */
export function createSession() {
  const window = { x: 0, y: 0, width: 400, height: 200 };
  return {
    ticksPerSecond: 30,
    bindings: () => ({ launch: ['Space', null], left: ['KeyA', 'ArrowLeft'] }),
    padBindings: () => ({ left: ['Pad0', null] }),
    tick: vi.fn(() => []),
    report: () => ({ hint: null, result: null, isOver: false }),
    readouts: () => [],
    record: () => null,
    snapshot: vi.fn(() => ({ seconds: 1, picture: '', game: '{}' })),
    layout: () => ({ view: 'panel', window, buttons: [] }),
    controlAt: (x) => (x < 100 ? 'left' : 'launch'),
    click: vi.fn(),
    resize: vi.fn(),
    draw: vi.fn(),
    dispose: vi.fn(),
  };
}

/** The controller never stops listening, as it lives as long as its page. */
function stopListeningAfterTest() {
  for (const target of [window, document]) {
    const listening = vi.spyOn(target, 'addEventListener');
    onTestFinished(() => {
      listening.mock.calls.forEach((call) => target.removeEventListener(...call));
      listening.mockRestore();
    });
  }
}

/** The real controller and its devices in jsdom, with the frames in the test's hands. */
export function openBridge() {
  let nextFrame;
  let milliseconds = performance.now();
  vi.stubGlobal('requestAnimationFrame', (callback) => (nextFrame = callback));
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  stopListeningAfterTest();
  document.fonts = new EventTarget();
  const element = document.createElement('div');
  document.body.replaceChildren(element);
  const store = createGameStore();
  const strings = createI18n('en');
  const controller = new GameController({
    element,
    store,
    strings,
    openStorage: () => localStorage,
  });
  const frame = (seconds = 1 / 30) => nextFrame((milliseconds += 1000 * seconds));
  return { controller, store, element, frame };
}
