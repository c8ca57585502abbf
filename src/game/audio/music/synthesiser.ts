import { Block } from './block';
import { Hall } from './hall';
import { Limiter } from './limiter';
import type { Drum, Instrument, Patch } from './patch';
import { DRUMS } from './patches/drums';
import { instrumentFor } from './patches/instruments';
import { CONTROLLER, DRUM_CHANNEL, STATUS } from './song';
import { Voice } from './voice';

export const MOST_VOICES = 32;

const CHANNELS = 16;
const MIDDLE_C = 60;
const OUTPUT_GAIN = 0.4;
/** Per octave above middle C: high notes are purer and die sooner, as on real instruments. */
const BRIGHTNESS_PER_OCTAVE = 0.84;
const PACE_PER_OCTAVE = 1.2;
/** The share of a note's brightness that comes from how hard it is played. */
const TOUCH = 0.65;
const DRUM_BY_KEY = new Map<number, Drum>(Object.values(DRUMS).map((drum) => [drum.key, drum]));

/** Values are MIDI's, from 0 to 127. */
interface Channel {
  instrument: Instrument;
  volume: number;
  pan: number;
  room: number;
}

/** General MIDI's curve for both velocity and volume. */
function gainOfValue(value: number): number {
  return (value / 127) ** 2;
}

/** Turns MIDI messages into samples. It needs no browser. */
export class Synthesiser {
  readonly #block = new Block();
  readonly #voices: Voice[];
  readonly #hall: Hall;
  readonly #limiter: Limiter;
  readonly #channels: Channel[] = Array.from({ length: CHANNELS }, () => ({
    instrument: instrumentFor(0),
    volume: 100,
    pan: 64,
    room: 40,
  }));

  constructor(sampleRate: number) {
    this.#voices = Array.from(
      { length: MOST_VOICES },
      (_, number) => new Voice(number, sampleRate),
    );
    this.#hall = new Hall(sampleRate);
    this.#limiter = new Limiter(sampleRate);
  }

  get voicesInUse(): number {
    return this.#voices.filter((voice) => voice.worth > 0).length;
  }

  receive(status: number, first: number, second: number): void {
    const channel = status & 0x0f;
    const kind = status & 0xf0;
    if (kind === STATUS.noteOn && second > 0) {
      this.#startNote(channel, first, second);
    } else if (kind === STATUS.noteOn || kind === STATUS.noteOff) {
      this.#endNote(channel, first);
    } else if (kind === STATUS.program) {
      this.#channels[channel].instrument = instrumentFor(first);
    } else if (kind === STATUS.controller) {
      this.#control(this.#channels[channel], first, second);
    }
  }

  /** Writes one block, from `offset` on. */
  render(left: Float32Array, right: Float32Array, offset: number): void {
    this.#block.clear();
    for (const voice of this.#voices) {
      voice.render(this.#block);
    }
    this.#hall.render(this.#block);
    this.#limiter.render(this.#block, left, right, offset);
  }

  #control(channel: Channel, controller: number, value: number): void {
    if (controller === CONTROLLER.volume) {
      channel.volume = value;
    } else if (controller === CONTROLLER.pan) {
      channel.pan = value;
    } else if (controller === CONTROLLER.room) {
      channel.room = value;
    }
  }

  #startNote(number: number, key: number, velocity: number): void {
    const channel = this.#channels[number];
    const drum = number === DRUM_CHANNEL ? DRUM_BY_KEY.get(key) : undefined;
    if (number === DRUM_CHANNEL && !drum) {
      return;
    }
    const patch: Patch = drum ?? channel.instrument;
    const octaves = drum ? 0 : (key - MIDDLE_C) / 12;
    const gain = gainOfValue(velocity) * gainOfValue(channel.volume);
    const voice = this.#leastMissedVoice();
    voice.channel = number;
    voice.key = key;
    voice.start(patch, {
      hertz: drum?.hertz ?? 440 * 2 ** ((key - 69) / 12),
      gain: OUTPUT_GAIN * gain * 10 ** (patch.decibels / 20),
      pan: (channel.pan - 64) / 63 + (drum?.pan ?? 0),
      room: (channel.room / 127) * (patch.room ?? 1),
      brightness: (1 - TOUCH + (TOUCH * velocity) / 100) * BRIGHTNESS_PER_OCTAVE ** octaves,
      pace: PACE_PER_OCTAVE ** octaves,
    });
  }

  #endNote(channel: number, key: number): void {
    for (const voice of this.#voices) {
      if (voice.isHeld && voice.channel === channel && voice.key === key) {
        voice.release();
      }
    }
  }

  #leastMissedVoice(): Voice {
    let least = this.#voices[0];
    for (const voice of this.#voices) {
      if (voice.worth < least.worth) {
        least = voice;
      }
    }
    return least;
  }
}
