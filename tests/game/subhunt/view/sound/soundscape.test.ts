import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { AudioBus } from '../../../../../src/game/audio/bus';
import { THROTTLE_STOP } from '../../../../../src/game/subhunt/sim/boatSpec';
import type { GameEvent } from '../../../../../src/game/subhunt/sim/events';
import { loopSettingsOf } from '../../../../../src/game/subhunt/view/sound/ambience';
import type { HeardReadings } from '../../../../../src/game/subhunt/view/sound/heardReadings';
import { LOOP_IDS } from '../../../../../src/game/subhunt/view/sound/recipes/loops';
import { SOUNDS } from '../../../../../src/game/subhunt/view/sound/sounds';
import { Soundscape } from '../../../../../src/game/subhunt/view/sound/soundscape';
import { installFakeContext, type FakeContext } from '../../../audio/fakeContext';

const CRUISING: HeardReadings = {
  elapsedSeconds: 0,
  battery: 100,
  pose: { x: 0, y: 0, heading: 0 },
  knots: 18,
  throttle: 4,
  isDieselRunning: true,
  isSupercharged: false,
  planes: 0,
  depthMetres: 12,
  crushMetres: 210,
  periscope: { angle: 0 },
  missile: null,
};
const DIVED = { ...CRUISING, isDieselRunning: false, depthMetres: 180 };
const MISSILE = { x: 2500, y: 0, heading: 90, altitudeMetres: 20, fuelShare: 0.5, isWatched: true };

function blastAt(x: number, y: number): GameEvent {
  return { type: 'blast', blast: 'missile', at: { x, y }, depth: 0 };
}

describe('loops', () => {
  it.each<[string, HeardReadings, string[]]>([
    ['on the diesel', CRUISING, ['diesel', 'wash']],
    [
      'supercharged',
      { ...CRUISING, isSupercharged: true },
      ['diesel', 'motor', 'supercharger', 'wash'],
    ],
    ['dived', DIVED, ['motor', 'deep']],
    ['lying still', { ...DIVED, throttle: THROTTLE_STOP }, ['deep']],
    ['with a flat battery', { ...DIVED, battery: 0 }, ['deep']],
    ['riding the missile', { ...CRUISING, missile: MISSILE }, ['diesel', 'wash', 'missile']],
  ])('%s', (_name, readings, heard) => {
    const settings = loopSettingsOf(readings);
    expect(LOOP_IDS.filter((id) => settings[id].level > 0)).toEqual(heard);
  });

  it('follow the throttle', () => {
    const half = loopSettingsOf(CRUISING).diesel;
    const flank = loopSettingsOf({ ...CRUISING, throttle: 6 }).diesel;
    expect(flank.level).toBeGreaterThan(half.level);
    expect(flank.speed).toBeGreaterThan(half.speed);
  });
});

describe('a mission', () => {
  let context: FakeContext;
  let bus: AudioBus;
  let soundscape: Soundscape;

  beforeEach(() => {
    vi.useFakeTimers();
    context = installFakeContext();
    bus = new AudioBus();
    soundscape = new Soundscape(bus);
  });

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  it('starts its loops when audio unlocks midway, and stops them when disposed of', () => {
    soundscape.hear([{ type: 'ping' }], CRUISING);
    expect(context.started).toEqual([]);
    bus.unlock();
    soundscape.hear([], CRUISING);
    context.pass(60);
    expect(context.sounding).not.toEqual([]);
    soundscape.dispose();
    context.pass(1);
    expect(context.sounding).toEqual([]);
  });

  it('falls silent after the end, though the ticks run on', () => {
    bus.unlock();
    soundscape.hear([], CRUISING);
    soundscape.hear([{ type: 'ended', outcome: 'won', cause: 'enemiesSunk' }], CRUISING);
    soundscape.hear([], CRUISING);
    context.pass(4.1);
    expect(context.sounding).toEqual([]);
  });

  it('listens the way the periscope looks', () => {
    const play = vi.spyOn(bus, 'play');
    const pose = { x: 0, y: 0, heading: 45 };
    soundscape.hear([blastAt(0, -500)], { ...CRUISING, pose, periscope: { angle: 45 } });
    expect(play.mock.lastCall?.[1]?.pan).toBeCloseTo(-0.8);
  });

  it('hears the blast of a watched missile from close by', () => {
    const play = vi.spyOn(bus, 'play');
    soundscape.hear([], { ...CRUISING, missile: MISSILE });
    soundscape.hear([blastAt(2504, 0)], CRUISING);
    expect(play.mock.lastCall?.[1]?.gain).toBe(1);
  });

  it('blows ballast once as the boat starts to rise', () => {
    const play = vi.spyOn(bus, 'play');
    soundscape.hear([], { ...CRUISING, planes: -1 });
    expect(play).not.toHaveBeenCalled();
    soundscape.hear([], { ...DIVED, planes: -1 });
    soundscape.hear([], { ...DIVED, planes: -1 });
    expect(play.mock.calls).toEqual([[SOUNDS.ballastBlow]]);
  });

  it('creaks now and then in the deep, and never at periscope depth', () => {
    const play = vi.spyOn(bus, 'play');
    soundscape.hear([], { ...CRUISING, elapsedSeconds: 100 });
    expect(play).not.toHaveBeenCalled();
    soundscape.hear([], { ...DIVED, elapsedSeconds: 101 });
    soundscape.hear([], { ...DIVED, elapsedSeconds: 102 });
    expect(play.mock.calls.map(([recipe]) => recipe)).toEqual([SOUNDS.hullCreak]);
  });
});
