import type { RaidId } from '../../missions';
import type { Control } from '../controls';
import type { Readings } from '../sim/readings';
import { type Advice, routineAdvice, urgentAdvice, WAIT } from './advice';
import type { Station } from './stations';

export interface Situation {
  readings: Readings;
  station: Station;
  compression: number;
  pressed: readonly string[];
  emergency: Advice | null;
}

interface Lesson extends Advice {
  isLearned: (situation: Situation) => boolean;
}

const byPressing =
  (...controls: Control[]): Lesson['isLearned'] =>
  ({ pressed }) =>
    controls.some((control) => pressed.includes(control));

const HELMSMAN: Lesson = {
  control: 'helmsman',
  hint: 'voyage:hint.helmsman',
  isLearned: ({ readings }) => readings.helmsman.isOn,
};

const LESSONS: Partial<Record<RaidId, readonly Lesson[]>> = {
  'training-diver': [
    {
      control: 'steady',
      hint: 'voyage:hint.stroke',
      isLearned: ({ readings }) => readings.stroke !== 'rest',
    },
    {
      control: 'rudderRight',
      hint: 'voyage:hint.rudder',
      isLearned: ({ readings }) => readings.rudder !== 0,
    },
    {
      control: 'changeView',
      hint: 'voyage:hint.view',
      isLearned: byPressing('changeView', 'chart'),
    },
    {
      control: 'shallow',
      hint: 'voyage:hint.dive',
      isLearned: ({ readings }) => readings.depth !== 'surface',
    },
    HELMSMAN,
  ],
  'training-manhole': [
    HELMSMAN,
    { control: 'spyglass', hint: 'voyage:hint.look', isLearned: byPressing('spyglass') },
    {
      control: 'changeView',
      hint: 'voyage:hint.chart',
      isLearned: ({ station }) => station === 'chart',
    },
    { control: 'bearing', hint: 'voyage:hint.bearing', isLearned: byPressing('bearing') },
  ],
};

/** In real time. After the first a lesson gives way, learned or not; the second is a breath before the next. */
const SECONDS = { lesson: 25, gap: 1 };

/** Until time runs this fast, a passage is long enough to grow dull. */
const CRUISING = 16;

/** Teaches the trainings by doing, one hint at a time. Elsewhere it speaks at the start, in danger and at the target. */
export class Coach {
  readonly #lessons: Lesson[];
  readonly #isTraining: boolean;
  /** The routine advice that has been taken once, and from then on only glows. */
  readonly #taken = new Set<string>();
  #shownSeconds = 0;

  constructor(mission: RaidId, isFresh: boolean) {
    this.#isTraining = mission in LESSONS;
    this.#lessons = isFresh ? [...(LESSONS[mission] ?? [])] : [];
  }

  advise(situation: Situation, seconds: number): Advice {
    const { readings, station, compression } = situation;
    if (station === 'tow' || station === 'target') {
      return station === 'tow' ? { control: 'changeView', hint: 'voyage:hint.tow' } : WAIT;
    }
    const urgent = situation.emergency ?? urgentAdvice(readings);
    // Whoever is at the target, or has found the clock, is past the lessons.
    if (urgent || compression > 1) {
      this.#lessons.length = 0;
    }
    const advice = this.#teach(situation, seconds) ?? urgent ?? this.#routine(situation);
    return advice.control === 'timeFaster' && compression >= CRUISING ? WAIT : advice;
  }

  #teach(situation: Situation, seconds: number): Advice | null {
    const lesson = this.#lessons.at(0);
    if (!lesson) {
      return null;
    }
    this.#shownSeconds += seconds;
    if (lesson.isLearned(situation) || this.#shownSeconds > SECONDS.lesson) {
      this.#lessons.shift();
      this.#shownSeconds = -SECONDS.gap;
    }
    return this.#shownSeconds < 0 ? WAIT : lesson;
  }

  #routine({ readings, pressed, compression }: Situation): Advice {
    const { control, hint } = routineAdvice(readings);
    for (const taken of compression > 1 ? [...pressed, 'timeFaster'] : pressed) {
      this.#taken.add(taken);
    }
    const isKnown = !this.#isTraining && control !== null && this.#taken.has(control);
    return { control, hint: isKnown ? null : hint };
  }
}
