import type { Tone } from '../../replays/tone';
import type { EventType } from '../recording/chronicler';
import type { Recording } from '../recording/format';
import type { JournalEvent, Track } from '../recording/journal';
import { TICKS_PER_SECOND, ticksIn } from '../sim/time';

/** Harm of one kind that comes again within this is one event. */
const SAME_HARM_TICKS = ticksIn(8);

const TONES: Record<EventType, Tone> = {
  launched: 'shot',
  missed: 'miss',
  hit: 'hit',
  sunk: 'kill',
  aground: 'kill',
  taken: 'harm',
  spotted: 'seen',
  unseen: 'plain',
  harmed: 'harm',
};

const LOSSES: readonly EventType[] = ['sunk', 'aground', 'taken'];

export interface Happening extends JournalEvent {
  type: EventType;
  seconds: number;
  tone: Tone;
  /** What it is about, where that is known. */
  track: Track | undefined;
  isLoss: boolean;
  times: number;
}

function isKnown(event: JournalEvent): event is JournalEvent & { type: EventType } {
  return Object.hasOwn(TONES, event.type);
}

/** In the order of time, without those of a type that this release does not know. */
export function happeningsOf({ events, tracks, result }: Recording): Happening[] {
  const tracksById = new Map<number | undefined, Track>(tracks.map((track) => [track.id, track]));
  const happenings: Happening[] = [];
  for (const event of events.filter(isKnown).sort((one, other) => one.tick - other.tick)) {
    const { type, tick, why, id } = event;
    const last = happenings.at(-1);
    const isAlike = type === 'harmed' && last?.type === type && last.why === why;
    if (isAlike && tick - last.tick < SAME_HARM_TICKS) {
      last.times++;
      continue;
    }
    const track = tracksById.get(id);
    const isMistake = track?.role === 'neutral' && (type === 'hit' || type === 'sunk');
    happenings.push({
      ...event,
      // The run's length is rounded, and may fall just short of its last event.
      seconds: Math.min(tick / TICKS_PER_SECOND, result.seconds),
      tone: isMistake ? 'harm' : TONES[type],
      track,
      isLoss: LOSSES.includes(type),
      times: 1,
    });
  }
  return happenings;
}
