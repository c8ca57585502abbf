import type { Hint } from '../store';
import type { GameEvent } from './sim/events';
import type { Readings } from './sim/readings';
import { ticksIn } from './sim/time';
import type { InstrumentName } from './view/panel/layout';

interface Lesson {
  key: Hint['key'];
  /** The instrument to light, if it is about one. */
  instrument: InstrumentName | null;
  isLearned: (event: GameEvent) => boolean;
  /** After this long it gives way, learned or not. */
  mostSeconds: number;
}

const LESSONS: readonly Lesson[] = [
  {
    key: 'hint.fire',
    instrument: 'launcher',
    isLearned: ({ type }) => type === 'launched',
    mostSeconds: 60,
  },
  {
    key: 'hint.sonar',
    instrument: 'sonar',
    isLearned: ({ type }) => type === 'vesselHit' || type === 'missed',
    mostSeconds: 15,
  },
  {
    key: 'hint.lead',
    instrument: null,
    isLearned: (event) => event.type === 'vesselHit' && event.isFatal,
    mostSeconds: 45,
  },
  {
    key: 'hint.throttle',
    instrument: 'throttle',
    isLearned: ({ type }) => type === 'throttle',
    mostSeconds: 20,
  },
  { key: 'hint.scan', instrument: 'scan', isLearned: () => false, mostSeconds: 12 },
  {
    key: 'hint.homing',
    instrument: 'launcher',
    isLearned: ({ type }) => type === 'locked',
    mostSeconds: 25,
  },
  {
    key: 'hint.dive',
    instrument: 'planes',
    isLearned: ({ type }) => type === 'atPeriscopeDepth',
    mostSeconds: 18,
  },
];

/** A breath between two hints, so that the new one is noticed. */
const GAP_TICKS = ticksIn(1.5);

/** Teaches the first mission by doing, one hint at a time. */
export class Coach {
  #index = 0;
  #shownTicks = 0;

  get lesson(): Pick<Lesson, 'key' | 'instrument'> | null {
    return this.#shownTicks >= 0 ? (LESSONS.at(this.#index) ?? null) : null;
  }

  /** Call it once a tick. */
  follow(events: readonly GameEvent[], { exposure }: Pick<Readings, 'exposure'>): void {
    const lesson = LESSONS.at(this.#index);
    // Under fire nobody reads, so a hint's time stands still.
    if (exposure !== 'spotted' || this.#shownTicks < 0) {
      this.#shownTicks++;
    }
    if (
      lesson &&
      (events.some(lesson.isLearned) || this.#shownTicks > ticksIn(lesson.mostSeconds))
    ) {
      this.#index++;
      this.#shownTicks = -GAP_TICKS;
    }
  }
}
