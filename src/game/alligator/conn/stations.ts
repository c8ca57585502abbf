// Where the player stands, and where he looks. None of it is part of the rules.
import type { Point } from '../../core/geometry';
import { clamp, turnBetween } from '../../core/maths';
import type { Control } from '../controls';

/** In the order of Change View. */
const ABOARD = ['tower', 'captain', 'chart', 'compass', 'outside'] as const;
export type Station = (typeof ABOARD)[number] | 'diver' | 'tow' | 'target';

/** What is shown for a while and then gives way, in real seconds. */
const CUTS = {
  tow: { station: 'tow', seconds: 10 },
  target: { station: 'target', seconds: 8 },
  mine: { station: 'target', seconds: 3.5 },
  diverLost: { station: 'diver', seconds: 4 },
} as const;
const ZOOM_STEPS: Partial<Record<Station, number>> = { tower: 2, chart: 3, outside: 2 };
const SPYGLASS = 4;
const LOOK = { degreesASecond: 70, degreesPerWindow: 55, mostPitch: 35 };

export interface Look {
  /** To the right of the heading. */
  degrees: number;
  pitch: number;
  /** 0 is the naked eye, or the whole plan on the chart. */
  zoomStep: number;
  /** How far the chart has been dragged, in pixels. */
  pan: Point;
}

const straightAhead = (): Look => ({ degrees: 0, pitch: 0, zoomStep: 0, pan: { x: 0, y: 0 } });

export class Stations {
  look = straightAhead();
  showsCollision = false;
  readonly #hasWorld: () => boolean;
  #chosen: Station = 'tower';
  #beforeChart: Station = 'tower';
  #beforeDive: Station | null = null;
  #cut: { station: Station; seconds: number; shownSeconds: number } | null = null;

  constructor(hasWorld: () => boolean) {
    this.#hasWorld = hasWorld;
  }

  get current(): Station {
    if (this.#hasWorld()) {
      return this.#cut?.station ?? this.#chosen;
    }
    return this.#chosen === 'compass' ? 'compass' : 'chart';
  }

  /** How far the tow or the sight of a blast has run, from 0 to 1. */
  get cutShare(): number {
    return this.#cut ? this.#cut.shownSeconds / this.#cut.seconds : 1;
  }

  get hasSpyglass(): boolean {
    return this.current in ZOOM_STEPS;
  }

  get magnification(): number {
    return this.look.zoomStep > 0 && this.current !== 'chart' ? SPYGLASS : 1;
  }

  goTo(station: Station): void {
    this.#cut = null;
    this.#chosen = station;
    this.look = straightAhead();
  }

  /** As `goTo`, but a cut runs to its end first. */
  settleAt(station: Station): void {
    const cut = this.#cut;
    this.goTo(station);
    this.#cut = cut;
  }

  cutTo(to: keyof typeof CUTS): void {
    if (this.#hasWorld()) {
      this.#cut = { ...CUTS[to], shownSeconds: 0 };
      this.look = straightAhead();
    }
  }

  endCut(): void {
    if (this.#cut) {
      this.goTo(this.#chosen);
    }
  }

  /** The view goes out with the diver, and comes back to where it was. */
  followDiver(isOut: boolean): void {
    const before = this.#beforeDive;
    if (isOut && !before) {
      this.#beforeDive = this.#chosen;
      this.goTo('diver');
    } else if (!isOut && before) {
      this.#beforeDive = null;
      this.#beforeChart = before;
      if (this.#chosen === 'diver') {
        this.goTo(before);
      }
    }
  }

  press(control: Control): void {
    const { current, look } = this;
    if (control === 'changeView') {
      this.goTo(this.#cut ? this.#chosen : this.#following);
    } else if (control === 'chart' && current === 'chart') {
      this.goTo(this.#beforeChart);
    } else if (control === 'chart') {
      this.#beforeChart = this.#chosen;
      this.goTo('chart');
    } else if (control === 'spyglass') {
      look.zoomStep = (look.zoomStep + 1) % (ZOOM_STEPS[current] ?? 1);
      look.pan = { x: 0, y: 0 };
    } else if (control === 'lookAhead') {
      this.look = { ...straightAhead(), zoomStep: look.zoomStep };
    } else if (control === 'collision') {
      this.showsCollision = !this.showsCollision;
    }
  }

  get #following(): Station {
    if (!this.#hasWorld()) {
      return this.current === 'chart' ? 'compass' : 'chart';
    }
    const round: readonly Station[] = this.#beforeDive ? [...ABOARD, 'diver'] : ABOARD;
    return round[(round.indexOf(this.#chosen) + 1) % round.length];
  }

  /** `turn` is from -1 to 1. */
  pass(seconds: number, turn: number): void {
    this.#turnHead(turn * LOOK.degreesASecond * seconds, 0);
    if (this.#cut) {
      this.#cut.shownSeconds += seconds;
    }
    if (this.cutShare >= 1) {
      this.endCut();
    }
  }

  drag({ x, y }: Point, windowHeight: number): void {
    const { pan } = this.look;
    const degreesPerPixel = LOOK.degreesPerWindow / windowHeight;
    if (this.current === 'chart') {
      this.look.pan = { x: pan.x + x, y: pan.y + y };
    } else {
      this.#turnHead(-x * degreesPerPixel, y * degreesPerPixel);
    }
  }

  #turnHead(right: number, up: number): void {
    const { look, magnification } = this;
    look.degrees = turnBetween(0, look.degrees + right / magnification);
    look.pitch = clamp(look.pitch + up / magnification, -LOOK.mostPitch, LOOK.mostPitch);
  }
}
