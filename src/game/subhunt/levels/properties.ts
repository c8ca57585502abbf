import type { Point } from '../../core/geometry';
import { type Advice, InputError } from '../../core/inputError';
import { clamp, wrapDegrees } from '../../core/maths';
import { type Chart, isLand, isOnChart, tileCentre } from '../sim/chart';
import type { Wording } from '../sim/level';
import { nearestTile } from './places';
import { unwrap } from './quotedText';
import { suggest, oneOf } from './spelling';
import type { Block, Property, Tile } from './syntax';
import type { Position } from './tokens';
import type { Amount, Choice, Term } from './vocabulary';

export const COMPASS = [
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

  constructor(block: Block, terms: Record<string, Term>) {
    const known = Object.keys(terms);
    this.#block = block;
    block.properties.forEach(({ name, at }, index) => {
      if (!known.includes(name)) {
        throw new InputError(
          'unknownProperty',
          { found: name, block: block.name },
          at,
          suggest(name, known),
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

  wording(name: string): Wording {
    const { value } = this.#get(name);
    return value.kind === 'key' ? { key: value.key } : { text: this.prose(name) };
  }

  number<Usual extends number | null>(name: string, amount: Amount<Usual>): number | Usual {
    if (!this.has(name)) {
      return amount.usual;
    }
    const range = { least: amount.least, most: amount.most };
    const number = this.#within(name, range);
    if (amount.isWhole && !Number.isInteger(number)) {
      throw new InputError('needsWholeNumber', { name, ...range }, this.placeOf(name));
    }
    return number;
  }

  #within(name: string, range: { least: number; most: number }): number {
    const { value, valueAt } = this.#get(name);
    if (value.kind !== 'number' || value.number < range.least || value.number > range.most) {
      const advice: Advice | null = value.kind === 'numbers' ? { kind: 'decimalPoint' } : null;
      throw new InputError('needsNumber', { name, ...range }, valueAt, advice);
    }
    return value.number;
  }

  choices<Word extends string>(name: string, choices: readonly Word[]): Word[] {
    const { value, valueAt } = this.#get(name);
    if (value.kind !== 'words') {
      const advice = value.kind === 'text' ? suggest(value.text, choices) : oneOf(choices);
      throw new InputError('needsWord', { name }, valueAt, advice);
    }
    return value.words.map(({ word, at }) => {
      const choice = choices.find((each) => each === word);
      if (!choice) {
        const problem = name === 'class' ? 'unknownClass' : 'unknownChoice';
        throw new InputError(problem, { name, found: word }, at, suggest(word, choices));
      }
      return choice;
    });
  }

  choice<Word extends string>(name: string, { words, usual }: Omit<Choice<Word>, 'kind'>): Word {
    if (usual && !this.has(name)) {
      return usual;
    }
    const [choice, ...others] = this.choices(name, words);
    if (others.length > 0) {
      throw new InputError('needsOneWord', { name }, this.placeOf(name));
    }
    return choice;
  }

  /** Degrees clockwise from north, written as a number or a point of the compass. */
  direction(name: string): number {
    if (this.has(name) && this.#get(name).value.kind === 'number') {
      return wrapDegrees(this.#within(name, { least: -360, most: 360 }));
    }
    return COMPASS.indexOf(this.choice(name, { words: COMPASS, usual: 'north' })) * 45;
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
    return value.tiles.map((tile) => this.#place(tile, valueAt, chart, ground));
  }

  #place(tile: Tile, at: Position, chart: Chart, ground: Ground): Point {
    const { width, height, elevation } = chart;
    const point = tileCentre(tile.column, tile.row);
    const values = { block: this.#block.name, ...tile, width, height };
    if (!isOnChart(chart, point)) {
      throw new InputError('offMap', values, at, {
        kind: 'nearestOnMap',
        values: { column: clamp(tile.column, 0, width - 1), row: clamp(tile.row, 0, height - 1) },
      });
    }
    const needsLand = ground === 'land';
    if (ground !== 'any' && isLand(chart, point) !== needsLand) {
      const nearest = nearestTile(chart, tile, (each) => elevation[each] >= 0 === needsLand);
      const kind = needsLand ? 'nearestLand' : 'nearestWater';
      throw new InputError(
        needsLand ? 'onWater' : 'onLand',
        values,
        at,
        nearest && { kind, values: { ...nearest } },
      );
    }
    return point;
  }
}
