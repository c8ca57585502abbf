// All that changes in a voyage, as plain data. Lengths are metres, and elevations are above the
// chart's datum. The schema gives the types, and checks a save.
import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../../core/difficulty';
import { RANDOM_WORDS } from '../../core/random';
import { within } from '../../core/within';
import { storedNumber as number } from '../model/storedNumber';
import { DEPTHS, STROKES } from './commands';

export const WINS = ['home'] as const;
export const LOSSES = [
  'shot',
  'mine',
  'ownBlast',
  'collision',
  'foulAir',
  'captured',
  'noCharges',
  'noDivers',
  'tooLate',
  'stranded',
] as const;
export type Loss = (typeof LOSSES)[number];
export type Cause = Loss | (typeof WINS)[number];

/** A part of a unit quaternion, with room for its rounding. */
const turn = within(-1.1, 1.1);
const point = z.object({ x: number, y: number });
const spot = z.extend(point, { elevation: number });
/** In the physics' frame: x east, y up and z south. */
const vector = z.object({ x: number, y: number, z: number });

const diver = z.extend(spot, {
  /** `elevation` is that of his boots. */
  heading: number,
  speed: number,
  hasCharge: z.boolean(),
  isHauledIn: z.boolean(),
  /** He is at the end of his hose. */
  isTaut: z.boolean(),
});

const charge = z.extend(spot, {
  /** A charge that is fixed to a ship goes with her, so far ahead of her middle and to starboard. */
  fixedTo: z.nullable(z.object({ force: z.int(), ahead: number, right: number })),
});

const boat = z.extend(spot, {
  /** `elevation` is that of the middle of the hull, whose bow points along -z before it is turned. */
  attitude: z.object({ x: turn, y: turn, z: turn, w: turn }),
  velocity: vector,
  spin: vector,
  heading: number,
  /** Ahead through the water, in metres a second. */
  speed: number,
  stroke: z.enum(STROKES),
  /** Counts the strokes rowed; its fraction is where the oars stand. */
  strokePhase: number,
  /** From -1 for hard to port to 1. */
  rudder: number,
  depth: z.enum(DEPTHS),
  ballastKilograms: number,
  floodKilograms: number,
  /** From 0 for a sound hull to 1 for a broken one. */
  damage: number,
  harmedBy: z.nullable(z.enum(LOSSES)),
  isHoseOut: z.boolean(),
  anchor: z.nullable(point),
  isAground: z.boolean(),
  /** Until then one collision goes on, and is not counted again. */
  bumpedUntilTick: z.int(),
  /** How long the enemy has lain alongside while she could not dive. */
  boardedSeconds: number,
  crew: z.object({
    fatigue: within(0, 1),
    carbonDioxide: number,
    oxygen: number,
    limewaterLitres: number,
    stuporSeconds: number,
  }),
  /** Where the captain believes she is, and what he does not know about his instruments. */
  reckoning: z.extend(point, {
    doubtMetres: number,
    compassError: number,
    logError: number,
    currentError: number,
  }),
  helmsman: z.object({
    isOn: z.boolean(),
    /** An index into the plan's stops; one past the last when it is sailed. */
    leg: z.int(),
    phase: z.enum(['starting', 'sailing', 'waiting', 'closing', 'lying', 'clearing']),
    /** Where the leg began, by the reckoning. */
    from: point,
    waitUntilTick: z.int(),
    /** The depth that he holds beside a target, in place of the ordered one. */
    keelMetres: z.nullable(number),
  }),
  job: z.nullable(
    z.object({ kind: z.enum(['lockOut', 'lockIn', 'placing']), secondsLeft: number }),
  ),
  diver: z.nullable(diver),
  diversLeft: z.int(),
  chargesLeft: z.int(),
  /** Placed, and on the wire. */
  charges: z.array(charge),
  isSeen: z.boolean(),
  fate: z.nullable(z.enum(LOSSES)),
});

/** One for each of the theatre's forces, in its order. */
const unit = z.extend(point, {
  /** False for one that this difficulty leaves out. */
  isPresent: z.boolean(),
  heading: number,
  speed: number,
  /** Where its lamp points, in degrees true. */
  lampBearing: number,
  lampPhase: number,
  mode: z.enum(['watch', 'wander', 'chase', 'attack', 'search']),
  /** From 0 to 1, at which it knows what it sees. */
  suspicion: number,
  lastSeen: z.nullable(z.extend(point, { boat: z.int(), tick: z.int() })),
  goal: z.nullable(point),
  routeLeg: z.int(),
  /** The heading that it is turning to, and the speed that it wants. */
  helm: z.object({ heading: number, speed: number }),
  reloadSeconds: number,
  netSeconds: number,
  /** 1 or more is fatal. */
  damage: number,
  floodKilograms: number,
  /** How deep her keel lies. It grows as she sinks, until she rests on the bed. */
  draught: number,
  hasArrived: z.boolean(),
});

const shot = z.object({
  kind: z.enum(['cannon', 'musket']),
  from: point,
  to: point,
  firedTick: z.int(),
  landsTick: z.int(),
});

export const stateSchema = z.object({
  tick: z.int(),
  /** On the chart's clock. */
  seconds: number,
  tideMetres: number,
  difficulty: z.enum(DIFFICULTY_IDS),
  random: z.object({ words: z.readonly(z.array(z.int()).check(z.length(RANDOM_WORDS))) }),
  /** The player's is the first. */
  boats: z.array(boat),
  units: z.array(unit),
  obstructions: z.array(z.object({ isPresent: z.boolean(), damage: number })),
  /** False once one has gone off, or if this difficulty leaves it out. */
  minesLive: z.array(z.boolean()),
  marksReached: z.array(z.boolean()),
  shots: z.array(shot),
  /** Chain nets on their way down. */
  nets: z.array(spot),
  tally: z.object({ chargesFired: z.int(), hits: z.int(), sightings: z.int() }),
  ending: z.nullable(
    z.object({ outcome: z.enum(['won', 'lost']), cause: z.enum([...WINS, ...LOSSES]) }),
  ),
});

export type State = z.infer<typeof stateSchema>;
export type Boat = z.infer<typeof boat>;
export type Diver = z.infer<typeof diver>;
export type Charge = z.infer<typeof charge>;
export type Unit = z.infer<typeof unit>;
export type Shot = z.infer<typeof shot>;
export type Vector = z.infer<typeof vector>;
