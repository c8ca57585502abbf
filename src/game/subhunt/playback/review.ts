// A recording, made ready for the chart. It needs no rules: what today's cannot read gives way.
import { midpointOf, type Point, pointAt } from '../../core/geometry';
import { InputError, type Problem } from '../../core/inputError';
import { fromBase64 } from '../../core/text';
import { readMap } from '../levels/map';
import { unpackLevel } from '../levels/packedLevel';
import { readPicture } from '../levels/pictures/readPicture';
import type { Recording } from '../recording/format';
import type { Track } from '../recording/journal';
import { scriptOf } from '../recording/replay';
import type { Chart } from '../sim/chart';
import { RULES_VERSION } from '../sim/step';
import { TICKS_PER_SECOND } from '../sim/time';
import { type Happening, happeningsOf } from './happenings';

/** A recording that breaks one of these is refused, and not just kept to the chart. */
const LIMITS: readonly Problem[] = ['mapTooLarge', 'tooManyVertices', 'tooManyVessels'];

/** A short fight is still shown with some sea round it. */
const LEAST_FOCUS_METRES = 700;

export interface RunReview {
  recording: Recording;
  /** Null if its map can no longer be read. */
  chart: Chart | null;
  /** Why it cannot be watched; null if it can. */
  obstacle: InputError | null;
  happenings: Happening[];
  /** The tick on which each vessel or building was lost. */
  lostAt: Map<Track, number>;
  /** What the chart shows at first. */
  focus: Point[];
  depths: [seconds: number, metres: number][];
  /** From when to when the enemy saw the boat, in seconds. */
  sightings: [number, number][];
}

function forgive(error: unknown): InputError {
  if (error instanceof InputError && !LIMITS.includes(error.problem)) {
    return error;
  }
  throw error;
}

function chartOf({ level }: Recording): Chart | null {
  try {
    return readMap(readPicture(fromBase64(level.map))).chart;
  } catch (error) {
    forgive(error);
    return null;
  }
}

async function obstacleOf(recording: Recording): Promise<InputError | null> {
  if (recording.rules !== RULES_VERSION) {
    return new InputError('otherRules', { recorded: recording.rules, current: RULES_VERSION });
  }
  try {
    await unpackLevel(recording.level);
    scriptOf(recording);
    return null;
  } catch (error) {
    return forgive(error);
  }
}

/** A stray shot may run a mile beyond all else, and is left out. */
function focusOf({ boat, events }: Recording): Point[] {
  const near = events.filter(({ type, id }) => type !== 'missed' || id !== undefined);
  const points = [...boat.map(([, x, y]) => ({ x, y })), ...near];
  const corners = [Math.min, Math.max].map((extreme) =>
    points.reduce((one, other) => ({ x: extreme(one.x, other.x), y: extreme(one.y, other.y) })),
  );
  const middle = midpointOf(corners[0], corners[1]);
  const rim = [0, 90, 180, 270].map((bearing) => pointAt(middle, bearing, LEAST_FOCUS_METRES / 2));
  return [...corners, ...rim];
}

function sightingsOf(happenings: readonly Happening[], lastSecond: number): [number, number][] {
  const changes = happenings.filter(({ type }) => type === 'spotted' || type === 'unseen');
  return changes.flatMap(({ type, seconds }, index): [number, number][] =>
    type === 'spotted' ? [[seconds, changes.at(index + 1)?.seconds ?? lastSecond]] : [],
  );
}

export async function reviewRun(recording: Recording): Promise<RunReview> {
  const happenings = happeningsOf(recording);
  const losses = happenings.flatMap(({ isLoss, track, tick }) =>
    isLoss && track ? [[track, tick] as const] : [],
  );
  return {
    recording,
    chart: chartOf(recording),
    obstacle: await obstacleOf(recording),
    happenings,
    lostAt: new Map(losses),
    focus: focusOf(recording),
    depths: recording.boat.map(([tick, , , , depth = 0]) => [tick / TICKS_PER_SECOND, depth]),
    sightings: sightingsOf(happenings, recording.result.seconds),
  };
}
