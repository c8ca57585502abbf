// What the long range scan shows while it works.
import { contextOf, createCanvas } from '../../../canvas';
import type { Box, Pose } from '../../../core/geometry';
import { BOAT } from '../../sim/boatSpec';
import { TILE_METRES, type Chart } from '../../sim/chart';
import type { ScanContact } from '../../sim/readings';
import { COLOURS, faded, shade, type Signals, signalsOf } from '../paint/palette';
import {
  contains,
  fillSector,
  inset,
  outwards,
  polar,
  strokeCircle,
  strokeLine,
  type Context,
} from '../paint/shapes';
import type { PanelFrame } from './instrument';
import { paintFigure } from './kit/figures';
import { roundTo } from './kit/motion';
import { stamp } from './kit/stamps';
import { onScanScreen, SCAN_SCREEN, scanViewport } from './scanViewport';

type MarkKind = ScanContact['kind'] | 'boat' | 'missile';

interface Mark {
  outline: string;
  colour: keyof Signals | `#${string}`;
  turns?: true;
}

/** No two share a shape. */
const MARKS: Record<MarkKind, Mark> = {
  boat: { outline: 'M0-7L4.8 5.5 0 2.8-4.8 5.5Z', colour: 'good', turns: true },
  enemy: { outline: 'M0-6L3.8 4H-3.8Z', colour: 'hostile', turns: true },
  neutral: {
    outline: 'M3.8 0A3.8 3.8 0 1 1-3.8 0 3.8 3.8 0 1 1 3.8 0M2 0A2 2 0 1 0-2 0 2 2 0 1 0 2 0',
    colour: '#eef2ea',
  },
  missile: { outline: 'M0-6L1.2-1 5 2H1V5H-1V2H-5L-1.2-1Z', colour: '#ffef7a', turns: true },
  powerup: { outline: 'M-1-3H1V-1H3V1H1V3H-1V1H-3V-1H-1Z', colour: '#8fe8ff' },
  pillbox: { outline: 'M-2.8-2.8H2.8V2.8H-2.8Z', colour: '#ff9a3c' },
  lighthouse: { outline: 'M0-5L1.3-1.3 5 0 1.3 1.3 0 5-1.3 1.3-5 0-1.3-1.3Z', colour: '#ffe9a0' },
};

const LONGEST_CONE = 64;
const HINT_UNITS = 400;
const DISTRESS_RINGS = [7, 10];

/** In the scan's own design units. */
export interface Plot {
  zoom: number;
  signals: Signals;
  chartBox: Box;
  boat: Pose;
  viewBearing: number;
  sightUnits: number;
  hint: Pose | null;
  marks: (Pose & { kind: MarkKind; isInDistress?: boolean })[];
}

export function readPlot(chart: Chart, { readings, display }: PanelFrame): Plot {
  const { pose, missile, scan, periscope } = readings;
  const viewport = scanViewport(chart, display.scanZoom, display.scanCentre ?? pose);
  const unitsPerTile = (SCAN_SCREEN.width / viewport.width) * TILE_METRES;
  const place = (body: Pose): Pose => {
    const { x, y } = onScanScreen(viewport, body);
    return { x: roundTo(x, 0.5), y: roundTo(y, 0.5), heading: roundTo(body.heading, 5) };
  };
  const { x, y } = place({ x: 0, y: 0, heading: 0 });
  const marks = [
    ...scan.contacts.map((contact) => ({ ...contact, ...place(contact) })),
    ...(missile ? [{ ...place(missile), kind: 'missile' as const }] : []),
    { ...place(pose), kind: 'boat' as const },
  ];
  return {
    zoom: display.scanZoom,
    signals: signalsOf(display),
    chartBox: { x, y, width: chart.width * unitsPerTile, height: chart.height * unitsPerTile },
    boat: place(pose),
    viewBearing: roundTo(pose.heading + periscope.angle, 5),
    sightUnits: (periscope.sightMetres / TILE_METRES) * unitsPerTile,
    hint: scan.hint && place(scan.hint),
    marks: marks.filter((mark) => contains(inset(SCAN_SCREEN, -6), mark)),
  };
}

/** Shrinking a picture well is slow, so it is done once for each zoom. */
export function createChartLayer(picture: HTMLCanvasElement): (context: Context, box: Box) => void {
  const shrunk = new Map<number, HTMLCanvasElement>();
  return (context, { x, y, width, height }) => {
    const { a: scale } = context.getTransform();
    if (width * scale >= picture.width) {
      context.drawImage(picture, x, y, width, height);
      return;
    }
    let copy = shrunk.get(width);
    if (!copy) {
      copy = createCanvas(width * scale, height * scale);
      const own = contextOf(copy);
      own.imageSmoothingQuality = 'high';
      own.drawImage(picture, 0, 0, copy.width, copy.height);
      shrunk.set(width, copy);
    }
    stamp(context, copy, { x, y });
  };
}

export function paintMarks(context: Context, plot: Plot): void {
  const reach = { ...plot.boat, radius: Math.min(plot.sightUnits, LONGEST_CONE) };
  const from = plot.viewBearing - BOAT.halfViewDegrees;
  const to = plot.viewBearing + BOAT.halfViewDegrees;
  const beam = { 0: faded(COLOURS.amber, 0.7), 1: faded(COLOURS.amber, 0) };
  fillSector(context, { ...reach, from, to }, outwards(context, reach, beam));
  if (plot.hint) {
    context.setLineDash([5, 4]);
    const line = [plot.hint, polar(plot.hint, plot.hint.heading, HINT_UNITS)];
    strokeLine(context, line, { colour: plot.signals.hostile, width: 1.4 });
    context.setLineDash([]);
  }
  for (const mark of plot.marks) {
    paintMark(context, mark, plot.signals);
  }
}

export function paintMark(
  context: Context,
  { x, y, heading, kind, isInDistress }: Plot['marks'][number],
  signals = signalsOf({ hasSafeColours: false }),
): void {
  const { outline, colour, turns } = MARKS[kind];
  const pen = { colour: shade(0.8), width: 2 };
  const fill = colour === 'good' || colour === 'hostile' ? signals[colour] : colour;
  if (kind === 'boat') {
    strokeCircle(context, { x, y, radius: 9 }, { colour: fill, width: 1.2 });
  }
  for (const radius of isInDistress ? DISTRESS_RINGS : []) {
    strokeCircle(context, { x, y, radius }, { colour: COLOURS.amber, width: 1.3 });
  }
  paintFigure(context, outline, { x, y, degrees: turns ? heading : 0, fill, pen });
}
