// Why a voyage went as it did, read from its log.
import { distanceBetween, type Point } from '../core/geometry';
import { placeIn } from '../replays/between';
import type { Log } from './log';
import { KEEL_METRES, OVERALL_HEIGHT_METRES } from './model/boat';
import { airOf, FATIGUE_LIMITS } from './model/crew';
import { FORCE_KINDS, type ForceKind } from './model/forces';
import type { Leg } from './plan/legs';

type Sample = Log['samples'][number];
type Entry = Log['entries'][number];

/** A reckoning that is out by less than this does no harm. */
const ASTRAY_METRES = 50;
/** So many seconds early or late is on time. */
const PUNCTUAL_SECONDS = 120;
/** Harm of one kind, gunfire or a grounding that comes again within this is one event. */
const SAME_EVENT_SECONDS = 600;

const HARMS = ['shot', 'mine', 'ownBlast', 'collision'] as const;
const PLAIN_ENTRIES = [
  'aground',
  'wireParted',
  'destroyed',
  'chargePlaced',
  'gunfire',
  'escaped',
  'lost',
] as const;
const REPEATING_ENTRIES = ['harmed', 'aground', 'sighted', 'gunfire'];

type Matter =
  | { kind: 'sighted'; by: ForceKind; showing: 'hull' | 'tower' | 'under' }
  | { kind: 'harmed'; by: (typeof HARMS)[number] }
  | { kind: 'diverLost'; by: 'net' | 'blast' }
  | { kind: 'missed'; gapMetres: number; neededMetres: number }
  | { kind: 'mark'; index: number | undefined }
  | { kind: 'astray'; metres: number }
  | { kind: 'late' | 'early'; leg: number; lagSeconds: number }
  | { kind: (typeof PLAIN_ENTRIES)[number] | 'badAir' | 'foulAir' | 'spent' };

/** `seconds` count from the release. */
export type Finding = Matter & { seconds: number; at: Point };

export function positionOf({ boats: [[x, y]] }: Sample): Point {
  return { x, y };
}

export function reckoningOf({ reckoning: [x, y] }: Sample): Point {
  return { x, y };
}

export function sampleAt({ samples }: Log, seconds: number): Sample {
  return samples[placeIn(samples, seconds, (sample) => sample.seconds).index];
}

function showingOf({ keelMetres }: Sample): 'hull' | 'tower' | 'under' {
  if (keelMetres < (KEEL_METRES.surface + KEEL_METRES.awash) / 2) {
    return 'hull';
  }
  return keelMetres < OVERALL_HEIGHT_METRES ? 'tower' : 'under';
}

function matterOf(
  log: Log,
  { type, seconds, by, mark, gapMetres = 0, neededMetres = 0 }: Entry,
): Matter | null {
  switch (type) {
    case 'sighted':
      return {
        kind: type,
        by: FORCE_KINDS.find((kind) => kind === by) ?? 'watchman',
        showing: showingOf(sampleAt(log, seconds)),
      };
    case 'harmed':
      return { kind: type, by: HARMS.find((harm) => harm === by) ?? 'collision' };
    case 'diverLost':
      return { kind: type, by: by === 'net' ? by : 'blast' };
    case 'missed':
      return { kind: type, gapMetres, neededMetres };
    case 'mark':
      return { kind: type, index: mark };
    default: {
      const kind = PLAIN_ENTRIES.find((each) => each === type);
      return kind ? { kind } : null;
    }
  }
}

function* ofEntries(log: Log): Iterable<Finding> {
  const lastTimes = new Map<string, number>();
  for (const entry of log.entries) {
    const topic = `${entry.type} ${entry.by}`;
    const gapSeconds = entry.seconds - (lastTimes.get(topic) ?? -Infinity);
    const isRepeat = REPEATING_ENTRIES.includes(entry.type) && gapSeconds < SAME_EVENT_SECONDS;
    lastTimes.set(topic, entry.seconds);
    const matter = isRepeat ? null : matterOf(log, entry);
    if (matter) {
      yield { ...matter, seconds: entry.seconds, at: { x: entry.x, y: entry.y } };
    }
  }
}

function* ofSamples({ samples }: Log): Iterable<Finding> {
  const errorOf = (sample: Sample): number =>
    distanceBetween(positionOf(sample), reckoningOf(sample));
  const worst = samples.reduce((one, other) => (errorOf(other) > errorOf(one) ? other : one));
  const moments: [Matter, Sample | undefined][] = [
    [{ kind: 'badAir' }, samples.find((sample) => airOf(sample) === 'bad')],
    [{ kind: 'foulAir' }, samples.find((sample) => airOf(sample) === 'foul')],
    [{ kind: 'spent' }, samples.find(({ fatigue }) => fatigue >= FATIGUE_LIMITS.spent)],
    [
      { kind: 'astray', metres: errorOf(worst) },
      errorOf(worst) > ASTRAY_METRES ? worst : undefined,
    ],
  ];
  for (const [matter, sample] of moments) {
    if (sample) {
      yield { ...matter, seconds: sample.seconds, at: positionOf(sample) };
    }
  }
}

function* ofTimetable({ entries }: Log, legs: readonly Leg[]): Iterable<Finding> {
  const last = entries.findLast(({ type }) => type === 'waypoint');
  if (last?.leg === undefined || last.leg >= legs.length) {
    return;
  }
  const { leg, seconds, x, y } = last;
  const lag = seconds - (legs[leg].arrivalSeconds - legs[0].startSeconds);
  if (Math.abs(lag) > PUNCTUAL_SECONDS) {
    yield {
      kind: lag > 0 ? 'late' : 'early',
      leg,
      lagSeconds: Math.abs(lag),
      seconds,
      at: { x, y },
    };
  }
}

/** In the order of time. `legs` are the plan's forecast. */
export function findingsOf(log: Log, legs: readonly Leg[]): Finding[] {
  return [...ofEntries(log), ...ofSamples(log), ...ofTimetable(log, legs)].sort(
    (one, other) => one.seconds - other.seconds,
  );
}
