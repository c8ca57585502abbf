// What the captain pencils on the chart as she goes.
import { formatBearing } from '../../../core/figures';
import { bearingTo, distanceBetween, type Point, pointAt } from '../../../core/geometry';
import { toScreen, type Viewport } from '../../../core/viewport';
import { landmarkOf } from '../../chart/landmarks';
import { BLAST_METRES } from '../../model/attack';
import { isCharted } from '../../raids/theatre';
import { INKS, thinned } from '../../sheet/inks';
import {
  type Context,
  drawCircle,
  drawLine,
  drawShape,
  letter,
  placed,
  widthOf,
} from '../../sheet/pen';
import { HARDSHIPS } from '../../sim/difficulties';
import { lockOf } from '../../sim/diver';
import { aboard } from '../../sim/setting';
import { targetInView } from '../../sim/targets';
import { conditionOf } from '../../sim/things';
import { yardsIn } from '../../words';
import type { StationFrame } from './station';

const PENCIL = '#23303a';
const CAPTION_MARGIN = 6;
/** A line of position is rubbed out after this long. */
const FIX_SECONDS = 20 * 60;
const BOAT_SHAPE = 'M0-14Q6-5 4.5 11H-4.5Q-6-5 0-14Z';

/** Puts a true position on the paper where the captain would: as far out as his reckoning is. */
type Plotter = (point: Point) => Point;

function paintFix(context: Context, view: Viewport, { conn, readings, words }: StationFrame): void {
  const { fix, voyage } = conn;
  if (!fix || readings.seconds - fix.seconds > FIX_SECONDS) {
    return;
  }
  const at = toScreen(view, fix.at);
  for (const id of fix.landmarks) {
    const landmark = landmarkOf(voyage.setting.chart, id);
    const bearing = bearingTo(fix.at, landmark);
    const name = words.t('label.bearing', {
      name: words.landmark(id),
      degrees: formatBearing(bearing),
    });
    const isEastward = bearing < 180;
    drawLine(context, [pointAt(at, bearing, -60), toScreen(view, landmark)], {
      ink: INKS.doubt,
      width: 1.5,
    });
    letter(context, name, pointAt(pointAt(at, bearing, 70), bearing + (isEastward ? -90 : 90), 9), {
      size: 13,
      face: 'italic',
      ink: INKS.doubt,
      align: isEastward ? 'left' : 'right',
      slant: bearing + (isEastward ? -90 : 90),
      hasHalo: true,
    });
  }
  drawCircle(context, at, 5, { ink: INKS.doubt, width: 1.5 });
}

function paintTargets(context: Context, view: Viewport, frame: StationFrame, plot: Plotter): void {
  const { voyage } = frame.conn;
  const { setting, state } = voyage;
  const target = targetInView(aboard(voyage, 0));
  if (target && isCharted(setting[target.id.list][target.id.index])) {
    const { from, to, radius } = target.solid;
    const width = Math.max(4, (2 * radius) / view.metresPerPixel);
    context.lineCap = 'round';
    drawLine(context, [plot(from), plot(to)], { ink: thinned(INKS.enemy, 0.6), width });
    context.lineCap = 'butt';
  }
  for (const id of setting.targets.filter((each) => conditionOf(voyage, each).damage >= 1)) {
    const wreck =
      id.list === 'forces' ? state.units[id.index] : setting.obstructions[id.index].from;
    placed(context, toScreen(view, wreck), 0, () =>
      drawShape(context, 'M-14-14 14 14M14-14-14 14', { ink: PENCIL, width: 3.5 }),
    );
  }
}

function paintAttack(context: Context, view: Viewport, frame: StationFrame, plot: Plotter): void {
  const [boat] = frame.conn.voyage.state.boats;
  const { diver, charges } = boat;
  for (const charge of charges) {
    const danger = { fill: thinned(INKS.attack, 0.12), ink: INKS.attack, dash: [4, 4] };
    drawCircle(context, plot(charge), BLAST_METRES.harmless / view.metresPerPixel, danger);
    drawLine(context, [plot(boat), plot(charge)], { ink: PENCIL });
    drawCircle(context, plot(charge), 4, { fill: INKS.black, ink: INKS.paper });
  }
  if (diver) {
    drawLine(context, [plot(lockOf(boat)), plot(diver)], { ink: INKS.sepia, width: 2 });
    placed(context, plot(diver), diver.heading, () =>
      drawShape(context, 'M0-13 6-2A6.3 6.3 0 1 1-6-2Z', { fill: INKS.warning, ink: INKS.black }),
    );
  }
}

function paintBoat(context: Context, view: Viewport, frame: StationFrame): void {
  const { conn, readings, words } = frame;
  const { position, heading, doubtMetres, diver } = readings;
  const { log, state } = conn.voyage;
  const at = toScreen(view, position);
  const track = log.samples.map(({ reckoning: [x, y] }) => toScreen(view, { x, y }));
  const doubt = doubtMetres / view.metresPerPixel;
  const caption = HARDSHIPS[state.difficulty].hasTruePosition
    ? words.t('label.here')
    : words.t('label.reckoned', { yards: Math.max(1, yardsIn(doubtMetres)) });
  drawLine(context, [...track, at], { ink: PENCIL, width: 2, dash: [2, 3] });
  drawCircle(context, at, doubt, { fill: thinned(INKS.doubt, 0.22), ink: INKS.doubt, width: 1.5 });
  drawLine(context, [at, pointAt(at, heading, 48)], { ink: PENCIL, width: 1.2 });
  placed(context, at, heading, () => {
    drawShape(context, BOAT_SHAPE, { ink: INKS.paper, width: 5 });
    drawShape(context, BOAT_SHAPE, { fill: '#1d8a4a', ink: INKS.black, width: 1.5 });
  });
  if (!diver) {
    const isOnLeft = at.x < view.width / 2 + 1;
    const beside = { x: at.x + (isOnLeft ? 1 : -1) * (Math.min(doubt, 60) + 20), y: at.y };
    const align = isOnLeft ? 'left' : 'right';
    const type = { size: 15, face: 'bold', ink: PENCIL, align, hasHalo: true } as const;
    const room = (isOnLeft ? view.width - beside.x : beside.x) - CAPTION_MARGIN;
    const size = type.size * Math.min(1, room / widthOf(context, caption, type));
    letter(context, caption, beside, { ...type, size });
  }
}

export function paintPlot(context: Context, view: Viewport, frame: StationFrame): void {
  const { position } = frame.readings;
  const [boat, ...consorts] = frame.conn.voyage.state.boats;
  const plot: Plotter = (point) =>
    toScreen(view, pointAt(position, bearingTo(boat, point), distanceBetween(boat, point)));
  paintTargets(context, view, frame, plot);
  paintFix(context, view, frame);
  for (const { reckoning, heading } of consorts.filter(({ fate }) => !fate)) {
    placed(context, toScreen(view, reckoning), heading, () =>
      drawShape(context, BOAT_SHAPE, { fill: thinned(INKS.friend, 0.35), ink: INKS.friend }),
    );
  }
  paintAttack(context, view, frame, plot);
  paintBoat(context, view, frame);
}
