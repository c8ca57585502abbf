// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGameStore } from '../../src/game/store';
import { createI18n } from '../../src/locales/i18n';
import { OfflineCopy } from '../../src/offline/offlineCopy';
import { OfflineNotice } from '../../src/ui/offline/OfflineNotice';
import { Providers } from '../../src/ui/Providers';

function show(hash, { phase = 'menu', ...state } = {}) {
  location.hash = hash;
  vi.stubGlobal('matchMedia', () => new EventTarget());
  const store = createGameStore({ phase });
  const offline = new OfflineCopy();
  offline.store.setState(state);
  render(
    <Providers controller={{}} store={store} strings={createI18n('en')}>
      <OfflineNotice offline={offline} />
    </Providers>,
  );
  onTestFinished(cleanup);
  return { store, offline };
}

test.each([
  ['#/', true],
  ['#/missions/eco', true],
  ['#/alligator', true],
  ['#/play/covert-1', false],
  ['#/sail/merrimack', false],
  ['#/language', false],
])('at %s a new release is offered: %s', (hash, isOffered) => {
  show(hash, { newRelease: 'offered' });
  expect(screen.queryByRole('button', { name: 'Update' }) !== null).toBe(isOffered);
});

test('the offer can be put off, and the title then says that the game is saved', () => {
  show('#/', { copy: 'ready', newRelease: 'offered' });
  fireEvent.click(screen.getByRole('button', { name: 'Later' }));
  expect(screen.getByRole('status')).toHaveTextContent('Ready to play offline');
});

test('saving waits for a menu, and with no service workers nothing is said', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { store, offline } = show('#/', { phase: 'playing' });
  const refresh = vi.spyOn(offline, 'refresh');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(refresh).not.toHaveBeenCalled();
  act(() => store.setState({ phase: 'menu' }));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(refresh).toHaveResolvedTimes(1);
  expect(screen.queryByRole('status')).toBeNull();
});
