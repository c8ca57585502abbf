// @vitest-environment jsdom
import { act, render, screen } from '@testing-library/react';
import { I18nextProvider } from 'react-i18next';
import { expect, test, vi } from 'vitest';
import { createI18n } from '../../src/locales/i18n';
import { GameContext } from '../../src/ui/game';
import { Chart } from '../../src/ui/parts/Chart';

test('a slow map does not replace the one that was asked for after it', async () => {
  vi.stubGlobal('CanvasRenderingContext2D', {});
  const deliver = {};
  const chartOf = (mission) => new Promise((resolve) => (deliver[mission] = resolve));
  const access = { controller: { chartOf } };
  const strings = createI18n('en');
  const chart = (mission) => (
    <GameContext value={access}>
      <I18nextProvider i18n={strings}>
        <Chart mission={mission} title={mission} />
      </I18nextProvider>
    </GameContext>
  );
  render(chart('eco-1')).rerender(chart('eco-2'));
  const latest = document.createElement('canvas');
  await act(async () => deliver['eco-2'](latest));
  await act(async () => deliver['eco-1'](document.createElement('canvas')));
  expect(screen.getByRole('figure').firstChild).toBe(latest);
});
