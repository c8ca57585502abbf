import { expect, test } from 'vitest';
import { CENTRED, ControlState } from '../../../src/game/input/controlState';
import { DEFAULT_SETTINGS } from '../../../src/game/storage/settings';
import { DEFAULT_KEYS } from '../../../src/game/subhunt/controls';
import { commandsFrom } from '../../../src/game/subhunt/helm';
import { ORDERS } from '../../../src/game/subhunt/sim/commands';
import { scenario } from '../../support/scenario';

test('every command has a key that needs no pad, modifier, Tab or F key', () => {
  const firstKeys = Object.values(DEFAULT_KEYS).map(([code]) => code);
  expect(
    firstKeys.filter((code) => /^(Numpad|Shift|Control|Alt|Meta|Tab$|F\d)/.test(code)),
  ).toEqual([]);
});

test('every order has a key, but for those that the settings give', () => {
  expect(ORDERS.filter((order) => !(order in DEFAULT_KEYS))).toEqual([
    'autoLoadOn',
    'autoLoadOff',
    'autoRepairOn',
    'autoRepairOff',
    'godModeOn',
  ]);
});

test('a tap shorter than a tick still steers, once', async () => {
  const { state } = await scenario();
  const controls = new ControlState();
  controls.press('ArrowLeft', 'rudderLeft');
  controls.release('ArrowLeft');
  const rudders = [1, 2].map(() => commandsFrom(controls.take(), DEFAULT_SETTINGS, state).rudder);
  expect(rudders).toEqual([-16, 0]);
});

test('a setting reaches the rules as an order, and a display key does not reach them', async () => {
  const { state } = await scenario();
  const input = { pressed: ['look', 'launch'], held: new Set<string>(), axes: CENTRED };
  expect(commandsFrom(input, { ...DEFAULT_SETTINGS, autoLoad: false }, state).orders).toEqual([
    'autoLoadOff',
    'launch',
  ]);
});
