import type { Point } from '../../core/geometry';
import { InputError } from '../../core/inputError';
import { wrapDegrees } from '../../core/maths';
import { type Chart, isLand, isOnChart, tileCentre } from '../sim/chart';
import type { Wording } from '../sim/level';
import { unwrap } from './quotedText';
import type { Block, Property, Tile } from './syntax';
import type { Position } from './tokens';

const COMPASS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
] as const;

export type Ground = 'water' | 'land' | 'any';

/** Reads one block's properties as typed values, and says where and why when it cannot. */
export class Properties {
  readonly #block: Block;

  constructor(block: Block, known: readonly string[]) {
    this.#block = block;
    block.properties.forEach(({ name, at }, index) => {
      if (!known.includes(name)) {
        throw new InputError(
          'unknownProperty',
          { name, block: block.name, choices: known.join(', ') },
          at,
        );
      }
      if (block.properties.findIndex((other) => other.name === name) < index) {
        throw new InputError('repeated', { name }, at);
      }
    });
  }

  has(name: string): boolean {
    return this.#block.properties.some((property) => property.name === name);
  }

  #get(name: string): Property {
    const property = this.#block.properties.find((each) => each.name === name);
    if (!property) {
      throw new InputError('missing', { name, block: this.#block.name }, this.#block.at);
    }
    return property;
  }

  placeOf(name: string): Position {
    return this.#get(name).valueAt;
  }

  text(name: string): string {
    const { value, valueAt } = this.#get(name);
    if (value.kind !== 'text') {
      throw new InputError('needsText', { name }, valueAt);
    }
    return value.text;
  }

  prose(name: string): string {
    return unwrap(this.text(name));
  }

  wording(name: string): Wording | null {
    if (!this.has(name)) {
      return null;
    }
    const { value } = this.#get(name);
    return value.kind === 'key' ? { key: value.key } : { text: this.prose(name) };
  }

  wholeNumber(name: string, range: { least: number; most: number }, fallback: number): number {
    const number = this.number(name, range, fallback);
    if (!Number.isInteger(number)) {
      throw new InputError('needsWholeNumber', { name, ...range }, this.placeOf(name));
    }
    return number;
  }

  number<Fallback>(
    name: string,
    range: { least: number; most: number },
    fallback: Fallback,
  ): number | Fallback {
    if (!this.has(name)) {
      return fallback;
    }
    const { value, valueAt } = this.#get(name);
    if (value.kind !== 'number' || value.number < range.least || value.number > range.most) {
      throw new InputError('needsNumber', { name, ...range }, valueAt);
    }
    return value.number;
  }

  choices<Choice extends string>(name: string, choices: readonly Choice[]): Choice[] {
    const { value } = this.#get(name);
    if (value.kind !== 'words') {
      throw this.#unknownChoice(name, choices);
    }
    return value.words.map((word) => {
      const choice = choices.find((each) => each === word);
      if (!choice) {
        throw this.#unknownChoice(name, choices);
      }
      return choice;
    });
  }

  choice<Choice extends string>(
    name: string,
    choices: readonly Choice[],
    fallback?: Choice,
  ): Choice {
    if (fallback && !this.has(name)) {
      return fallback;
    }
    const [choice, ...others] = this.choices(name, choices);
    if (others.length > 0) {
      throw this.#unknownChoice(name, choices);
    }
    return choice;
  }

  #unknownChoice(name: string, choices: readonly string[]): InputError {
    return new InputError(
      'unknownChoice',
      { name, choices: choices.join(', ') },
      this.#get(name).valueAt,
    );
  }

  /** Degrees clockwise from north, written as a number or a point of the compass. */
  direction(name: string): number {
    if (this.has(name) && this.#get(name).value.kind === 'number') {
      return wrapDegrees(this.number(name, { least: -360, most: 360 }, 0));
    }
    return COMPASS.indexOf(this.choice(name, COMPASS, 'north')) * 45;
  }

  point(name: string, chart: Chart, ground: Ground): Point {
    return this.#points(name, 1, chart, ground)[0];
  }

  line(name: string, chart: Chart): Point[] {
    return this.#points(name, 2, chart, 'any');
  }

  #points(name: string, count: 1 | 2, chart: Chart, ground: Ground): Point[] {
    const { value, valueAt } = this.#get(name);
    if (value.kind !== 'tiles' || value.tiles.length !== count) {
      throw new InputError(count === 1 ? 'needsLocation' : 'needsLine', { name }, valueAt);
    }
    return value.tiles.map(({ column, row }: Tile) => {
      const point = tileCentre(column, row);
      const values = {
        block: this.#block.name,
        column,
        row,
        width: chart.width,
        height: chart.height,
      };
      if (!isOnChart(chart, point)) {
        throw new InputError('offMap', values, valueAt);
      }
      if (ground !== 'any' && isLand(chart, point) !== (ground === 'land')) {
        throw new InputError(ground === 'land' ? 'onWater' : 'onLand', values, valueAt);
      }
      return point;
    });
  }
}
