// @vitest-environment jsdom
import { fireEvent, screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { PLAYING, renderApp } from '../support/renderApp';

test('the mouse mode and the inversion go to the controller', async () => {
  const { user, controller } = renderApp('#/devices', { language: 'de' });
  await user.click(screen.getByRole('radio', { name: /^Ruder und Fahrt/ }));
  await user.click(screen.getByRole('switch', { name: 'Stick nach vorn taucht' }));
  expect(controller.changeSettings.mock.calls).toEqual([
    [{ mouseMode: 'throttle' }],
    [{ padInverted: true }],
  ]);
});

test('on a touch screen More reaches any command, and a cancelled touch lets go', async () => {
  const { user, controller } = renderApp('#/play/covert-1', { state: PLAYING, isTouch: true });
  await user.click(screen.getByRole('button', { name: 'More' }));
  await user.click(screen.getByRole('button', { name: 'Periscope' }));
  fireEvent.pointerDown(screen.getByRole('button', { name: 'Turn left' }));
  fireEvent.pointerCancel(screen.getByRole('button', { name: 'Turn left' }));
  const [[source, control]] = controller.hands.press.mock.calls;
  expect(control).toBe('periscopeLeft');
  expect(controller.hands.release).toHaveBeenCalledWith(source);
});

test.each([
  ['en', ['Z', 'o', 'x', 'Delete the last letter', 'e', 'Space', '2'], 'Zoe 2'],
  ['de', ['J', 'ö', 'r', 'g', 'Leerzeichen', 'Großbuchstaben', 'Ü'], 'Jörg Ü'],
])('with a pad, a name can be typed on the screen, in %s', async (language, keys, name) => {
  navigator.getGamepads = () => [null, { buttons: [], axes: [] }];
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'getGamepads'));
  const { user, controller } = renderApp('#/play/covert-1', {
    language,
    state: { ...PLAYING, dialog: 'save' },
  });
  await user.clear(screen.getByRole('textbox'));
  for (const key of [...keys, 'OK']) {
    await user.click(screen.getByRole('button', { name: key }));
  }
  expect(controller.save).toHaveBeenCalledWith(name);
});

test('on a touch screen a hint names the way to a button that is under More', () => {
  const hint = { key: 'hint.homing', box: null };
  renderApp('#/play/covert-1', { state: { ...PLAYING, hint }, isTouch: true });
  expect(screen.getByRole('complementary')).toHaveTextContent('More › Homing torpedo');
});

test('on a touch screen the diesel has its own button, and the game waits while More is open', async () => {
  const hudLines = [{ id: 1, key: 'openingQuietly', tone: 'plain' }];
  const state = { ...PLAYING, hudLines };
  const { user, controller } = renderApp('#/play/covert-1', { state, isTouch: true });
  expect(screen.getByRole('log')).not.toHaveTextContent('More');
  await user.click(screen.getByRole('button', { name: 'Diesel' }));
  expect(controller.hands.press).toHaveBeenCalledWith(expect.anything(), 'diesel', 'pointer');
  await user.click(screen.getByRole('button', { name: 'More' }));
  expect(controller.setWaiting.mock.calls).toEqual([[true]]);
  await user.click(screen.getByRole('button', { name: 'More' }));
  expect(controller.setWaiting.mock.calls).toEqual([[true], [false]]);
});

test('a button that is held while More is closed lets go', async () => {
  const { user, controller } = renderApp('#/play/covert-1', { state: PLAYING, isTouch: true });
  await user.click(screen.getByRole('button', { name: 'More' }));
  await user.click(screen.getByRole('button', { name: 'Periscope' }));
  fireEvent.pointerDown(screen.getByRole('button', { name: 'Turn left' }));
  fireEvent.click(screen.getByRole('button', { name: 'More' }));
  const [[source]] = controller.hands.press.mock.calls;
  expect(controller.hands.release).toHaveBeenCalledWith(source);
});
