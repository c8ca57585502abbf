// The neat line follows the edge of the chart or of the view, whichever is nearer.
import type { Box } from '../../core/geometry';
import type { Chart } from '../chart/chart';
import { toPoint, toPosition } from '../chart/projection';
import { INKS, thinned } from './inks';
import { type Context, draw, drawLine, letter, widthOf } from './pen';
import { MARGIN_PIXELS, toChart, toScreen, type Viewport } from '../../core/viewport';

const BAND_PIXELS = 4;
const CAVEAT = { size: 10.5, face: 'italic', ink: INKS.black } as const;
const CAVEAT_LINE_PIXELS = 11;
/** Seconds of arc between the lines of the graticule. */
const GRATICULE_STEPS = [5, 10, 15, 30, 60, 120, 300, 600];
const CLOSEST_GRATICULE_PIXELS = 150;
const BARS_PER_STEP = 6;

export function wrapCaveat(context: Context, view: Viewport, caveat: string): string[] {
  const lines: string[] = [];
  const fits = (text: string): boolean => widthOf(context, text, CAVEAT) < view.width - 16;
  if (fits(caveat)) {
    return [caveat];
  }
  for (const word of caveat.split(' ')) {
    if (lines.length > 0 && fits(`${lines.at(-1)} ${word}`)) {
      lines[lines.length - 1] += ` ${word}`;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

/** The part of the screen inside the neat line. */
export function fieldOf(view: Viewport, chart: Chart, margin: number, caveatLines: number): Box {
  const from = toScreen(view, { x: 0, y: 0 });
  const to = toScreen(view, { x: chart.width, y: chart.height });
  const foot = margin + Math.max(0, caveatLines - 0.75) * CAVEAT_LINE_PIXELS;
  const x = Math.round(Math.max(from.x, margin));
  const y = Math.round(Math.max(from.y, margin));
  const width = Math.round(Math.min(to.x, view.width - margin)) - x;
  const height = Math.round(Math.min(to.y, view.height - foot)) - y;
  return { x, y, width, height };
}

function angleText(arcSeconds: number): string {
  const whole = Math.abs(Math.round(arcSeconds));
  const minutes = String(Math.floor(whole / 60) % 60).padStart(2, '0');
  return `${Math.floor(whole / 3600)}° ${minutes}′${whole % 60 === 0 ? '' : ` ${whole % 60}″`}`;
}

/** Bars and lines along one axis. `axis` is the screen coordinate that changes along it. */
function graduate(
  context: Context,
  view: Viewport,
  chart: Chart,
  field: Box,
  axis: 'x' | 'y',
): void {
  const isAcross = axis === 'x';
  const angle = isAcross ? 'longitude' : 'latitude';
  const [start, length] = isAcross ? [field.x, field.width] : [field.y, field.height];
  const [near, breadth] = isAcross ? [field.y, field.height] : [field.x, field.width];
  const at = (along: number, off: number) =>
    isAcross ? { x: along, y: off } : { x: off, y: along };
  const secondsAt = (along: number): number =>
    toPosition(chart, toChart(view, at(along, 0)))[angle] * 3600;
  const pixelOf = (seconds: number): number =>
    toScreen(view, toPoint(chart, { latitude: seconds / 3600, longitude: seconds / 3600 }))[axis];
  const within = (pixel: number): number => Math.min(start + length, Math.max(start, pixel));

  const pixelsPerSecond = chart.metresPerDegreeNorth / 3600 / view.metresPerPixel;
  const step =
    GRATICULE_STEPS.find((each) => each * pixelsPerSecond > CLOSEST_GRATICULE_PIXELS) ?? 600;
  const bar = step / BARS_PER_STEP;
  const ends = [secondsAt(start), secondsAt(start + length)];
  for (let index = Math.floor(Math.min(...ends) / bar); index * bar < Math.max(...ends); index++) {
    const pixel = pixelOf(index * bar);
    if (index % 2 === 0) {
      const barEnds = [within(pixel), within(pixelOf((index + 1) * bar))];
      for (const off of [near - BAND_PIXELS / 2, near + breadth + BAND_PIXELS / 2]) {
        const line = barEnds.map((along) => at(along, off));
        drawLine(context, line, { ink: INKS.black, width: BAND_PIXELS / 2 });
      }
    }
    if (index % BARS_PER_STEP === 0 && pixel > start + 24 && pixel < start + length - 24) {
      const finish = { ink: thinned(INKS.black, 0.28), width: 0.6 };
      drawLine(context, [at(pixel, near), at(pixel, near + breadth)], finish);
      letter(context, angleText(index * bar), at(pixel, near - 13), {
        size: 10,
        slant: isAcross ? 0 : -90,
      });
    }
  }
}

export function paintBorder(context: Context, view: Viewport, chart: Chart, field: Box): void {
  for (const [outset, width] of [
    [0.5, 0.8],
    [BAND_PIXELS, 0.6],
    [BAND_PIXELS + 2.5, 1.6],
  ]) {
    draw(context, { ink: INKS.black, width }, () =>
      context.rect(
        field.x - outset,
        field.y - outset,
        field.width + 2 * outset,
        field.height + 2 * outset,
      ),
    );
  }
  graduate(context, view, chart, field, 'x');
  graduate(context, view, chart, field, 'y');
}

export function paintCaveat(context: Context, view: Viewport, field: Box, lines: string[]): void {
  lines.forEach((line, index) => {
    const y = field.y + field.height + MARGIN_PIXELS - 4.5 + index * CAVEAT_LINE_PIXELS;
    letter(context, line, { x: view.width / 2, y }, CAVEAT);
  });
}
