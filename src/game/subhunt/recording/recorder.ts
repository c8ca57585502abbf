import type { Pose } from '../../core/geometry';
import { packLevel } from '../levels/packedLevel';
import type { Run } from '../run';
import { type Commands, NO_COMMANDS } from '../sim/commands';
import { RULES_VERSION } from '../sim/step';
import { ticksIn } from '../sim/time';
import type { VesselClass } from '../sim/vessels';
import { type Recording, RECORDING_FORMAT, RECORDING_VERSION } from './format';

/** The track has a sample a second; a larger fleet gets fewer, to keep the file within its limit. */
const SHIPS_AT_FULL_RATE = 20;

function markOf(body: Pose & { id: number }): [number, number, number, number] {
  return [body.id, Math.round(body.x), Math.round(body.y), Math.round(body.heading)];
}

export class Recorder {
  readonly #run: Run;
  readonly #classes = new Map<number, VesselClass>();
  readonly #sampleTicks: number;
  readonly #commands: Recording['commands'] = [];
  readonly #track: Recording['track'] = [];

  constructor(run: Run) {
    this.#run = run;
    const { ships, reinforcements } = run.state;
    const most = reinforcements.reduce((sum, { left }) => sum + left, ships.length);
    this.#sampleTicks = ticksIn(Math.ceil(most / SHIPS_AT_FULL_RATE));
    this.#sample();
  }

  /** Call it after each tick, with that tick's commands. */
  note(commands: Commands): void {
    const { tick, ending } = this.#run.state;
    const held = this.#commands.at(-1) ?? NO_COMMANDS;
    const hasMoved =
      commands.rudder !== held.rudder ||
      commands.planes !== held.planes ||
      commands.periscope !== held.periscope;
    if (hasMoved || commands.orders.length > 0) {
      this.#commands.push({ tick, ...commands, orders: [...commands.orders] });
    }
    if (tick % this.#sampleTicks === 0 || ending) {
      this.#sample();
    }
  }

  #sample(): void {
    const { tick, boat, ships, shots } = this.#run.state;
    for (const { id, vessel } of ships) {
      this.#classes.set(id, vessel);
    }
    this.#track.push({
      tick,
      boat: [
        Math.round(boat.x),
        Math.round(boat.y),
        Math.round(boat.heading),
        Math.round(boat.depth),
      ],
      ships: ships.map(markOf),
      shots: shots.map(markOf),
    });
  }

  finish(): Recording {
    const { mission, difficulty, seed, source } = this.#run.setup;
    return {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      game: 'subhunt',
      rules: RULES_VERSION,
      mission,
      difficulty,
      seed,
      level: packLevel(source),
      ticks: this.#run.state.tick,
      commands: this.#commands,
      vessels: [...this.#classes].map(([id, vessel]) => ({ id, class: vessel })),
      track: this.#track,
      result: this.#run.result(),
    };
  }
}
