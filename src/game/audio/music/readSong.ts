import { parseMidi, type MidiEvent } from 'midi-file';
import { STATUS, type Song } from './song';

const DEFAULT_SECONDS_PER_BEAT = 0.5;
/** A loop of no length would keep the audio thread going round for ever. */
const LEAST_SECONDS = 0.1;

function messageOf(event: MidiEvent): number[] | null {
  switch (event.type) {
    case 'noteOn':
      return [STATUS.noteOn | event.channel, event.noteNumber, event.velocity];
    case 'noteOff':
      return [STATUS.noteOff | event.channel, event.noteNumber, 0];
    case 'controller':
      return [STATUS.controller | event.channel, event.controllerType, event.value];
    case 'programChange':
      return [STATUS.program | event.channel, event.programNumber, 0];
    default:
      return null;
  }
}

export function readSong(bytes: Uint8Array): Song {
  const { header, tracks } = parseMidi(bytes);
  const { format, ticksPerBeat } = header;
  if (format !== 0 || !ticksPerBeat || tracks.length !== 1) {
    throw new Error('A tune must be a type 0 MIDI file that is timed in beats.');
  }
  const times: number[] = [];
  const messages: number[] = [];
  let secondsPerBeat = DEFAULT_SECONDS_PER_BEAT;
  let seconds = 0;
  for (const event of tracks[0]) {
    seconds += (event.deltaTime * secondsPerBeat) / ticksPerBeat;
    if (event.type === 'setTempo') {
      secondsPerBeat = event.microsecondsPerBeat / 1e6;
    }
    const message = messageOf(event);
    if (message) {
      times.push(seconds);
      messages.push(...message);
    }
  }
  if (!(seconds >= LEAST_SECONDS)) {
    throw new Error('The tune is empty.');
  }
  return { times: Float64Array.from(times), messages: Uint8Array.from(messages), seconds };
}
