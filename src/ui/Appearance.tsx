import { useLayoutEffect } from 'react';
import { TEXT_SCALES } from '../game/comfort';
import { useGame } from './game';
import { useComfort } from './media';

/** Tells the style sheets of the display settings, on the root, as dialogs lie outside the app's element. */
export function Appearance() {
  const { isCalm, avoidsFlashes } = useComfort();
  const textSize = useGame((state) => state.settings.textSize);
  const hasSafeColours = useGame((state) => state.settings.safeColours);
  useLayoutEffect(() => {
    const { dataset, style } = document.documentElement;
    Object.assign(dataset, { isCalm, avoidsFlashes, hasSafeColours });
    style.setProperty('--text-scale', String(TEXT_SCALES[textSize]));
  }, [isCalm, avoidsFlashes, hasSafeColours, textSize]);
  return null;
}
