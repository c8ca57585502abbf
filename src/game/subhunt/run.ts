import type { Difficulty } from '../core/difficulty';
import { hashState } from '../core/hash';
import type { LoadedLevel } from './levels/loadLevel';
import type { Journal } from './recording/journal';
import { Recorder } from './recording/recorder';
import type { Commands } from './sim/commands';
import { createState } from './sim/createState';
import type { GameEvent } from './sim/events';
import { readInstruments } from './sim/instruments';
import type { Cause } from './sim/kinds';
import { surveyWaters, type Waters } from './sim/lanes';
import type { Readings } from './sim/readings';
import type { State } from './sim/state';
import { step } from './sim/step';
import { TICKS_PER_SECOND } from './sim/time';

export interface RunSetup extends LoadedLevel {
  /** A built-in mission's id, or the name of a level file. */
  mission: string;
  difficulty: Difficulty;
  seed: number;
}

export interface Result {
  outcome: 'won' | 'lost' | 'timeout';
  cause: Cause | 'timeLimit';
  seconds: number;
  hash: string;
}

/** One playing of a mission, with no screen: the browser, the command and the tests all drive this. */
export class Run {
  readonly setup: RunSetup;
  readonly waters: Waters;
  readonly state: State;
  recorder: Recorder | null = null;
  #finalResult: Result | null = null;

  /** With a `saved` state it goes on from there. */
  constructor(setup: RunSetup, saved?: State) {
    const { level, difficulty, seed } = setup;
    this.setup = setup;
    this.waters = surveyWaters(level.chart, level.vertices);
    this.state = saved ?? createState(level, difficulty, seed);
  }

  /** Has the run recorded from here on, if it is not already. A `saved` journal is carried on. */
  record(saved?: Journal): Recorder {
    return (this.recorder ??= new Recorder(this, saved));
  }

  /** The world may go on after the end, for the last wreck to sink; the result and the recording stay as they were. */
  advance(commands: Commands): GameEvent[] {
    const events = step(this.waters, this.state, commands);
    if (!this.#finalResult) {
      this.recorder?.note(commands, events);
      this.#finalResult = this.state.ending && this.result();
    }
    return events;
  }

  read(): Readings {
    return readInstruments(this.waters, this.state);
  }

  /** How it ended, or how it would if time ran out now. */
  result(): Result {
    return (
      this.#finalResult ?? {
        ...(this.state.ending ?? { outcome: 'timeout', cause: 'timeLimit' }),
        seconds: Math.round((100 * this.state.tick) / TICKS_PER_SECOND) / 100,
        hash: hashState(this.state),
      }
    );
  }
}
