import { describe, expect, it } from 'vitest';
import { midiOf } from '../../../scripts/music/midi';
import { readScore } from '../../../scripts/music/notation/readScore';
import { perform } from '../../../scripts/music/perform';
import { CEILING } from '../../../src/game/audio/music/limiter';
import { DRUMS } from '../../../src/game/audio/music/patches/drums';
import { INSTRUMENTS, instrumentFor } from '../../../src/game/audio/music/patches/instruments';
import { readSong } from '../../../src/game/audio/music/readSong';
import { Sequencer } from '../../../src/game/audio/music/sequencer';
import { DRUM_CHANNEL, STATUS } from '../../../src/game/audio/music/song';
import { MOST_VOICES, Synthesiser } from '../../../src/game/audio/music/synthesiser';

const RATE = 16_000;

/** One bar of two seconds. */
function sequencerOf(bar: string, isLooping = false, rate = RATE): Sequencer {
  const score = `room 0\npart celesta\nchords c Am\ntune t ${bar}\nsection s c f\n celesta t`;
  return new Sequencer({ song: readSong(midiOf(perform(readScore(score)))), isLooping }, rate);
}

function listen(sequencer: Sequencer, samples: number): Float32Array {
  const left = new Float32Array(samples);
  sequencer.render(left, new Float32Array(samples));
  return left;
}

function peakOf(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function peakOver(synthesiser: Synthesiser, seconds: number): number {
  const samples = new Float32Array(seconds * RATE);
  for (let offset = 0; offset < samples.length; offset += 64) {
    synthesiser.render(samples, samples, offset);
  }
  return peakOf(samples);
}

describe('the sequencer', () => {
  it.each([16_000, 48_000])('plays an A at 440 Hz and on time, at %i samples a second', (rate) => {
    const samples = listen(sequencerOf('z2 A6', false, rate), 2 * rate);
    const onset = samples.findIndex((sample) => Math.abs(sample) > 1e-4);
    expect(onset / rate).toBeCloseTo(0.5, 2);
    const second = samples.subarray(rate);
    const rises = second.filter((sample, index) => sample >= 0 && second[index - 1] < 0);
    expect(Math.abs(rises.length - 440)).toBeLessThanOrEqual(1);
  });

  it('goes round again only if it loops', () => {
    const once = sequencerOf('A2 z6');
    const looping = sequencerOf('A2 z6', true);
    expect(peakOf(listen(once, 8 * RATE).subarray(6 * RATE))).toBeLessThan(1e-6);
    expect(peakOf(listen(looping, 8 * RATE).subarray(6 * RATE))).toBeGreaterThan(0.01);
    expect([once.isOver, looping.isOver]).toEqual([true, false]);
  });

  it('is never given a file that is not MIDI', () => {
    expect(() => readSong(new TextEncoder().encode('<!doctype html>'))).toThrow('Bad MIDI file');
  });
});

describe('the synthesiser', () => {
  const notes = [
    ...Object.entries(INSTRUMENTS).map(([name, { program, range }]) => {
      return { name, channel: 0, program, key: range[0] + 12 };
    }),
    ...Object.entries(DRUMS).map(([name, { key }]) => {
      return { name, channel: DRUM_CHANNEL, program: 0, key };
    }),
  ];

  it.each(notes)('sounds the $name, then frees its voice', ({ channel, program, key }) => {
    const synthesiser = new Synthesiser(RATE);
    synthesiser.receive(STATUS.program | channel, program, 0);
    synthesiser.receive(STATUS.noteOn | channel, key, 100);
    expect(peakOver(synthesiser, 1)).toBeGreaterThan(0.005);
    synthesiser.receive(STATUS.noteOff | channel, key, 0);
    peakOver(synthesiser, 5);
    expect(synthesiser.voicesInUse).toBe(0);
  });

  it('gives each instrument a program of its own', () => {
    for (const instrument of Object.values(INSTRUMENTS)) {
      expect(instrumentFor(instrument.program)).toBe(instrument);
    }
  });

  it('keeps to its voices and its ceiling with every key down', () => {
    const synthesiser = new Synthesiser(RATE);
    for (let key = 0; key < 128; key++) {
      synthesiser.receive(STATUS.noteOn, key, 127);
    }
    expect(synthesiser.voicesInUse).toBe(MOST_VOICES);
    expect(peakOver(synthesiser, 1)).toBeLessThanOrEqual(Math.fround(CEILING));
  });
});
