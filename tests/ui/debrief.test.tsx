// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { suggestedPlan } from '../../src/game/alligator/plan/newPlan';
import { resultOf } from '../../src/game/alligator/result';
import { sailOut } from '../../src/game/alligator/sailOut';
import { Voyage } from '../../src/game/alligator/voyage';
import { theatreOf } from '../support/raids';
import { PLAYING, renderApp } from '../support/renderApp';

const theatre = await theatreOf('training-diver');
const voyage = await Voyage.launch({
  theatre,
  plan: suggestedPlan(theatre.raid),
  difficulty: 'easy',
  seed: 1,
});
sailOut(voyage, { pilot: 'auto' });
const state = { ...PLAYING, result: resultOf(voyage) };

test('the debrief sets the voyage beside the plan, and an entry of the log goes to its moment', async () => {
  const { user } = renderApp('#/sail/training-diver', { state });
  const moment = await screen.findByRole('slider', { name: 'Moment of the voyage' });
  const [, first] = screen.getAllByRole('row');
  expect(first).toHaveTextContent(/^1\d\d:\d\d\d\d:\d\d$/);
  expect(screen.getByText('Targets').nextSibling).toHaveTextContent('1 of 1');
  await user.click(screen.getByRole('button', { name: /A charge broke its target/ }));
  const { seconds } = voyage.log.entries.find(({ type }) => type === 'destroyed');
  expect(Math.abs(moment.value - seconds)).toBeLessThanOrEqual(2.5);
  expect(screen.getByRole('link', { name: 'Next mission' })).toHaveAttribute(
    'href',
    expect.stringContaining('training-manhole'),
  );
});

test('the result is handed in as a link, in German too', async () => {
  const { user } = renderApp('#/sail/training-diver', { state, language: 'de' });
  await screen.findByRole('slider');
  expect(screen.getByRole('dialog')).not.toHaveTextContent(/\{\{|undefined|NaN/);
  await user.click(screen.getByRole('button', { name: 'Dieses Ergebnis abgeben' }));
  const fields = within(
    screen.getByRole('dialog', { name: 'Dieses Ergebnis abgeben' }),
  ).getAllByRole('textbox');
  expect(fields.at(-1).value).toContain('#/compare?result=');
});
