import type { Chart } from '../sim/chart';
import { type Commands, NO_COMMANDS, type Order, toAxis } from '../sim/commands';
import type { Readings } from '../sim/readings';
import { decide, type Intent, torpedoRange } from './captain';
import { ChartRoom } from './chartRoom';
import { aim, layDecoy } from './gunner';
import { Memory } from './memory';
import { sail } from './navigator';
import { Search } from './search';

/** It looks at the instruments on one tick in this many, and holds the controls in between. */
const GLANCE_TICKS = 3;

/** It leaves the diesel alone for this long after switching it, as nobody flicks it on and off. */
const DIESEL_PATIENCE_SECONDS = 6;

/** Plays as a player does: it reads the instruments and gives commands, and has no other access. */
export class Autopilot {
  readonly #chartRoom: ChartRoom;
  readonly #search = new Search();
  readonly #memory = new Memory();
  #ticks = 0;
  #held: Commands = NO_COMMANDS;
  #isDiving = false;
  #dieselSwitchedAt = -Infinity;
  #torpedoMetres = Infinity;

  /** `chart` is the scan's, false land and all. */
  constructor(chart: Chart) {
    this.#chartRoom = new ChartRoom(chart);
  }

  /** Call it once a tick. */
  command(read: () => Readings): Commands {
    if (this.#ticks++ % GLANCE_TICKS !== 0) {
      return this.#held;
    }
    const commands = this.#respondTo(read());
    this.#held = { ...commands, orders: [] };
    return commands;
  }

  #respondTo(readings: Readings): Commands {
    this.#memory.observe(readings);
    this.#chartRoom.correct(readings);
    const { waters } = this.#chartRoom;
    if (readings.missile?.isWatched) {
      return { ...NO_COMMANDS, orders: ['camera'] };
    }
    const torpedoMetres = torpedoRange(readings);
    const isTorpedoClosing = torpedoMetres < this.#torpedoMetres && this.#torpedoMetres < Infinity;
    this.#torpedoMetres = torpedoMetres;

    const intent = decide(
      waters,
      readings,
      { memory: this.#memory, search: this.#search },
      isTorpedoClosing,
    );
    const helm = sail(waters, readings, intent);
    const gunner = intent.wantsDecoy
      ? layDecoy(readings, this.#memory)
      : aim(readings, this.#memory, intent.quarry);
    return {
      rudder: toAxis(helm.rudder),
      planes: 0,
      periscope: toAxis(gunner.periscope),
      orders: [...this.#runBoat(readings, intent), ...helm.orders, ...gunner.orders],
    };
  }

  #runBoat(readings: Readings, { wantsDepth, wantsDiesel }: Intent): Order[] {
    if (wantsDepth !== this.#isDiving) {
      this.#isDiving = wantsDepth;
      return [wantsDepth ? 'dive' : 'periscopeDepth'];
    }
    const canSwitch =
      !wantsDepth &&
      readings.isAtPeriscopeDepth &&
      readings.damage.secondsToRepair.diesel === 0 &&
      readings.elapsedSeconds > this.#dieselSwitchedAt + DIESEL_PATIENCE_SECONDS;
    if (canSwitch && wantsDiesel !== readings.isDieselRunning) {
      this.#dieselSwitchedAt = readings.elapsedSeconds;
      return ['diesel'];
    }
    return [];
  }
}
