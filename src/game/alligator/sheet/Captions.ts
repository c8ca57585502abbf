import { type Box, overlaps, type Point } from '../../core/geometry';
import { holds, squareRound } from './boxes';
import { type Context, letter, type Lettering, RADIANS_PER_DEGREE, widthOf } from './pen';

/** Where there is not room for every name, the earlier kinds have it. */
const RANKS = ['goal', 'thing', 'place', 'remark'] as const;

export interface Caption extends Lettering {
  rank?: (typeof RANKS)[number];
}

/** Finds room for names, so that none is lettered over another or over a symbol. */
export class Captions {
  readonly #taken: Box[] = [];
  readonly #wishes: { text: string; middles: readonly Point[]; caption: Caption }[] = [];
  readonly #context: Context;
  readonly #field: Box;

  constructor(context: Context, field: Box) {
    this.#context = context;
    this.#field = field;
  }

  isOnField(point: Point): boolean {
    return holds(this.#field, squareRound(point, 0));
  }

  reserve(box: Box): void {
    this.#taken.push(box);
  }

  reserveRound(centre: Point, radius: number): void {
    this.reserve(squareRound(centre, radius));
  }

  /** Asks for a name at the first of these middles that is free. If none is, it is left out. */
  place(text: string, middles: readonly Point[], caption: Caption): void {
    this.#wishes.push({ text, middles, caption });
  }

  /** Letters all that was asked for, once every symbol has its room. */
  letterAll(): void {
    for (const rank of RANKS) {
      for (const { text, middles, caption } of this.#wishes) {
        if ((caption.rank ?? 'thing') === rank) {
          this.#letterOne(text, middles, caption);
        }
      }
    }
  }

  #letterOne(text: string, middles: readonly Point[], lettering: Lettering): void {
    const length = widthOf(this.#context, text, lettering);
    const slant = (lettering.slant ?? 0) * RADIANS_PER_DEGREE;
    // A slanted name is a row of squares, so that it does not claim the corners of its box.
    const count = Math.ceil(length / lettering.size);
    const boxesAt = ({ x, y }: Point): Box[] =>
      Array.from({ length: count }, (_, index) => {
        const along = ((index + 0.5) / count - 0.5) * length;
        return {
          x: x + along * Math.cos(slant) - lettering.size / 2,
          y: y + along * Math.sin(slant) - lettering.size / 2,
          width: lettering.size,
          height: lettering.size,
        };
      });
    const isFree = (box: Box): boolean =>
      holds(this.#field, box) && !this.#taken.some((other) => overlaps(box, other));
    const middle = middles.find((each) => boxesAt(each).every(isFree));
    if (middle) {
      this.#taken.push(...boxesAt(middle));
      letter(this.#context, text, middle, { ...lettering, hasHalo: true });
    }
  }

  /** Asks for a name beside a symbol of this radius, on whichever side has room. */
  beside(text: string, { x, y }: Point, radius: number, lettering: Caption): void {
    const across = radius + 3 + widthOf(this.#context, text, lettering) / 2;
    const down = radius + 2 + lettering.size / 2;
    const sides = [
      [across, 0],
      [-across, 0],
      [0, down],
      [0, -down],
      [across, down],
      [-across, down],
      [across, -down],
      [-across, -down],
    ];
    const middles = sides.map(([right, below]) => ({ x: x + right, y: y + below }));
    this.place(text, middles, lettering);
  }
}
