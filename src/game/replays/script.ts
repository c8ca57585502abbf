/** A recording's commands, tick by tick. Axes stay where they were put; an order is given once. */
export class Script<Commands extends { orders: readonly string[] }> {
  readonly #changes: Map<number, Commands>;
  readonly #lastTick: number;
  #held: Commands;

  constructor(changes: readonly (Commands & { tick: number })[], idle: Commands, lastTick: number) {
    this.#changes = new Map(changes.map((change) => [change.tick, change]));
    this.#held = idle;
    this.#lastTick = lastTick;
  }

  /** Ask for every tick, in order. */
  after(tick: number): Commands {
    this.#held = this.#changes.get(tick + 1) ?? { ...this.#held, orders: [] };
    return this.#held;
  }

  goesOn({ tick, ending }: { tick: number; ending: object | null }): boolean {
    return tick < this.#lastTick && !ending;
  }
}
