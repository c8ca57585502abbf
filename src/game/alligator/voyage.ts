import type { Difficulty } from '../core/difficulty';
import { hashState } from '../core/hash';
import { keepLog, type Log, startLog } from './log';
import { captainsCommands } from './pilot/captain';
import type { Plan, Scheme } from './plan/plan';
import type { Theatre } from './raids/theatre';
import type { Commands, Order } from './sim/commands';
import { createState } from './sim/createState';
import type { Refusal, VoyageEvent } from './sim/events';
import { readInstruments } from './sim/instruments';
import { Engine, REBUILD_TICKS } from './sim/physics/engine';
import { loadRapier, type Rapier } from './sim/physics/rapier';
import type { Readings } from './sim/readings';
import { refusalOf } from './sim/refusals';
import { aboard, createSetting, type Setting } from './sim/setting';
import type { Cause, State } from './sim/state';
import { step } from './sim/step';
import { TICKS_PER_SECOND } from './sim/time';

export interface VoyageSetup {
  theatre: Theatre;
  plan: Plan;
  /** The other boats' plans; by default the mission's own. */
  squadron?: readonly Scheme[];
  difficulty: Difficulty;
  seed: number;
}

export interface Result {
  outcome: 'won' | 'lost' | 'timeout';
  cause: Cause | 'timeLimit';
  seconds: number;
  hash: string;
}

/** The physics can be taken up only where it was rebuilt: the state then, and the few commands since. */
export interface Checkpoint {
  state: State;
  since: Commands[];
}

/** One sailing of a plan, with no screen: the browser, the worker, the command and the tests all drive this. */
export class Voyage {
  readonly setup: Required<VoyageSetup>;
  readonly setting: Setting;
  readonly state: State;
  readonly log: Log;
  readonly #engines: Engine[];
  #checkpoint: Checkpoint;
  #finalResult: Result | null = null;

  /** With `saved` it goes on from there. Call `dispose` when it is done with. */
  static async launch(setup: VoyageSetup, saved?: Checkpoint & { log: Log }): Promise<Voyage> {
    return new Voyage(await loadRapier(), setup, saved);
  }

  private constructor(rapier: Rapier, setup: VoyageSetup, saved?: Checkpoint & { log: Log }) {
    const { theatre, plan, squadron = theatre.raid.squadron ?? [], difficulty, seed } = setup;
    this.setup = { ...setup, squadron };
    this.setting = createSetting(theatre, [plan, ...squadron]);
    this.state = saved?.state ?? createState(this.setting, difficulty, seed);
    this.log = saved?.log ?? startLog(this.state);
    this.#engines = this.state.boats.map(() => new Engine(rapier));
    this.#checkpoint = { state: structuredClone(this.state), since: [] };
    for (const commands of saved?.since ?? []) {
      this.#step(commands);
    }
  }

  #step(commands: Commands): VoyageEvent[] {
    const all = this.state.boats.map((_, boat) => (boat === 0 ? commands : this.autopilot(boat)));
    const events = step(this, this.#engines, all);
    if (this.state.tick % REBUILD_TICKS === 0) {
      this.#checkpoint = { state: structuredClone(this.state), since: [] };
    } else {
      this.#checkpoint.since.push(commands);
    }
    return events;
  }

  /** The world may go on after the end, for a wreck to sink; the result and the log stay as they were. */
  advance({ rudder, walk, orders }: Commands): VoyageEvent[] {
    // Rounding can give minus nought, which JSON does not keep.
    const commands = { rudder: rudder + 0, walk: walk + 0, orders };
    const events = this.#step(commands);
    if (!this.#finalResult) {
      keepLog(this.log, this.state, commands, events);
      this.#finalResult = this.state.ending && this.result();
    }
    return events;
  }

  read(boat = 0): Readings {
    return readInstruments(aboard(this, boat));
  }

  /** Why the order would be refused now; null if it would be obeyed. */
  refusalOf(order: Order): Refusal | null {
    return refusalOf(aboard(this, 0), order);
  }

  /** What the autopilot would do on the next tick. */
  autopilot(boat = 0): Commands {
    const { tick, boats } = this.state;
    return captainsCommands(tick, boats[boat].diver !== null, () => this.read(boat));
  }

  /** The edges of the collision volumes near the player: pairs of points, each as east, up and south. */
  collisionOutlines(): Float64Array {
    return this.#engines[0].outlines(aboard(this, 0));
  }

  get checkpoint(): Checkpoint {
    return this.#checkpoint;
  }

  /** How it ended, or how it would if time ran out now. */
  result(): Result {
    return (
      this.#finalResult ?? {
        ...(this.state.ending ?? { outcome: 'timeout', cause: 'timeLimit' }),
        seconds: this.state.tick / TICKS_PER_SECOND,
        hash: hashState(this.state),
      }
    );
  }

  dispose(): void {
    for (const engine of this.#engines) {
      engine.clear();
    }
  }
}
