// @vitest-environment jsdom
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { PLAYING, renderApp } from '../support/renderApp';
import { SCREENS } from '../support/screens';

// jsdom lays nothing out, and only what has a box is a stop.
vi.spyOn(Element.prototype, 'getClientRects').mockReturnValue([{}]);

const paused = () => renderApp('#/play/covert-1', { state: { ...PLAYING, dialog: 'pause' } });

test('in the pause menu Down and Enter save, and Up goes round to the last button', async () => {
  const { user, store } = paused();
  await user.keyboard('{ArrowUp}');
  expect(screen.getByRole('link', { name: 'Leave mission' })).toHaveFocus();
  await user.keyboard('{ArrowDown}{ArrowDown}{Enter}');
  expect(store.getState().dialog).toBe('save');
  await user.keyboard('{ArrowLeft}{ArrowDown}');
  expect(screen.getByRole('textbox')).toHaveFocus();
});

test('an arrow still held from steering, or one with Alt, moves nothing', () => {
  paused();
  fireEvent.keyDown(document.activeElement, { key: 'ArrowLeft', repeat: true });
  fireEvent.keyDown(document.activeElement, { key: 'ArrowLeft', altKey: true });
  expect(screen.getByRole('button', { name: 'Resume' })).toHaveFocus();
});

test('in a running mission an arrow moves no focus', async () => {
  const { user } = renderApp('#/play/covert-1', { state: PLAYING });
  await user.keyboard('{ArrowDown}');
  expect(document.body).toHaveFocus();
});

test('the arrows choose a set, and then a mission', async () => {
  const { user } = renderApp('#/missions');
  await user.keyboard('{ArrowDown}{ArrowRight}');
  await screen.findByRole('link', { name: /Halcyon Atoll/ });
  await user.keyboard('{ArrowDown}{ArrowRight}');
  expect(screen.getByRole('link', { name: /The Emerald Strait/ })).toHaveFocus();
});

test('the difficulty and a slider keep their arrows', async () => {
  const { user } = renderApp('#/briefing/covert-1');
  await user.keyboard('{ArrowLeft}{ArrowRight}');
  expect(screen.getByRole('radio', { name: /^Medium/, checked: true })).toHaveFocus();
  location.hash = '#/settings';
  const slider = await screen.findByRole('slider', { name: 'Game speed' });
  act(() => slider.focus());
  await user.keyboard('{ArrowUp}');
  expect(slider).toHaveFocus();
  expect(Number(slider.value)).toBeGreaterThan(1);
});

test.each(SCREENS)('%s opens with the focus in it', (link) => {
  renderApp(link);
  const content = link.startsWith('#/help') ? 'tabpanel' : 'main';
  expect(screen.getByRole(content)).toContainElement(document.activeElement);
});
