// The log of a voyage, for the debrief and for recordings. It is no part of the rules.
import * as z from 'zod/mini';
import type { Point } from '../core/geometry';
import { AXIS_STEPS, type Commands, NO_COMMANDS, ORDERS } from './sim/commands';
import type { VoyageEvent } from './sim/events';
import { keelMetresOf } from './sim/hull';
import type { State } from './sim/state';
import { MAX_VOYAGE_SECONDS, TICKS_PER_SECOND, ticksIn } from './sim/time';

const SAMPLE_TICKS = ticksIn(10);
/** With room for rules that sample more often. */
const MOST_SAMPLES = 30_000;
const MOST_ENTRIES = 6000;
/** Gunfire stops being noted first. */
const MOST_ENTRIES_WITH_GUNFIRE = 4000;

const ENTRIES = [
  'waypoint',
  'fix',
  'sighted',
  'lostTrack',
  'harmed',
  'aground',
  'afloat',
  'diverLost',
  'chargePlaced',
  'wireParted',
  'gunfire',
  'blast',
  'escaped',
  'missed',
  'destroyed',
  'mark',
  'lost',
] as const satisfies VoyageEvent['type'][];

const number = z.number();
const seconds = z.number().check(z.gte(0), z.lte(MAX_VOYAGE_SECONDS));
const axis = z.int().check(z.gte(-AXIS_STEPS), z.lte(AXIS_STEPS));
/** `[x, y, heading]`, in whole metres and degrees. */
const pose = z.tuple([z.int(), z.int(), z.int()]);

export const commandsSchema = z.object({
  rudder: axis,
  walk: axis,
  orders: z.array(z.enum(ORDERS)),
});

const sampleSchema = z.object({
  seconds,
  boats: z.array(pose).check(z.minLength(1)),
  /** Null for one that is not there. */
  units: z.array(z.nullable(pose)),
  reckoning: z.tuple([z.int(), z.int()]),
  keelMetres: number,
  carbonDioxide: number,
  fatigue: number,
  isSeen: z.boolean(),
});

const entrySchema = z.object({
  seconds,
  /** Where the boat was; or where the guns aimed, or the blast was. */
  x: z.int(),
  y: z.int(),
  type: z.string(),
  /** Who saw or what harmed her; the leg; or the gap of a charge and the gap that it needed. */
  by: z.optional(z.string()),
  leg: z.optional(z.int().check(z.gte(0))),
  gapMetres: z.optional(number),
  neededMetres: z.optional(number),
  /** The force that saw, fired, escaped or was destroyed, or the obstruction that was, by its index. */
  force: z.optional(z.int()),
  obstruction: z.optional(z.int()),
  /** The mark that was reached, by its index. */
  mark: z.optional(z.int().check(z.gte(0))),
});

/** Times are seconds since the release. Names are plain strings, as a log outlives the rules. */
export const logSchema = z.object({
  /** All but `boats` and `units` are of the player's boat. */
  samples: z.array(sampleSchema).check(
    z.minLength(1),
    z.maxLength(MOST_SAMPLES),
    z.refine((samples) => samples.every(({ boats }) => boats.length === samples[0].boats.length)),
  ),
  entries: z.array(entrySchema).check(z.maxLength(MOST_ENTRIES)),
  /** One for each tick on which an axis moved or an order was given. */
  commands: z.array(
    z.object({ tick: z.int(), rudder: z.int(), walk: z.int(), orders: z.array(z.string()) }),
  ),
  /** The commands were given under two sets of rules, and replay under neither. */
  isPatchwork: z.optional(z.boolean()),
});

export type Log = z.infer<typeof logSchema>;
type Entry = Log['entries'][number];

const rounded = (value: number, parts: number): number => Math.round(value * parts) / parts;

function sampleOf(state: State): Log['samples'][number] {
  const [boat] = state.boats;
  const poseOf = ({
    x,
    y,
    heading,
  }: State['units'][number] | typeof boat): [number, number, number] => [
    Math.round(x),
    Math.round(y),
    Math.round(heading),
  ];
  return {
    seconds: state.tick / TICKS_PER_SECOND,
    boats: state.boats.map(poseOf),
    units: state.units.map((unit) => (unit.isPresent ? poseOf(unit) : null)),
    reckoning: [Math.round(boat.reckoning.x), Math.round(boat.reckoning.y)],
    keelMetres: rounded(keelMetresOf(state, boat), 10),
    carbonDioxide: rounded(boat.crew.carbonDioxide, 10_000),
    fatigue: rounded(boat.crew.fatigue, 100),
    isSeen: boat.isSeen,
  };
}

function placeOf({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

function detailsOf(event: VoyageEvent): Partial<Entry> {
  switch (event.type) {
    case 'missed':
      return {
        gapMetres: rounded(event.gapMetres, 10),
        neededMetres: rounded(event.neededMetres, 10),
      };
    case 'waypoint':
      return { leg: event.leg };
    case 'sighted':
      return { by: event.by, force: event.force };
    case 'gunfire':
      return { ...placeOf(event.to), force: event.force };
    case 'blast':
      return { ...placeOf(event.at), by: event.of };
    case 'escaped':
      return { force: event.force };
    case 'destroyed':
      return { [event.what.list === 'forces' ? 'force' : 'obstruction']: event.what.index };
    case 'mark':
      return { mark: event.index };
    case 'lost':
      return { by: event.cause };
    default:
      return 'by' in event ? { by: event.by } : {};
  }
}

export function startLog(state: State): Log {
  return { samples: [sampleOf(state)], entries: [], commands: [] };
}

/** Call it after each tick. */
export function keepLog(
  log: Log,
  state: State,
  commands: Commands,
  events: readonly VoyageEvent[],
): void {
  const { tick, boats } = state;
  const held = log.commands.at(-1) ?? NO_COMMANDS;
  if (
    commands.rudder !== held.rudder ||
    commands.walk !== held.walk ||
    commands.orders.length > 0
  ) {
    log.commands.push({
      tick,
      rudder: commands.rudder,
      walk: commands.walk,
      orders: [...commands.orders],
    });
  }
  for (const event of events) {
    const type = ENTRIES.find((entry) => entry === event.type);
    const isOthers = 'boat' in event && event.boat > 0;
    const most = type === 'gunfire' ? MOST_ENTRIES_WITH_GUNFIRE : MOST_ENTRIES;
    if (type && !isOthers && log.entries.length < most) {
      const details = { ...placeOf(boats[0]), ...detailsOf(event) };
      log.entries.push({ seconds: tick / TICKS_PER_SECOND, type, ...details });
    }
  }
  if (tick % SAMPLE_TICKS === 0 || state.ending) {
    log.samples.push(sampleOf(state));
  }
}
