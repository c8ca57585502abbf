import { expect, test } from 'vitest';
import { steerByMouse } from '../../../src/game/input/mouseSteering';
import { readPads } from '../../../src/game/input/pad';
import { DEFAULT_SETTINGS } from '../../../src/game/storage/settings';

const pad = (axes, mapping = 'standard') => ({
  axes,
  mapping,
  buttons: [{ pressed: false }, { pressed: true }],
});
const axesOf = (pads, settings = {}) => readPads(pads, { ...DEFAULT_SETTINGS, ...settings }).axes;

test('a pad is found among empty slots, and a drift of 0.15 moves nothing', () => {
  expect(readPads([null, pad([0.15, -0.15, 0.15, 0.15]), null], DEFAULT_SETTINGS)).toEqual({
    buttons: new Set(['Pad1']),
    axes: { rudder: 0, planes: 0, periscope: 0 },
    scroll: 0,
  });
});

test('a full stick is full rudder, and its stray downward part does not dive', () => {
  expect(axesOf([pad([-1, 0.5, 1])])).toEqual({ rudder: -1, planes: 0, periscope: 1 });
});

test('the planes can be inverted, and an unknown pad’s third axis is left alone', () => {
  expect(axesOf([pad([0, 1, -1], '')], { padInverted: true })).toEqual({
    rudder: 0,
    planes: -1,
    periscope: 0,
  });
});

test.each([
  ['finger', null],
  ['rudder', { rudder: 1 }],
  ['throttle', { rudder: 1, throttle: 1 }],
  ['planes', { rudder: 1, planes: -1 }],
])('the mouse in %s mode, at the window’s top right and then outside it', (mode, axes) => {
  const window = { x: 100, y: 0, width: 400, height: 200 };
  expect([
    steerByMouse(mode, window, { x: 500, y: 0 }),
    steerByMouse(mode, window, { x: 50, y: 50 }),
  ]).toEqual([axes, null]);
});
