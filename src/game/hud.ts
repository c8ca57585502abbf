import type { HudLine, HudMessage } from './store';

/** How long a line stays, from the slowest scroll to the fastest. */
const STAY_SECONDS = [16, 11, 7, 4.5, 2.5];
const DEFAULT_SPEED = 2;
const MOST_LINES = 5;
const GLANCE_SECONDS = 0.5;

const topicOf = (message: HudMessage): string =>
  message.topic ?? `${message.key} ${JSON.stringify(message.values)}`;

interface Entry {
  line: HudLine;
  age: number;
}

/** Routine gives way before news does, but not before it could be read. */
function leastMissed(entries: readonly Entry[]): number {
  const places = [
    entries.findIndex(({ line, age }) => line.tone === 'plain' && age >= GLANCE_SECONDS),
    entries.findIndex(({ line, age }) => line.tone !== 'danger' && age >= GLANCE_SECONDS),
    entries.findIndex(({ line }) => line.tone === 'plain'),
  ];
  return places.find((place) => place >= 0) ?? 0;
}

/** The HUD's text: new lines come in at the bottom and old ones scroll away. It runs on game time. */
export class Hud {
  #entries: Entry[] = [];
  #speed = DEFAULT_SPEED;
  #nextId = 1;

  get lines(): HudLine[] {
    return this.#entries.map(({ line }) => line);
  }

  say(message: HudMessage): void {
    const others = this.#entries.filter(({ line }) => topicOf(line) !== topicOf(message));
    if (others.length === MOST_LINES) {
      others.splice(leastMissed(others), 1);
    }
    this.#entries = [...others, { line: { ...message, id: this.#nextId++ }, age: 0 }];
  }

  advance(seconds: number): void {
    for (const entry of this.#entries) {
      entry.age += seconds;
    }
    this.#entries = this.#entries.filter(({ age }) => age < STAY_SECONDS[this.#speed]);
  }

  /** One step faster with 1, or slower with -1. */
  changeSpeed(steps: number): void {
    this.#speed = Math.min(STAY_SECONDS.length - 1, Math.max(0, this.#speed + steps));
    this.say({
      key: 'textSpeed',
      values: { speed: this.#speed + 1, most: STAY_SECONDS.length },
      tone: 'plain',
      topic: 'textSpeed',
    });
  }

  flush(): void {
    this.#entries = [];
  }
}
