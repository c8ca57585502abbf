import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup, configure, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterAll, onTestFinished, vi } from 'vitest';
import type { Controller } from '../../src/game/controller';
import { Library } from '../../src/game/library/library';
import { Archive } from '../../src/game/replays/archive';
import { createGameStore, type GameState } from '../../src/game/store';
import { createI18n } from '../../src/locales/i18n';
import { App } from '../../src/ui/App';
import { loadAllLater } from '../../src/ui/later';
import { Providers } from '../../src/ui/Providers';

await loadAllLater();
// A chart takes longer than the default second to decode on a busy machine.
configure({ asyncUtilTimeout: 20_000 });

// The stand-in database answers in immediates. React throws if an answer sets state once the window is gone.
afterAll(async () => {
  vi.useRealTimers();
  do {
    await new Promise((resolve) => setTimeout(resolve));
  } while (process.getActiveResourcesInfo().includes('Immediate'));
});

export const PLAYING: Partial<GameState> = {
  phase: 'playing',
  layout: {
    view: 'panel',
    window: { x: 0, y: 0, width: 800, height: 450 },
    buttons: [{ control: 'dive', box: { x: 9, y: 500, width: 40, height: 20 } }],
  },
};

/** The whole interface at a link, with a fresh store and library, and a controller that only notes what it is asked. */
export function renderApp(
  hash,
  { state = {} as Partial<GameState>, language = 'en', isTouch = false } = {},
) {
  location.hash = hash;
  vi.stubGlobal('matchMedia', (query) =>
    Object.assign(new EventTarget(), { matches: isTouch && query === '(pointer: coarse)' }),
  );
  history.replaceState(null, '');
  globalThis.indexedDB = new IDBFactory();
  const store = createGameStore(state);
  const strings = createI18n(language);
  const controller = {
    showMenu: vi.fn(),
    start: vi.fn(),
    showDialog: vi.fn((dialog) => store.setState({ dialog })),
    changeSettings: vi.fn((change) =>
      store.setState(({ settings }) => ({ settings: { ...settings, ...change } })),
    ),
    chartOf: vi.fn(() => Promise.resolve(document.createElement('canvas'))),
    civilianLimitOf: vi.fn((mission) => Promise.resolve(mission === 'eco-1' ? 3 : null)),
    save: vi.fn(() => Promise.resolve('done' as const)),
    setWaiting: vi.fn(),
    changeView: vi.fn(),
    replays: new Archive(),
    soundtrack: { setInterlude: vi.fn(), playSample: vi.fn() },
    hands: { press: vi.fn(), release: vi.fn(), lean: vi.fn() },
    enterGodMode: vi.fn((password) => password === 'right'),
    library: new Library(store, (profileId) => controller.changeSettings({ profileId })),
  } satisfies Controller;
  render(
    <Providers controller={controller} store={store} strings={strings}>
      <App />
    </Providers>,
  );
  onTestFinished(cleanup);
  return { controller, store, strings, user: userEvent.setup() };
}
