/** Sticks, a steering mouse and a thumb, each from -1 to 1. */
export interface Axes {
  rudder: number;
  planes: number;
  periscope: number;
  /** Where a lever stands, from full astern to flank; absent while nothing holds it. */
  throttle?: number;
}

export const CENTRED: Axes = { rudder: 0, planes: 0, periscope: 0 };

/** What the devices did in one tick. */
export interface Input {
  /** In the order of pressing. */
  pressed: readonly string[];
  /** Includes a tap that began and ended within the tick. */
  held: ReadonlySet<string>;
  axes: Axes;
}

/** Which controls are down, whatever holds them. A source is one key or one finger. */
export class ControlState {
  readonly #heldBy = new Map<string, string>();
  readonly #leanedBy = new Map<string, Partial<Axes>>();
  #pressed: string[] = [];

  press(source: string, control: string): void {
    this.#heldBy.set(source, control);
    this.#pressed.push(control);
  }

  /** Presses and lets go at once. */
  tap(control: string): void {
    this.#pressed.push(control);
  }

  lean(source: string, axes: Partial<Axes>): void {
    this.#leanedBy.set(source, axes);
  }

  release(source: string): void {
    this.#heldBy.delete(source);
  }

  releaseAll(): void {
    this.#heldBy.clear();
    this.#leanedBy.clear();
  }

  get isIdle(): boolean {
    const isLeaning = [...this.#leanedBy.values()].some(
      ({ rudder, planes, periscope }) => rudder || planes || periscope,
    );
    return !isLeaning && this.#heldBy.size === 0 && this.#pressed.length === 0;
  }

  take(): Input {
    const pressed = this.#pressed;
    this.#pressed = [];
    const axes: Axes = { ...CENTRED };
    for (const { rudder = 0, planes = 0, periscope = 0, throttle } of this.#leanedBy.values()) {
      axes.rudder += rudder;
      axes.planes += planes;
      axes.periscope += periscope;
      axes.throttle ??= throttle;
    }
    return { pressed, held: new Set([...this.#heldBy.values(), ...pressed]), axes };
  }
}
