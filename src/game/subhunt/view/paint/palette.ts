export const COLOURS = {
  seam: '#050708',
  label: '#d9dccb',
  faintLabel: '#97a49f',
  ink: '#1d1710',
  needle: '#ff8a2a',
  amber: '#ffb52e',
  green: '#62f58c',
  red: '#ff4a35',
  blue: '#6fd0ff',
  white: '#fff6df',
} as const;

export type LampColour = 'amber' | 'green' | 'red';

/** Takes a six-digit hex colour. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return colour + alpha.padStart(2, '0');
}

export function shade(opacity: number): string {
  return faded('#000000', opacity);
}

export function shine(opacity: number): string {
  return faded('#ffffff', opacity);
}

/** The two colours that a mark may be told by, beside its shape. */
export interface Signals {
  good: string;
  hostile: string;
}

const SIGNALS: Signals = { good: COLOURS.green, hostile: '#ff5a40' };

/** They differ in blue and in brightness, which eyes weak in red or green still see. */
const SAFE_SIGNALS: Signals = { good: '#45f5e6', hostile: '#ff8419' };

export function signalsOf({ hasSafeColours }: { hasSafeColours: boolean }): Signals {
  return hasSafeColours ? SAFE_SIGNALS : SIGNALS;
}
