// Small seeded damage to bytes, to text and to JSON.
import { between, pick, type Random } from '../../src/game/core/random';

const ODD_BYTES = [0, 1, 2, 0x7f, 0x80, 0xc0, 0xc1, 0xfe, 0xff];
const ODD_NUMBERS = [0, -1, 0.5, 1, 7, 64, 501, 2049, 65_536, -1e6, 2 ** 31, 1e15, 1e308, 1e-308];
const ODD_VALUES = [null, true, '', 'constructor', '__proto__', '<b>{{x}}</b>', [], [[]], {}];
const ODD_WORDS = [...'{}=;(),"@\n\0'.split(''), '/*', '*/', '//', ' to ', 'constructor', '𝔸'];

function below(random: Random, count: number): number {
  return Math.floor(between(random, 0, count));
}

/** Mostly once, as an input with one fault gets furthest. */
function fewTimes<T>(random: Random, start: T, change: (value: T) => T): T {
  let value = start;
  for (let left = pick(random, [1, 1, 1, 2, 3, 6]); left > 0; left--) {
    value = change(value);
  }
  return value;
}

export function mutateBytes(random: Random, sample: Uint8Array): Uint8Array {
  return fewTimes(random, sample, (bytes) => {
    // Half of the changes go to the header.
    const at = below(random, pick(random, [bytes.length, Math.min(bytes.length, 80)]));
    const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
    const parts = pick(random, [
      [head, Uint8Array.of(pick(random, ODD_BYTES)), tail.subarray(1)],
      [head, Uint8Array.of(below(random, 256)), tail.subarray(1)],
      [head, Uint8Array.of(below(random, 17)), tail.subarray(1)],
      [head, tail.subarray(below(random, 40))],
      [head, tail.subarray(0, below(random, 400)), tail],
      [head],
    ]);
    return Buffer.concat(parts);
  });
}

export function mutateText(random: Random, sample: string): string {
  const words = sample.split(/(?=[^\w.@-])|(?<=[^\w.@-])/);
  const change = (parts: string[]): string[] => {
    const at = below(random, parts.length);
    const part = parts.at(at) ?? '';
    const isNumber = (word: string): boolean => /^-?\d/.test(word);
    const alike = words.filter((word) => /\w/.test(word) && isNumber(word) === isNumber(part));
    const number = pick(random, ODD_NUMBERS).toLocaleString('en', { useGrouping: false });
    const stretch = words.slice(at, at + below(random, 60)).join('');
    const insert = pick(random, [
      '',
      pick(random, ODD_WORDS),
      pick(random, alike),
      pick(random, alike),
      number,
      stretch.repeat(pick(random, [1, 2, 600])) + part,
    ]);
    return parts.toSpliced(at, 1, insert);
  };
  return fewTimes(random, words, change).join('');
}

function changeValue(random: Random, value: unknown, words: readonly string[]): unknown {
  const fitting: unknown[] = [];
  if (typeof value === 'number') {
    fitting.push(pick(random, ODD_NUMBERS), pick(random, ODD_NUMBERS), -value, value + 1);
  } else if (typeof value === 'string') {
    fitting.push(
      pick(random, words),
      pick(random, words),
      mutateText(random, value.slice(0, 9000)),
    );
  } else if (Array.isArray(value)) {
    const items: unknown[] = value;
    fitting.push([], items.slice(1), items.toReversed(), [...items, ...items]);
    fitting.push(Array.from({ length: 600 }, () => items[0]));
  } else if (typeof value === 'boolean') {
    fitting.push(!value);
  }
  return pick(random, [...fitting, ...fitting, pick(random, [...ODD_VALUES, undefined])]);
}

/** It walks down at random, so that a long list gets no more of the changes than a single field. */
export function mutateJson(random: Random, sample: unknown): unknown {
  const words = [...new Set(JSON.stringify(sample).match(/(?<=:")\w{1,30}(?=")/g) ?? ['x'])];
  const change = (value: unknown): unknown => {
    const entries = typeof value === 'object' && value ? Object.entries(value) : [];
    if (entries.length === 0 || between(random, 0, 1) < 0.1) {
      return changeValue(random, value, words);
    }
    const weighted = entries.flatMap((entry) =>
      typeof entry[1] === 'object' ? [entry, entry, entry] : [entry],
    );
    const [key, inner] = pick<[string, unknown]>(random, weighted);
    return Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: change(inner) });
  };
  return fewTimes(random, sample, change) ?? null;
}
