import { type Bindings, mapBindings, withOverrides } from '../input/bindings';
import type { Settings } from '../storage/settings';
import { type Control, DEFAULT_KEYS } from './controls';

type Changes = Partial<Record<Control, readonly string[]>>;

/** The left hand drives and aims. */
const WASD: Changes = {
  faster: ['KeyW', 'NumpadAdd'],
  slower: ['KeyS', 'NumpadSubtract'],
  stop: ['KeyX', 'NumpadMultiply'],
  diesel: ['KeyG'],
  rudderLeft: ['KeyA', 'ArrowLeft'],
  rudderRight: ['KeyD', 'ArrowRight'],
  planesDown: ['KeyF', 'ArrowDown'],
  planesUp: ['KeyR', 'ArrowUp'],
  periscopeDepth: ['KeyV'],
  periscopeLeft: ['KeyQ', 'Numpad4'],
  periscopeRight: ['KeyE', 'Numpad6'],
  periscopeFront: ['KeyZ', 'Numpad8'],
  sonarActive: ['KeyT'],
  sonarPassive: ['KeyY'],
  sonarOff: ['KeyI'],
  scanIn: ['Period'],
  scanOut: ['Comma'],
  hudToggle: ['Insert'],
  hudFaster: ['PageUp'],
  hudSlower: ['PageDown'],
  hudFlush: ['Delete'],
  screenshot: ['F9'],
};

/** Where the game of 1997 differs. What it did not have gets no key. */
const CLASSIC: Changes = {
  faster: ['NumpadAdd'],
  slower: ['NumpadSubtract'],
  stop: ['NumpadMultiply'],
  supercharger: ['Tab'],
  dive: [],
  periscopeDepth: [],
  dumb: [],
  homing: [],
  decoy: [],
  stinger: [],
  cruise: [],
  rackPrevious: ['ControlLeft'],
  rackNext: ['AltLeft'],
  load: ['AltRight'],
  unload: ['ControlRight'],
  camera: ['ShiftRight'],
  periscopeLeft: ['Numpad4'],
  periscopeRight: ['Numpad6'],
  periscopeStop: ['Numpad5'],
  periscopeFront: ['Numpad8'],
  periscopeRear: ['Numpad2'],
  magnify: [],
  crosshairs: ['Numpad0'],
  scanLock: ['ShiftLeft'],
  pause: ['F1'],
  settings: ['F2'],
  help: ['F3'],
  redraw: ['F4'],
  quickSave: ['F5'],
  screenshot: [],
  godMode: ['F12'],
};

function presetWith(changes: Changes): Bindings<Control> {
  return mapBindings({ ...DEFAULT_KEYS, ...changes }, (codes) => [
    codes.at(0) ?? null,
    codes.at(1) ?? null,
  ]);
}

export const KEY_PRESETS: Record<Settings['keyPreset'], Bindings<Control>> = {
  modern: presetWith({}),
  wasd: presetWith(WASD),
  classic: presetWith(CLASSIC),
};

export function bindingsOf({
  keyPreset,
  keys,
}: Pick<Settings, 'keyPreset' | 'keys'>): Bindings<Control> {
  return withOverrides(KEY_PRESETS[keyPreset], keys);
}

/** By their numbers in the standard mapping. */
const PAD: Partial<Record<Control, number>> = {
  launch: 0,
  dive: 1,
  diesel: 2,
  periscopeDepth: 3,
  rackPrevious: 4,
  rackNext: 5,
  magnify: 6,
  look: 7,
  camera: 8,
  pause: 9,
  supercharger: 10,
  periscopeFront: 11,
  faster: 12,
  slower: 13,
  sonarPassive: 14,
  sonarActive: 15,
};

export const PAD_DEFAULTS = mapBindings(DEFAULT_KEYS, (_, control) => [
  control in PAD ? `Pad${PAD[control]}` : null,
  null,
]);

export function padBindingsOf({ padButtons }: Pick<Settings, 'padButtons'>): Bindings<Control> {
  return withOverrides(PAD_DEFAULTS, padButtons);
}
