// Between lines and columns, which the language counts in, and offsets into a string.
import type { Position } from '../levels/tokens';

export const LINE_END = /\r\n|\r|\n/;

export function offsetOf(text: string, { line, column }: Position): number {
  const lineEnds = new RegExp(LINE_END, 'g');
  for (let passed = 1; passed < line; passed++) {
    if (!lineEnds.test(text)) {
      return text.length;
    }
  }
  return lineEnds.lastIndex + column - 1;
}

export function positionOf(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split(LINE_END);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export function isWithin(
  position: Position,
  { at, end }: { at: Position; end: Position },
): boolean {
  const compareWith = (other: Position): number =>
    position.line - other.line || position.column - other.column;
  return compareWith(at) >= 0 && compareWith(end) <= 0;
}

export function lineEndOf(text: string): string {
  return LINE_END.exec(text)?.[0] ?? '\n';
}

/** Where the part of `after` that differs from `before` ends. */
export function endOfChange(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) {
    start++;
  }
  let kept = 0;
  while (kept < shorter - start && before.at(-1 - kept) === after.at(-1 - kept)) {
    kept++;
  }
  return after.length - kept;
}
