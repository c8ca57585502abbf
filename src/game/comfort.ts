import type { Settings } from './storage/settings';

/** Browsers tell of no wish for fewer flashes, so this one stands for both. */
export const SYSTEM_WANTS_CALM = '(prefers-reduced-motion: reduce)';

export const TEXT_SCALES: Record<Settings['textSize'], number> = {
  normal: 1,
  large: 1.2,
  largest: 1.4,
};

/** What the player would be spared. */
export interface Comfort {
  /** Nothing shakes, sways or slides. */
  isCalm: boolean;
  /** Nothing blinks or flickers, and flashes are dimmed. */
  avoidsFlashes: boolean;
}

export function comfortOf(
  { reducedMotion, reducedFlashes }: Pick<Settings, 'reducedMotion' | 'reducedFlashes'>,
  systemWantsCalm: boolean,
): Comfort {
  const isOn = (wish: Settings['reducedMotion']): boolean =>
    wish === 'system' ? systemWantsCalm : wish === 'on';
  return { isCalm: isOn(reducedMotion), avoidsFlashes: isOn(reducedFlashes) };
}
