import '@testing-library/jest-dom/vitest';
import { cleanup, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { onTestFinished, vi } from 'vitest';
import type { Controller } from '../../src/game/controller';
import { createGameStore, type GameState } from '../../src/game/store';
import { createI18n } from '../../src/locales/i18n';
import { App } from '../../src/ui/App';
import { Providers } from '../../src/ui/Providers';

export const PLAYING: Partial<GameState> = {
  phase: 'playing',
  layout: {
    view: 'panel',
    window: { x: 0, y: 0, width: 800, height: 450 },
    buttons: [{ control: 'dive', box: { x: 9, y: 500, width: 40, height: 20 } }],
  },
};

/** The whole interface at a link, with a fresh store and a controller that only notes what it is asked. */
export function renderApp(hash, { state = {} as Partial<GameState>, language = 'en' } = {}) {
  location.hash = hash;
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
  } satisfies Controller;
  render(
    <Providers controller={controller} store={store} strings={strings}>
      <App />
    </Providers>,
  );
  onTestFinished(cleanup);
  return { controller, store, user: userEvent.setup() };
}
