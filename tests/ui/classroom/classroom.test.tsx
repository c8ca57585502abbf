// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { act, cleanup, fireEvent, screen, within } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { givensOf, solve } from '../../../src/game/alligator/classroom/worksheet/exercise';
import { openAssignment } from '../../../src/game/alligator/plan/assignment';
import { legsOf } from '../../../src/game/alligator/plan/legs';
import { suggestedPlan } from '../../../src/game/alligator/plan/newPlan';
import { RAIDS } from '../../../src/game/alligator/raids/raids';
import { pack, unpack } from '../../../src/game/core/packed';
import { LINKS } from '../../../src/ui/links';
import { theatreOf } from '../../support/raids';
import { renderApp } from '../../support/renderApp';
import { openDesk } from '../desk/openDesk';

const roads = await theatreOf('hampton-roads');
await theatreOf('training-diver');
await theatreOf('fleet');

const fixture = (name) => readFileSync(`tests/fixtures/${name}-1.json`, 'utf8');
const ASSIGNMENT = pack(JSON.parse(fixture('assignment')));
const PLAN = suggestedPlan(RAIDS['hampton-roads']);

const button = (name) => screen.getByRole('button', { name });
const enclosed = (address, name) =>
  unpack(new URLSearchParams(address.split('?').at(-1)).get(name));

// jsdom has no layout.
Element.prototype.scrollIntoView = () => {};

beforeEach(() => localStorage.clear());

test('a worksheet names the slip, accepts the answer, and keeps it over a reload', async () => {
  const givens = givensOf(legsOf(roads, PLAN)[0]);
  const query = {
    plan: pack(PLAN),
    assignment: pack({ ...JSON.parse(fixture('assignment')), fixed: {} }),
  };
  const field = () => screen.getByLabelText('Course to steer (°)');
  const { user } = await openDesk('hampton-roads', query);
  await user.click(screen.getByText('Open the worksheet'));
  await user.type(field(), `${givens.bearing}{Enter}`);
  expect(field()).toHaveAccessibleDescription(/with the current left out/);
  await user.clear(field());
  await user.paste(` ${solve(givens).course.toFixed(1).replace('.', ',')} °`);
  await user.keyboard('{Enter}');
  expect(localStorage.getItem('subhunt.worksheet.hampton-roads')).toContain('"checked":["course"]');
  cleanup();
  await openDesk('hampton-roads', query);
  await user.click(screen.getByText('Open the worksheet'));
  expect(field()).toHaveAccessibleDescription(/^Right/);
});

test('the assignment link holds what the teacher chose, among what the mission leaves open', async () => {
  const { user } = renderApp(LINKS.assign);
  await user.click(await screen.findByRole('switch', { name: 'Start time: the same for all' }));
  expect(screen.queryByRole('switch', { name: /^Drive/ })).toBeNull();
  await user.click(screen.getByRole('switch', { name: 'Warnings' }));
  const link = () =>
    openAssignment(enclosed(screen.getByLabelText('Link for the class').value, 'assignment'));
  expect(link()).toMatchObject({
    mission: 'hampton-roads',
    fixed: { startMinutes: PLAN.startMinutes },
    aids: ['sight', 'currents'],
  });
  await user.click(screen.getByRole('radio', { name: /fleet/ }));
  expect([link().mission, link().fixed]).toEqual(['fleet', {}]);
});

test('the printer gives a student no key and no answers that the assignment keeps back', async () => {
  renderApp(`#/print/hampton-roads?sheet=key&assignment=${ASSIGNMENT}`);
  const [, firstLeg] = await screen.findAllByRole('row');
  expect(within(firstLeg).getAllByText('?')).toHaveLength(3);
  expect(screen.queryByRole('radio', { name: 'Answer key' })).toBeNull();
});

test('a result link joins the stored comparison, whose votes are still there', async () => {
  localStorage.setItem('subhunt.comparison', fixture('comparison'));
  const result = {
    ...JSON.parse(fixture('result')),
    sailor: '<b>Ben</b>',
    outcome: 'lost',
    cause: 'mine',
  };
  const { user } = renderApp(LINKS.result(pack(result)));
  await user.click(await screen.findByRole('button', { name: 'Müller & Söhne' }));
  expect(screen.getByLabelText('Votes for Müller & Söhne')).toHaveValue('7');
  expect(screen.getByRole('cell', { name: '1 of 2' })).toBeVisible();
  expect(screen.getByRole('region', { name: 'Müller & Söhne' })).toHaveTextContent(
    '<b>Ben</b> (Medium): Hit a mine',
  );
  expect(location.hash).toBe(LINKS.compare);
});

