// @vitest-environment jsdom
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { createI18n } from '../../src/locales/i18n';
import { PLAYING, renderApp } from '../support/renderApp';

describe.each(['en', 'de'])('in %s', (language) => {
  const t = createI18n(language).getFixedT(null, ['settings', 'ui']);
  const slide = (name, value) =>
    fireEvent.change(screen.getByRole('slider', { name: t(`name.${name}`) }), {
      target: { value },
    });

  test.each([
    ['game', 'aimAssist'],
    ['game', 'targetNames'],
    ['sound', 'muted'],
    ['sound', 'mono'],
    ['display', 'safeColours'],
  ])('the %s tab switches on %s, and explains it', async (tab, name) => {
    const { user, store } = renderApp(`#/settings/${tab}`, { language });
    const toggle = screen.getByRole('switch', { name: t(`name.${name}`) });
    await user.click(toggle);
    expect(toggle).toHaveAccessibleDescription(t(`hint.${name}`));
    expect(store.getState().settings[name]).toBe(true);
  });

  test('the game speed stops at half', () => {
    const { store } = renderApp('#/settings', { language });
    slide('gameSpeed', 0.1);
    expect(store.getState().settings.gameSpeed).toBe(0.5);
  });

  test('over a paused mission the sound tab has its tune, and a sample for the effects', async () => {
    const state = { ...PLAYING, dialog: 'settings' };
    const { user, store, controller } = renderApp('#/play/covert-1', { language, state });
    const { setInterlude, playSample } = controller.soundtrack;
    await user.click(screen.getByRole('tab', { name: t('tab.sound') }));
    slide('musicVolume', 0.25);
    expect(playSample).not.toHaveBeenCalled();
    slide('effectsVolume', 0.5);
    expect(playSample).toHaveBeenCalledOnce();
    expect(store.getState().settings).toMatchObject({ musicVolume: 0.25, effectsVolume: 0.5 });
    await user.keyboard('{Escape}');
    expect(setInterlude.mock.calls).toEqual([['setup'], [null]]);
  });

  test('text size and the two wishes reach the page at once', async () => {
    const { user } = renderApp('#/settings/display', { language });
    const { style, dataset } = document.documentElement;
    await user.click(screen.getByRole('radio', { name: t('size.largest') }));
    await user.click(screen.getAllByRole('radio', { name: t('wish.on') })[1]);
    expect(style.getPropertyValue('--text-scale')).toBe('1.4');
    expect([dataset.isCalm, dataset.avoidsFlashes]).toEqual(['false', 'true']);
  });

  test('Esc from the keys goes back to the tab that led there', async () => {
    const { user } = renderApp('#/settings/controls', { language });
    await user.click(screen.getByRole('link', { name: t('ui:keys') }));
    await screen.findByRole('searchbox');
    await user.keyboard('{Escape}');
    expect(await screen.findByRole('tab', { selected: true })).toHaveTextContent(t('tab.controls'));
  });
});

test('where there is no full screen, it is not offered', () => {
  renderApp('#/settings/display');
  expect(screen.queryByRole('switch', { name: 'Full screen' })).toBeNull();
});
