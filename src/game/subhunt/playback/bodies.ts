// The boat and everything afloat or ashore, where it is at the moment shown.
import type { Pose } from '../../core/geometry';
import { angleBetween, placeIn } from '../../replays/between';
import { isShot, type Track } from '../recording/journal';
import { BOAT } from '../sim/boatSpec';
import { VESSEL_CLASSES, VESSELS } from '../sim/vessels';
import { faded } from '../view/paint/palette';
import { fillCircle, fillSector, outwards, radians, stroke } from '../view/paint/shapes';
import { INKS, lastTickOf, poseAt, type Showing, tickOf } from './showing';
import { inkOf, isDived } from './wakes';

/** SVG path data, twenty units from bow to stern. */
const OUTLINES = {
  ship: 'M0-10Q4-4 3.2 9.5H-3.2Q-4-4 0-10ZM-1.3-1H1.3V5H-1.3Z',
  aircraft: 'M0-10 1.4-3 10 1V3L1.4 1.5 1 7 4 9V10H-4V9L-1 7-1.4 1.5-10 3V1L-1.4-3Z',
  creature: 'M0-10Q6-5 1 5L5 10 0 8.5-5 10-1 5Q-6-5 0-10Z',
  fixture: 'M-6-6H6V6H-6ZM-2.5-2.5H2.5V2.5H-2.5Z',
  mine: 'M0-10 2-4 7-7 4-2 10 0 4 2 7 7 2 4 0 10-2 4-7 7-4 2-10 0-4-2-7-7-2-4Z',
  boat: 'M0-10Q3-9 2.6 0Q2.4 5 .8 8L3 9.3V10H-3V9.3L-.8 8Q-2.4 5-2.6 0Q-3-9 0-10ZM0-5Q1.6-2.5 0 1Q-1.6-2.5 0-5Z',
};
const OUTLINE_UNITS = 20;

/** From far off, things are drawn larger than life. */
const LEAST_PIXELS = { vessel: 13, perMetre: 0.09, building: 14, mine: 8, boat: 26 };
const CONE = { metres: 700, mostPixels: 130 };

function outlineOf({ kind, role, lengthMetres }: Track): keyof typeof OUTLINES {
  const known = VESSEL_CLASSES.find((each) => each === kind);
  if (known) {
    return VESSELS[known].kind;
  }
  if (role === 'mine') {
    return 'mine';
  }
  return lengthMetres > 0 ? 'ship' : 'fixture';
}

export function pixelsOf({ view }: Showing, { role, lengthMetres }: Track): number {
  if (lengthMetres === 0) {
    return role === 'mine' ? LEAST_PIXELS.mine : LEAST_PIXELS.building;
  }
  const least = LEAST_PIXELS.vessel + lengthMetres * LEAST_PIXELS.perMetre;
  return Math.max(least, lengthMetres / view.metresPerPixel);
}

interface Figure {
  outline: keyof typeof OUTLINES;
  pixels: number;
  fill: string;
  edge: string;
}

function paintFigure(
  { context }: Showing,
  pose: Pose,
  { outline, pixels, fill, edge }: Figure,
): void {
  const scale = pixels / OUTLINE_UNITS;
  const path = new Path2D(OUTLINES[outline]);
  context.save();
  context.translate(pose.x, pose.y);
  context.rotate(radians(pose.heading));
  context.scale(scale, scale);
  context.fillStyle = fill;
  context.fill(path);
  context.strokeStyle = edge;
  context.lineWidth = 1 / scale;
  context.stroke(path);
  context.restore();
}

/** A wreck stays on the chart; a mine that has gone off does not. */
export function isShown({ tick, review }: Showing, track: Track): boolean {
  const { role, fixes } = track;
  if (isShot(track) || tick < tickOf(fixes[0])) {
    return false;
  }
  return role !== 'mine' || tick <= lastTickOf(fixes) + review.recording.sampleTicks;
}

export function isLost({ tick, review }: Showing, track: Track): boolean {
  return tick >= (review.lostAt.get(track) ?? Infinity);
}

function paintBody(showing: Showing, track: Track): void {
  const ink = inkOf(showing, track);
  const colours = isLost(showing, track)
    ? { fill: faded(INKS.outline, 0.7), edge: faded(ink, 0.8) }
    : { fill: ink, edge: INKS.outline };
  paintFigure(showing, poseAt(showing.view, track.fixes, showing.tick), {
    outline: outlineOf(track),
    pixels: pixelsOf(showing, track),
    ...colours,
  });
}

function paintBoat(showing: Showing): void {
  const { context, view, tick, review, signals } = showing;
  const { boat } = review.recording;
  const pose = poseAt(view, boat, tick);
  const { index, next, share } = placeIn(boat, tick, tickOf);
  const isDeep = isDived(boat[index]);
  const ink = isDeep ? INKS.dived : signals.good;
  if (!isDeep) {
    const bearing = angleBetween(boat[index].at(5) ?? 0, boat[next].at(5) ?? 0, share);
    const reach = { ...pose, radius: Math.min(CONE.mostPixels, CONE.metres / view.metresPerPixel) };
    const cone = { from: bearing - BOAT.halfViewDegrees, to: bearing + BOAT.halfViewDegrees };
    const beam = outwards(context, reach, { 0: faded(ink, 0.4), 1: faded(ink, 0) });
    fillSector(context, { ...reach, ...cone }, beam);
  }
  fillCircle(context, { ...pose, radius: 0.68 * LEAST_PIXELS.boat }, faded(INKS.outline, 0.45));
  stroke(context, { colour: faded(ink, 0.7), width: 1 });
  const figure = { pixels: LEAST_PIXELS.boat, fill: ink, edge: INKS.outline };
  paintFigure(showing, pose, { outline: 'boat', ...figure });
}

export function paintBodies(showing: Showing): void {
  for (const track of showing.review.recording.tracks.filter((each) => isShown(showing, each))) {
    paintBody(showing, track);
  }
  paintBoat(showing);
}