test('the comparison has a letterhead for as long as it is being printed', async () => {
  localStorage.setItem('subhunt.comparison', fixture('comparison'));
  const print = vi.spyOn(window, 'print').mockImplementation(() => {
    window.dispatchEvent(new Event('beforeprint'));
  });
  const { user } = renderApp(LINKS.compare);
  await user.click(await screen.findByRole('button', { name: 'Print all' }));
  expect(screen.getByText(/^Comparison · /)).toBeVisible();
  fireEvent(window, new Event('afterprint'));
  expect(screen.queryByText(/^Comparison · /)).toBeNull();
  print.mockRestore();
});

test.each([
  ['hampton-roads', ['Late', 'Foggy']],
  ['fleet', []],
])('an assignment for %s flags the plans %j', async (mission, flagged) => {
  const { startMinutes, weather } = PLAN;
  const assignment = {
    ...JSON.parse(fixture('assignment')),
    mission,
    fixed: { startMinutes, weather },
  };
  localStorage.setItem('subhunt.assignment', JSON.stringify(assignment));
  const plans = [
    { ...PLAN, team: 'Own route', returnRoute: [] },
    { ...PLAN, team: 'Late', startMinutes: startMinutes + 60 },
    { ...PLAN, team: 'Foggy', weather: { ...weather, fog: 20 } },
  ];
  const { user } = renderApp(LINKS.compare);
  await user.click(await screen.findByRole('button', { name: 'Paste links' }));
  await user.paste(plans.map((plan) => LINKS.desk(plan.mission, { plan: pack(plan) })).join('\n'));
  await user.click(button('Add'));
  await user.click(await screen.findByRole('button', { name: 'Late' }));
  const headers = screen.queryAllByRole('rowheader', { name: /Not as assigned/ });
  expect(headers.map((header) => within(header).getByRole('button').textContent)).toEqual(flagged);
  expect(screen.queryAllByText('Your assignment asks for Start time: 20:45')).toHaveLength(
    Math.min(1, flagged.length),
  );
});

test('pasted plans sail as one squadron, and a foreign one is named', async () => {
  const { suggested, squadron } = RAIDS.fleet;
  const plans = [suggested, squadron[0]].map((scheme, index) => ({
    ...suggestedPlan(RAIDS.fleet),
    ...scheme,
    team: `Boat ${index}`,
  }));
  const { user } = renderApp(LINKS.compare);
  await user.click(button('Paste links'));
  await user.paste(
    [...plans, PLAN].map((plan) => LINKS.desk(plan.mission, { plan: pack(plan) })).join('\n'),
  );
  await user.click(button('Add'));
  expect(screen.getByRole('alert')).toHaveTextContent(
    'Link 3 It is for another mission: Through Hampton Roads.',
  );
  await user.click(await screen.findByRole('button', { name: 'Boat 0' }));
  await user.click(button('With a squadron'));
  const { href } = screen.getByRole('link', { name: 'Sail with 1 more boat' });
  expect(enclosed(href, 'plan')).toEqual(plans[0]);
  expect(enclosed(href, 'squadron')).toEqual({
    format: 'subhunt-squadron',
    version: 1,
    schemes: [squadron[0]],
  });
});

test('sailing all can be cancelled, and goes on after a failure with what is left', async () => {
  const workers = [];
  vi.stubGlobal('Worker', function () {
    workers.push({ postMessage: vi.fn(), terminate: vi.fn() });
    return workers.at(-1);
  });
  vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(2);
  const { user } = renderApp(LINKS.result(pack(JSON.parse(fixture('result')))));
  await user.click(await screen.findByRole('button', { name: 'Sail all plans' }));
  const run = {
    difficulty: 'medium',
    seed: 1,
    outcome: 'lost',
    cause: 'foulAir',
    seconds: 9,
    hash: '0',
  };
  await act(async () => workers[0].onmessage({ data: { run } }));
  expect(screen.getByRole('progressbar', { name: '1 of 5 voyages sailed' })).toBeVisible();
  await user.click(button('Cancel'));
  expect(workers[0].terminate).toHaveBeenCalled();
  await user.click(button('Sail all plans'));
  expect(workers[1].postMessage.mock.lastCall[0].trial.seed).toBe(2);
  await act(async () => workers[1].onerror(new Event('error')));
  expect(screen.getByText(/The simulation stopped/)).toBeVisible();
  expect(screen.getByRole('cell', { name: /Out of air/ })).toBeVisible();
});
