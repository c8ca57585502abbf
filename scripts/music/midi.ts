import { writeMidi, type MidiEvent } from 'midi-file';
import { CONTROLLER } from '../../src/game/audio/music/song';
import { TICKS_PER_QUARTER, type Part, type Score } from './notation/score';
import type { Performance, PlayedNote } from './perform';

/** The channel volume of a part at 0 dB, which leaves 8 dB to go up by. */
const USUAL_VOLUME = 80;

/** Events are first made with their tick from the start in `deltaTime`. */
function setUp(part: Part, score: Score): MidiEvent[] {
  const { channel } = part;
  const volume = USUAL_VOLUME * 10 ** ((part.decibels + score.decibels) / 40);
  const controls = [
    [CONTROLLER.volume, volume],
    [CONTROLLER.pan, 64 + 0.63 * part.pan],
    [CONTROLLER.room, score.room],
  ];
  return [
    { deltaTime: 0, type: 'programChange', channel, programNumber: part.instrument?.program ?? 0 },
    ...controls.map(([controllerType, exact]): MidiEvent => {
      const value = Math.round(exact);
      if (value < 0 || value > 127) {
        throw new Error(`part ${part.name}: its level, pan or room is beyond what MIDI can hold`);
      }
      return { deltaTime: 0, type: 'controller', channel, controllerType, value };
    }),
  ];
}

function swung(tick: number, swing: number): number {
  const share = (tick % TICKS_PER_QUARTER) / TICKS_PER_QUARTER;
  const delay = (2 * swing - 1) * Math.min(share, 1 - share);
  return Math.round(tick + delay * TICKS_PER_QUARTER);
}

/** A channel has each key only once: lines in unison share it, and a new note ends the old. */
function withoutOverlaps(notes: PlayedNote[]): PlayedNote[] {
  const kept: PlayedNote[] = [];
  const lastOfKey = new Map<string, PlayedNote>();
  for (const note of notes.map((original) => ({ ...original }))) {
    const id = `${note.part.channel} ${note.key}`;
    const last = lastOfKey.get(id);
    if (last && last.tick + last.ticks > note.tick) {
      note.ticks = Math.max(note.ticks, last.tick + last.ticks - note.tick);
      last.ticks = note.tick - last.tick;
    }
    kept.push(note);
    lastOfKey.set(id, note);
  }
  return kept.filter(({ ticks }) => ticks > 0);
}

function noteEvents(notes: PlayedNote[], swing: number): MidiEvent[] {
  const eventOf = (note: PlayedNote, tick: number, velocity: number): MidiEvent => ({
    deltaTime: swung(tick, swing),
    type: 'noteOn',
    channel: note.part.channel,
    noteNumber: note.key,
    velocity,
  });
  // Endings first, so that they stay ahead of beginnings at the same tick.
  return [
    ...notes.map((note) => eventOf(note, note.tick + note.ticks, 0)),
    ...notes.map((note) => eventOf(note, note.tick, note.velocity)),
  ];
}

/** A type 0 file. */
export function midiOf({ score, sections, notes, ticks }: Performance): Uint8Array {
  const events: MidiEvent[] = [
    { deltaTime: 0, type: 'trackName', text: score.title },
    {
      deltaTime: 0,
      type: 'timeSignature',
      numerator: score.metre.beats,
      denominator: score.metre.beatValue,
      metronome: 24,
      thirtyseconds: 8,
    },
    ...score.parts.flatMap((part) => setUp(part, score)),
    ...sections.flatMap(({ section, tick }): MidiEvent[] => [
      { deltaTime: tick, type: 'marker', text: section.name },
      { deltaTime: tick, type: 'setTempo', microsecondsPerBeat: Math.round(60e6 / section.tempo) },
    ]),
    ...noteEvents(withoutOverlaps(notes), score.swing),
    { deltaTime: ticks, type: 'endOfTrack' },
  ];
  events.sort((one, other) => one.deltaTime - other.deltaTime);
  const track = events.map((event, index) => ({
    ...event,
    deltaTime: event.deltaTime - (index === 0 ? 0 : events[index - 1].deltaTime),
  }));
  const header = { format: 0, numTracks: 1, ticksPerBeat: TICKS_PER_QUARTER } as const;
  return Uint8Array.from(writeMidi({ header, tracks: [track] }, { running: true }));
}
