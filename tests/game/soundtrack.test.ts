import { expect, onTestFinished, test, vi } from 'vitest';
import { Soundtrack, themeOf } from '../../src/game/soundtrack';
import { DEFAULT_SETTINGS } from '../../src/game/storage/settings';

const speakers = () => ({ setMix: vi.fn(), playMusic: vi.fn(), playSample: vi.fn() });

test('an interlude outlasts a change of scene, and gives way to the scene’s tune', () => {
  const bus = speakers();
  const soundtrack = new Soundtrack(bus);
  soundtrack.setInterlude('logo');
  soundtrack.setTheme('menu');
  soundtrack.setInterlude(null);
  soundtrack.setTheme('covert-1');
  soundtrack.setInterlude('setup');
  soundtrack.setInterlude(null);
  expect(bus.playMusic.mock.calls.join(' ')).toBe('logo logo menu covert-1 setup covert-1');
});

test.each([
  [{ mission: 'eco-2' }, 'eco-2'],
  [{ mission: 'merrimack' }, 'voyage'],
  [{ mission: 'patrol', set: 'nemesis' }, 'nemesis-2'],
  [{ mission: 'custom' }, 'nemesis-2'],
])('%j on seed 4 has the tune %s', (request, tune) => {
  expect(themeOf({ ...request, seed: 4 })).toBe(tune);
});

test('the desk’s tune bridges the way to a voyage, and gives way to the menu’s after a while', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const bus = speakers();
  const soundtrack = new Soundtrack(bus);
  for (const next of ['voyage', 'menu'] as const) {
    soundtrack.setInterlude('desk');
    soundtrack.setInterlude(null);
    soundtrack.setTheme('menu');
    soundtrack.setTheme(next);
    vi.runAllTimers();
  }
  expect(bus.playMusic.mock.calls.join(' ')).toBe('desk voyage desk menu');
});

test('every sound setting reaches the mix', () => {
  const bus = speakers();
  const volumes = { volume: 0.1, effectsVolume: 0.2, musicVolume: 0.3 };
  new Soundtrack(bus).follow({ ...DEFAULT_SETTINGS, ...volumes, mono: true });
  expect(bus.setMix).toHaveBeenCalledWith({
    master: 0.1,
    effects: 0.2,
    music: 0.3,
    isMuted: false,
    isMono: true,
  });
});
