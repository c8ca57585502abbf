// @vitest-environment jsdom
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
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
