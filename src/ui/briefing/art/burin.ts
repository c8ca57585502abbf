// An engraver shades with lines that swell where the picture is dark. These make such paths.
import { clamp } from '../../../game/core/maths';

/** From 0 for bare paper to 1 for solid ink. */
type Tone = (x: number, y: number) => number;

export interface Ruling {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** From one line to the next. */
  pitch: number;
  tone: Tone;
  /** How far a line strays from the level. */
  sway?: (x: number, y: number) => number;
}

const SAMPLE_WIDTH = 4;

export function steps(from: number, to: number, step: number): number[] {
  const count = Math.floor((to - from) / step + 1e-6) + 1;
  return Array.from({ length: count }, (_, place) => from + place * step);
}

/** One stroke for each step. */
export function repeat(
  [from, to, step]: [from: number, to: number, step: number],
  stroke: (at: number) => string,
): string {
  return steps(from, to, step).map(stroke).join('');
}

export function engrave({ left, right, top, bottom, pitch, tone, sway }: Ruling): string {
  const columns = steps(left, right, SAMPLE_WIDTH);
  return repeat([top, bottom, pitch], (y) => {
    const upper: string[] = [];
    const lower: string[] = [];
    for (const x of columns) {
      const middle = y + (sway?.(x, y) ?? 0);
      const half = (clamp(tone(x, y), 0, 1) * pitch) / 2;
      upper.push(`${x} ${(middle - half).toFixed(2)}`);
      lower.unshift(`${x} ${(middle + half).toFixed(2)}`);
    }
    return `M${upper.join(' ')} ${lower.join(' ')}Z`;
  });
}

/** Between -1 and 1, and always the same for one number. */
export function scatter(seed: number): number {
  return (Math.sin(seed * 127.1) * 43_758.5) % 1;
}

/** Smooth noise between -1 and 1, with features about one unit across. */
export function billow(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const [across, down] = [ease(x - column), ease(y - row)];
  const along = (line: number): number =>
    scatter(column + line * 57) * (1 - across) + scatter(column + 1 + line * 57) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}
