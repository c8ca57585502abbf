import { MAX_FILE_MEGABYTES } from '../../core/text';
import { packLevel } from '../levels/packedLevel';
import type { Run } from '../run';
import { TILE_METRES } from '../sim/chart';
import type { Commands } from '../sim/commands';
import type { GameEvent } from '../sim/events';
import { enemiesAfloat } from '../sim/ships/fate';
import type { State } from '../sim/state';
import { RULES_VERSION } from '../sim/step';
import { ticksIn } from '../sim/time';
import { Chronicler } from './chronicler';
import { MAX_TITLE_LENGTH, type Recording, RECORDING_FORMAT, RECORDING_VERSION } from './format';
import { type Journal, MOST } from './journal';
import { boatFixOf, Tracker } from './tracker';

/** The most that the tracks, the events and the fire can take of a file. */
const CHART_BYTES = 4_000_000;
/** The most that a change of the axes, or one order, takes. */
const COMMAND_BYTES = 25;
const BASE64_GROWTH = 4 / 3;

function startJournal(state: State): Journal {
  return {
    rules: RULES_VERSION,
    commands: state.tick === 0 ? [] : null,
    sampleTicks: ticksIn(1),
    boat: [boatFixOf(state)],
    tracks: [],
    events: [],
    fire: [],
  };
}

/** How many commands fit in a file beside the level. */
function roomBeside({ text, map }: Run['setup']['source']): number {
  const levelBytes = new Blob([JSON.stringify(text)]).size + map.length * BASE64_GROWTH;
  const freeBytes = MAX_FILE_MEGABYTES * 1_000_000 - CHART_BYTES - levelBytes;
  return Math.min(MOST.commands, freeBytes / COMMAND_BYTES);
}

/** The axes count as one command, and so does each order. */
function roomTakenBy(orders: readonly string[]): number {
  return 1 + orders.length;
}

export class Recorder {
  readonly journal: Journal;
  readonly #run: Run;
  readonly #tracker: Tracker;
  readonly #chronicler: Chronicler;
  #room: number;

  /** With a `saved` journal it goes on from there. */
  constructor(run: Run, saved = startJournal(run.state)) {
    // Commands that were given under two sets of rules replay under neither.
    const commands = saved.rules === RULES_VERSION ? saved.commands : null;
    this.journal = { ...saved, rules: RULES_VERSION, commands };
    this.#run = run;
    this.#tracker = new Tracker(run.state, this.journal);
    this.#chronicler = new Chronicler(run.state, this.journal);
    this.#room = (commands ?? []).reduce(
      (room, [, , , , ...orders]) => room - roomTakenBy(orders),
      roomBeside(run.setup.source),
    );
  }

  /** Call it after each tick, up to the last. */
  note(commands: Commands, events: readonly GameEvent[]): void {
    this.#noteCommands(commands);
    this.#tracker.follow();
    this.#chronicler.follow(events);
  }

  #noteCommands({ rudder, planes, periscope, orders }: Commands): void {
    const { commands } = this.journal;
    const [, lastRudder, lastPlanes, lastPeriscope] = commands?.at(-1) ?? [0, 0, 0, 0];
    const hasMoved = rudder !== lastRudder || planes !== lastPlanes || periscope !== lastPeriscope;
    if (!commands || !(hasMoved || orders.length > 0)) {
      return;
    }
    commands.push([this.#run.state.tick, rudder, planes, periscope, ...orders]);
    this.#room -= roomTakenBy(orders);
    if (this.#room < 0) {
      this.journal.commands = null;
    }
  }

  /** Call it on the tick that the run ends, as the world goes on. */
  finish(): Recording {
    const { setup, state } = this.#run;
    const { title, chart, climate } = setup.level;
    const { sunk, hits, shotsFired } = state.tally;
    return {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      game: 'subhunt',
      mission: setup.mission.slice(0, MAX_TITLE_LENGTH),
      title: title && 'text' in title ? title.text.slice(0, MAX_TITLE_LENGTH) : null,
      difficulty: setup.difficulty,
      seed: setup.seed,
      ticks: state.tick,
      result: this.#run.result(),
      tally: { sunk, enemiesLeft: enemiesAfloat(state).length, hits, shotsFired },
      level: packLevel(setup.source),
      chart: { width: chart.width * TILE_METRES, height: chart.height * TILE_METRES, climate },
      ...this.journal,
    };
  }
}
