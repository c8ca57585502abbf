import type { Box } from '../../core/geometry';
import { clamp } from '../../core/maths';
import type { Chart } from '../chart/chart';
import { landmarksOn } from '../chart/landmarks';
import { fieldOf, paintBorder, paintCaveat, wrapCaveat } from './border';
import { Captions } from './Captions';
import { type Inset, SCALES_HEIGHT_PIXELS, scalesInset, titleInset } from './cartouche';
import { paintCompassRose } from './compassRose';
import { Ground } from './ground/Ground';
import type { Water } from './ground/plate';
import { INKS } from './inks';
import { paintLabels, paintLandmarks } from './names';
import type { Context } from './pen';
import type { SheetWords } from './sheetWords';
import { MARGIN_PIXELS, type Viewport } from '../../core/viewport';

/** Draws on the chart, inside the border. Names go through `captions`, to find room. */
export type Overlay = (context: Context, view: Viewport, captions: Captions) => void;

export interface Sheet extends Water {
  chart: Chart;
  /** YYYY-MM-DD: which landmarks stand. */
  date: string;
  words: SheetWords;
  hasLandmarks?: boolean;
  /** Only land, water and overlays, for a thumbnail. The page must then show the caveat. */
  isBare?: boolean;
  overlays?: readonly Overlay[];
}

/** A narrower field has no room for the title. */
const NARROWEST_TITLED_PIXELS = 520;
const INSET_PIXELS = 8.5;

let grounds = new WeakMap<Chart, Ground>();

/** After a lost context the kept tiles are blank as well. */
export function forgetEngravings(): void {
  grounds = new WeakMap();
}

function groundOf(chart: Chart): Ground {
  const ground = grounds.get(chart) ?? new Ground(chart);
  grounds.set(chart, ground);
  return ground;
}

function clipped(context: Context, { x, y, width, height }: Box, paint: () => void): void {
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  paint();
  context.restore();
}

/** The title, scales and rose. */
function furnitureOf(context: Context, view: Viewport, field: Box, sheet: Sheet): Inset[] {
  const { words, chart, date } = sheet;
  const x = field.x + INSET_PIXELS;
  const y = field.y + INSET_PIXELS;
  const radius = clamp(Math.min(field.width, field.height) * 0.1, 34, 76);
  const centre = { x: field.x + field.width - INSET_PIXELS - radius, y: y + radius };
  const foot = { x, y: field.y + field.height - INSET_PIXELS - SCALES_HEIGHT_PIXELS };
  const scale = { metresPerPixel: view.metresPerPixel, barPixels: clamp(field.width / 5, 90, 200) };
  const rose: Inset = {
    box: { x: centre.x - radius, y, width: 2 * radius, height: 2 * radius },
    paint: () => paintCompassRose(context, centre, radius, words),
  };
  const title = titleInset(context, { x, y }, words.title(chart.place), [
    words.date(date),
    words.soundings(),
  ]);
  const hasRoom = field.width >= NARROWEST_TITLED_PIXELS;
  return [rose, scalesInset(context, foot, scale, words), ...(hasRoom ? [title] : [])];
}

/**
 * Paints a whole sheet in CSS pixels: scale the context by the pixel ratio first. With a budget it
 * may leave stand-ins and return false; then call it again on the next frame.
 */
export function paintSheet(
  context: Context,
  view: Viewport,
  sheet: Sheet,
  budgetMs = Infinity,
): boolean {
  const { chart, words, isBare = false, hasLandmarks = true, overlays = [] } = sheet;
  const caveat = isBare ? [] : wrapCaveat(context, view, words.caveat());
  const field = fieldOf(view, chart, isBare ? 0 : MARGIN_PIXELS, caveat.length);
  const landmarks = hasLandmarks ? landmarksOn(chart, sheet.date) : [];
  const captions = new Captions(context, field);
  const furniture = isBare ? [] : furnitureOf(context, view, field, sheet);
  let isFinished = false;
  context.fillStyle = INKS.paper;
  context.fillRect(0, 0, view.width, view.height);
  clipped(context, field, () => {
    isFinished = groundOf(chart).paint(context, view, sheet, budgetMs);
  });
  if (!isBare) {
    paintBorder(context, view, chart, field);
    paintCaveat(context, view, field, caveat);
  }
  furniture.forEach(({ box }) => captions.reserve(box));
  clipped(context, field, () => {
    paintLandmarks(context, captions, view, landmarks, words);
    overlays.forEach((overlay) => overlay(context, view, captions));
    paintLabels(captions, view, chart, words);
    if (!isBare) {
      captions.letterAll();
    }
  });
  furniture.forEach(({ paint }) => paint());
  return isFinished;
}

/** Paints overlays alone, on a clear canvas above the sheet: for what moves more often than it. */
export function paintOverlays(
  context: Context,
  view: Viewport,
  chart: Chart,
  overlays: readonly Overlay[],
): void {
  const field = fieldOf(view, chart, MARGIN_PIXELS, 1);
  const captions = new Captions(context, field);
  context.clearRect(0, 0, view.width, view.height);
  clipped(context, field, () => {
    overlays.forEach((overlay) => overlay(context, view, captions));
    captions.letterAll();
  });
}
