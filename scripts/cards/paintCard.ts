// Runs in the browser.
import { loadTheatre } from '../../src/game/alligator/raids/loadTheatre';
import { loadLettering } from '../../src/game/alligator/sheet/loadLettering';
import { paintSheet } from '../../src/game/alligator/sheet/paintSheet';
import { sheetWords } from '../../src/game/alligator/sheet/sheetWords';
import { sceneOf, theatreSheet } from '../../src/game/alligator/sheet/theatreSheet';
import { createContext } from '../../src/game/canvas';
import { clamp } from '../../src/game/core/maths';
import { viewOfPoints } from '../../src/game/core/viewport';
import type { RaidId } from '../../src/game/missions';
import { createI18n } from '../../src/locales/i18n';

declare global {
  interface Window {
    /** A WebP picture, in base64. */
    paintCard: (id: RaidId) => Promise<string>;
  }
}

const SIZE = { width: 360, height: 225 };
const DOTS_PER_PIXEL = 1.5;
const PADDING_PIXELS = 30;
/** So that even a short mission shows its coast. */
const CLOSEST_METRES_ACROSS = 3200;
const STANDING_BACK = 1.7;
const QUALITY = 0.7;

window.paintCard = async (id) => {
  const [theatre] = await Promise.all([loadTheatre(id), loadLettering()]);
  const { chart, raid } = theatre;
  const fitted = viewOfPoints(SIZE, sceneOf(theatre), PADDING_PIXELS);
  const metresPerPixel = Math.max(
    fitted.metresPerPixel * STANDING_BACK,
    CLOSEST_METRES_ACROSS / SIZE.width,
  );
  const onChart = (middle: number, side: 'width' | 'height'): number => {
    const half = (SIZE[side] * metresPerPixel) / 2;
    return clamp(middle, half, chart[side] - half);
  };
  const centre = { x: onChart(fitted.centre.x, 'width'), y: onChart(fitted.centre.y, 'height') };
  const sheet = theatreSheet(theatre, {
    words: sheetWords(createI18n('en')),
    seconds: 0,
    weather: raid.suggested.weather,
    layers: ['landmarks', 'patrols', 'areas', 'goals', 'hazards', 'enemies'],
  });
  const context = createContext(SIZE.width * DOTS_PER_PIXEL, SIZE.height * DOTS_PER_PIXEL);
  context.scale(DOTS_PER_PIXEL, DOTS_PER_PIXEL);
  paintSheet(context, { ...SIZE, centre, metresPerPixel }, { ...sheet, isBare: true });
  return context.canvas.toDataURL('image/webp', QUALITY).split(',')[1];
};
