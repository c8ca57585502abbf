// The names of waters, lands and landmarks.
import { clamp } from '../../core/maths';
import type { Chart } from '../chart/chart';
import { type Label, labelsOn } from '../chart/labels';
import type { Landmark } from '../chart/landmarks';
import type { Captions } from './Captions';
import { INKS } from './inks';
import type { Context, Lettering } from './pen';
import type { SheetWords } from './sheetWords';
import { paintSymbol } from './symbols';
import { toScreen, type Viewport } from '../../core/viewport';

const SYMBOL_RADIUS_PIXELS = 10;

/** By the custom of charts, what is wet leans and what is dry stands upright. */
const STYLES: Record<Label['kind'], Lettering & { isCapitals: boolean }> = {
  water: { size: 13, face: 'italic', ink: INKS.water, spacing: 2.4, isCapitals: true },
  shoal: { size: 12, face: 'italic', ink: INKS.sepia, spacing: 1, isCapitals: false },
  town: { size: 12, face: 'bold', spacing: 1.4, isCapitals: true },
  land: { size: 11.5, spacing: 2, isCapitals: true },
};

export function paintLabels(
  captions: Captions,
  view: Viewport,
  chart: Chart,
  words: SheetWords,
): void {
  const growth = clamp((chart.width / view.metresPerPixel / 700) ** 0.35, 0.8, 1.45);
  for (const label of labelsOn(chart)) {
    const { isCapitals, size, spacing = 0, ...style } = STYLES[label.kind];
    const name = words.label(label.id);
    const { x, y } = toScreen(view, label);
    const middles = [0, 16, -16, 32, -32].map((lower) => ({ x, y: y + lower }));
    captions.place(isCapitals ? name.toUpperCase() : name, middles, {
      ...style,
      size: Math.round(size * growth),
      spacing: spacing * growth * growth,
      slant: label.slant,
      rank: 'place',
    });
  }
}

export function paintLandmarks(
  context: Context,
  captions: Captions,
  view: Viewport,
  landmarks: Landmark[],
  words: SheetWords,
): void {
  for (const landmark of landmarks) {
    const at = toScreen(view, landmark);
    paintSymbol(context, landmark.kind, at, { scale: view.metresPerPixel < 6 ? 1.2 : 0.85 });
    captions.reserveRound(at, SYMBOL_RADIUS_PIXELS);
    captions.beside(words.landmark(landmark.id), at, SYMBOL_RADIUS_PIXELS, {
      size: 12.5,
      rank: 'place',
    });
  }
}
