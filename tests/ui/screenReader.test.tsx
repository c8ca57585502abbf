// @vitest-environment jsdom
import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { readoutsOf } from '../../src/game/subhunt/readouts';
import { cruisingFrame } from '../game/subhunt/view/panel/frames';
import { PLAYING, renderApp } from '../support/renderApp';

function show(readings, language) {
  renderApp('#/play/covert-1', { language, state: { ...PLAYING, readouts: readoutsOf(readings) } });
  return (name) =>
    screen.queryByRole('meter', { name })?.getAttribute('aria-valuetext') ??
    screen.getByRole('status', { name }).textContent;
}

test.each([
  [
    'en',
    {
      'Enemies left': '7',
      'Mission time': '03:24',
      Compass: 'Heading 47°',
      Rudder: '30% right',
      Depth: '12 m, with the sea floor at 130 m',
      Tube: 'Homing torpedo: ready',
      Sonar: 'Active. Contacts: 1. Nearest: a ship, bearing 69°, 850 m.',
      'Long range scan': 'The nearest enemy bears 69°, at 850 m.',
    },
  ],
  [
    'de',
    {
      Kompass: 'Kurs 47°',
      Seitenruder: '30 % Steuerbord',
      Fahrstufe: 'Große Fahrt',
      Rohr: 'Zielsuchtorpedo: klar',
    },
  ],
])('the instruments can be read by role and name, in %s', (language, expected) => {
  const read = show(cruisingFrame().readings, language);
  expect(Object.keys(expected).map(read)).toEqual(Object.values(expected));
});

test('a boat in trouble says what it sees and what is broken', () => {
  const { readings } = cruisingFrame();
  readings.periscope.sightings = [
    { id: 1, kind: 'destroyer', bearing: 70, leadBearing: 359.7, rangeMetres: 1234 },
  ];
  readings.sonar.isDamaged = true;
  readings.damage.secondsToRepair.sonar = 11.2;
  Object.assign(readings.damage, { selected: 'sonar', repairing: 'sonar' });
  expect(['Periscope', 'Sonar', 'Damage control'].map(show(readings, 'en'))).toEqual([
    'Looking to 72°. Destroyer at 1,230 m: aim at 0°.',
    'Out of action',
    'Damaged systems: 1. Under repair: Sonar. Selected: Sonar, 12 s of work.',
  ]);
});

const LIGHTHOUSE = { id: 1, kind: 'lighthouse', bearing: 72, leadBearing: null, rangeMetres: 600 };
const DESTROYER = { id: 2, kind: 'destroyer', bearing: 80, leadBearing: 84, rangeMetres: 900 };

test.each([
  ['Lighthouse at 600 m.', [LIGHTHOUSE]],
  ['Destroyer at 900 m: aim at 84°.', [LIGHTHOUSE, DESTROYER]],
  ['Destroyer at 900 m. Out of range.', [{ ...DESTROYER, leadBearing: null }]],
  ['Pillbox at 600 m. Needs a missile.', [{ ...LIGHTHOUSE, kind: 'pillbox' }]],
  ['Whale at 600 m. Hold fire.', [{ ...LIGHTHOUSE, kind: 'whale', isCivilian: true }]],
])('the periscope gives an aim only where there is a shot: %s', (words, sightings) => {
  const { readings } = cruisingFrame();
  Object.assign(readings.periscope, { sightings, lock: null });
  expect(show(readings, 'en')('Periscope')).toBe(`Looking to 72°. ${words}`);
});

test.each([
  ['en', 'Console buttons', 'Dive'],
  ['de', 'Tasten am Pult', 'Tauchen'],
])('a panel button is held for as long as its twin is, in %s', async (language, region, name) => {
  const { user, controller } = renderApp('#/play/covert-1', { language, state: PLAYING });
  await user.tab();
  expect(
    within(screen.getByRole('region', { name: region })).getByRole('button', { name }),
  ).toHaveFocus();
  await user.keyboard('{Enter>}');
  expect(controller.hands.press).toHaveBeenCalledExactlyOnceWith(
    expect.any(String),
    'dive',
    'pointer',
  );
  expect(controller.hands.release).not.toHaveBeenCalled();
  await user.keyboard('{/Enter}');
  expect(controller.hands.release).toHaveBeenCalledWith(controller.hands.press.mock.calls[0][0]);
});

test('a panel button that leaves the screen while it is held lets go', async () => {
  const { user, controller, store } = renderApp('#/play/covert-1', { state: PLAYING });
  await user.tab();
  await user.keyboard('{Enter>}');
  act(() => store.setState({ layout: { ...PLAYING.layout, view: 'periscope', buttons: [] } }));
  const [[source]] = controller.hands.press.mock.calls;
  expect(controller.hands.release).toHaveBeenCalledWith(source);
});
