import { describe, expect, it } from 'vitest';
import { placementOf } from '../../../../../src/game/audio/placement';
import { CLOSE_BY, secondsOf } from '../../../../../src/game/audio/recipe';
import type { GameEvent } from '../../../../../src/game/subhunt/sim/events';
import { WEAPON_IDS } from '../../../../../src/game/subhunt/sim/weapons';
import { cueOf } from '../../../../../src/game/subhunt/view/sound/cues';
import { REACH } from '../../../../../src/game/subhunt/view/sound/listener';
import { SOUNDS, type SoundId } from '../../../../../src/game/subhunt/view/sound/sounds';

const LISTENER = { x: 0, y: 0, heading: 0, isSubmerged: false };
const NORTH = { x: 0, y: -800 };
const EAST = { x: 800, y: 0 };

describe('cues', () => {
  it.each<[GameEvent, SoundId | undefined]>([
    [{ type: 'throttle', notch: 4 }, 'telegraph'],
    [{ type: 'diveOrdered', metres: 60 }, 'diveKlaxon'],
    [{ type: 'warning', warning: 'torpedoInWater' }, 'torpedoAlarm'],
    [{ type: 'boatHit', harm: 'land', seconds: 5 }, 'hullScrape'],
    [{ type: 'damaged', category: 'periscope', by: 'shell' }, 'glass'],
    [{ type: 'damaged', category: 'sonar', by: 'shell' }, 'sparks'],
    [{ type: 'repair', category: 'hull', stage: 'stopped' }, undefined],
    [{ type: 'gunFired', calibre: 'heavy', at: NORTH }, 'heavyGun'],
    [{ type: 'gunFired', calibre: 'heavy', at: { x: 9000, y: 0 } }, undefined],
    [{ type: 'ended', outcome: 'lost', cause: 'mine' }, 'lost'],
  ])('%j sounds as %s', (event, sound) => {
    expect(cueOf(event, LISTENER)?.sound).toBe(sound);
  });

  it('gives each weapon its own launch', () => {
    const sounds = WEAPON_IDS.map((weapon) => cueOf({ type: 'launched', weapon }, LISTENER)?.sound);
    expect(new Set(sounds).size).toBe(WEAPON_IDS.length);
  });

  it('does not muffle what happens aboard', () => {
    expect(cueOf({ type: 'ping' }, { ...LISTENER, isSubmerged: true })?.placement).toEqual(
      CLOSE_BY,
    );
  });

  it('rings the spotted alarm at full strength, from the side of the enemy', () => {
    const cue = cueOf({ type: 'spotted', by: 'pillbox', at: EAST }, LISTENER);
    expect(cue?.placement.gain).toBe(1);
    expect(cue?.placement.pan).toBeGreaterThan(0.5);
  });

  it('ends each sting within the four seconds that follow a mission', () => {
    expect(Math.max(secondsOf(SOUNDS.won), secondsOf(SOUNDS.lost))).toBeLessThanOrEqual(4);
  });
});

describe('placement', () => {
  it('pans by the bearing from where the listener faces', () => {
    expect(placementOf(EAST, LISTENER, REACH)?.pan).toBeCloseTo(0.8);
    expect(placementOf(EAST, { ...LISTENER, heading: 90 }, REACH)?.pan).toBeCloseTo(0);
    expect(placementOf(NORTH, { ...LISTENER, heading: 90 }, REACH)?.pan).toBeCloseTo(-0.8);
    expect(placementOf(LISTENER, { ...LISTENER, heading: 90 }, REACH)?.pan).toBeCloseTo(0);
  });

  it('grows quieter and duller with distance, yet stays strong at 800 m', () => {
    const middle = placementOf(NORTH, LISTENER, REACH);
    const far = placementOf({ x: 0, y: -1500 }, LISTENER, REACH);
    expect(middle?.gain).toBeGreaterThan(0.6);
    expect(far?.gain).toBeLessThan(middle?.gain ?? 0);
    expect(far?.cutoffHertz).toBeLessThan(middle?.cutoffHertz ?? 0);
  });

  it('is muffled under water', () => {
    expect(placementOf(NORTH, LISTENER, REACH)?.cutoffHertz).toBeGreaterThan(3000);
    expect(placementOf(NORTH, { ...LISTENER, isSubmerged: true }, REACH)?.cutoffHertz).toBeLessThan(
      700,
    );
  });
});
