/** What the devices did in one tick. */
export interface Input {
  /** In the order of pressing. */
  pressed: readonly string[];
  /** Includes a tap that began and ended within the tick. */
  held: ReadonlySet<string>;
}

/** Which controls are down, whatever holds them. A source is one key or one finger. */
export class ControlState {
  readonly #heldBy = new Map<string, string>();
  #pressed: string[] = [];

  press(source: string, control: string): void {
    this.#heldBy.set(source, control);
    this.#pressed.push(control);
  }

  /** Presses and lets go at once. */
  tap(control: string): void {
    this.#pressed.push(control);
  }

  release(source: string): void {
    this.#heldBy.delete(source);
  }

  releaseAll(): void {
    this.#heldBy.clear();
  }

  take(): Input {
    const pressed = this.#pressed;
    this.#pressed = [];
    return { pressed, held: new Set([...this.#heldBy.values(), ...pressed]) };
  }
}
