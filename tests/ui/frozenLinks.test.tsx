// @vitest-environment jsdom
// Links as the first release gave them out. A mission's and a challenge's are tested with their screens.
import { screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import FROZEN from '../fixtures/links-1.json';
import { launch, theatreOf } from '../support/raids';
import { renderApp } from '../support/renderApp';

await theatreOf('hampton-roads');
await theatreOf('training-diver');

// jsdom has no layout.
Element.prototype.scrollIntoView = () => {};

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

test.each([
  ['plan', 'Müller & Söhne'],
  ['assignment', 'Work out two legs.'],
  ['result', 'Müller & Söhne'],
  ['print', 'Slack water, and the shortest way.'],
])('the frozen %s link opens', async (kind, words) => {
  renderApp(FROZEN[kind]);
  expect(await screen.findAllByText(words, { exact: false })).not.toEqual([]);
});

test('the frozen link of a squadron sails its boats', async () => {
  const { controller } = renderApp(FROZEN.squadron);
  const [request] = controller.start.mock.lastCall;
  const { setup, state } = await launch(request.mission, request);
  expect(setup).toMatchObject({ difficulty: 'hard', seed: 2, plan: { team: 'Flagship' } });
  expect(state.boats).toHaveLength(2);
});
