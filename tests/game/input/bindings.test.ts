import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withoutFalseCtrl } from '../../../src/game/input/altGr';
import { overridesOf, rebind, withKey, withOverrides } from '../../../src/game/input/bindings';
import { ALL_CONTROLS } from '../../../src/game/subhunt/controls';
import { KEY_PRESETS } from '../../../src/game/subhunt/keyPresets';

const codesOf = (bindings) => Object.values(bindings).flat().filter(Boolean);

test.each(Object.entries(KEY_PRESETS))('in the %s preset no key does two things', (_, preset) => {
  expect(new Set(codesOf(preset)).size).toBe(codesOf(preset).length);
});

test('the 1997 preset has the 42 keys that could be changed then, the six fixed ones and F12, and no others', () => {
  const keys =
    `NumpadAdd NumpadSubtract NumpadMultiply KeyE Tab ArrowLeft ArrowRight ArrowDown ArrowUp
    Space ControlLeft AltLeft AltRight ControlRight ShiftRight
    Numpad4 Numpad6 Numpad5 Numpad8 Numpad2 Enter Numpad0 KeyA KeyD KeyS KeyZ KeyX KeyH KeyL KeyK KeyJ ShiftLeft
    Backslash Minus Backspace Equal BracketLeft BracketRight KeyT KeyY KeyR KeyQ Escape F1 F2 F3 F4 F5 F12`.split(
      /\s+/,
    );
  expect(keys).toHaveLength(49);
  expect(codesOf(KEY_PRESETS.classic)).toEqual(keys);
});

test('after any rebinding no key does two things, and storing only the differences loses nothing', () => {
  const preset = KEY_PRESETS.modern;
  const edit = fc.tuple(
    fc.constantFrom(...ALL_CONTROLS.slice(0, 8)),
    fc.constantFrom(0, 1),
    fc.constantFrom(null, 'KeyF', 'KeyV', 'NumpadAdd', 'Space', 'PageUp'),
  );
  fc.assert(
    fc.property(fc.array(edit), (edits) => {
      let bindings = preset;
      for (const [control, slot, code] of edits) {
        bindings = rebind(bindings, control, withKey(bindings[control], slot, code));
        expect(bindings[control][slot]).toBe(code);
      }
      expect(new Set(codesOf(bindings)).size).toBe(codesOf(bindings).length);
      expect(withOverrides(preset, overridesOf(preset, bindings))).toEqual(bindings);
    }),
    { seed: 5 },
  );
});

test('a key of the player’s wins over a default that came later, and an unknown command takes none', () => {
  const bindings = withOverrides(
    { old: ['KeyA', null], added: ['KeyB', 'KeyC'] },
    { old: ['KeyB', null], gone: ['KeyC', null] },
  );
  expect(bindings).toEqual({ old: ['KeyB', null], added: [null, 'KeyC'] });
});

test('AltGr is one key, and a real left Ctrl still counts, however short the tap', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const seen = [];
  const keys = withoutFalseCtrl({
    down: ({ code }) => seen.push(code),
    up: ({ code }) => seen.push(`-${code}`),
  });
  keys.down({ code: 'ControlLeft' });
  keys.down({ code: 'AltRight' });
  vi.runAllTimers();
  keys.down({ code: 'ControlLeft' });
  vi.runAllTimers();
  keys.down({ code: 'ControlLeft' });
  keys.up({ code: 'ControlLeft' });
  expect(seen).toEqual(['AltRight', 'ControlLeft', 'ControlLeft', '-ControlLeft']);
});
