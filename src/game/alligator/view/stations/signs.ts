// Paints the labels: a sign on a stem for what is in the picture, and an arrow for a danger that is not.
import { type Box, distanceBetween, type Point } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { type Context, drawLine, drawShape, placed, RADIANS_PER_DEGREE } from '../../sheet/pen';
import { inscribe, measure } from '../brass/fittings';
import { fillBox, shade } from '../brass/materials';
import { type Label, labelsOf } from './labels';
import { placeSigns, type Wanted } from './placing';
import type { StationFrame } from './station';

interface Sign extends Wanted {
  label: Label;
  /** Things of one name that stand close together share a sign. */
  feet: Point[];
  /** Where its thing meets the water. The stem of a sign that stands below goes no higher. */
  base: number;
  /** Clockwise from straight up, for what is out of the picture. */
  arrowDegrees: number | null;
}

const TYPE = { size: 15, height: 21, padding: 14, arrowRoom: 20 };
const ARROW = 'M0-8 7 1H2.5V7H-2.5V1H-7Z';
/** Signs keep inside a port's ring, under the scale of bearings and above the men's voices. */
const MARGINS = { side: 44, narrowSide: 22, top: 74, footShare: 0.27 };
const NARROW = 700;
/** A ship this near hides what lies behind her. */
const SCREEN_METRES = 200;

function fieldOf({ width, height }: StationFrame, halfWidth: number): Box {
  const side = Math.max(width > NARROW ? MARGINS.side : MARGINS.narrowSide, width / 2 - halfWidth);
  const foot = height * (1 - MARGINS.footShare);
  return { x: side, y: MARGINS.top, width: width - 2 * side, height: foot - MARGINS.top };
}

function edgeTowards(way: Point, { x, y, width, height }: Box): Point {
  const reach = Math.min(width / 2 / Math.abs(way.x), height / 2 / Math.abs(way.y));
  return { x: x + width / 2 + way.x * reach, y: y + height / 2 + way.y * reach };
}

function signFor(label: Label, context: Context, frame: StationFrame, field: Box): Sign | null {
  const spot = frame.project(label.at, label.elevation);
  const width = measure(context, label.words, TYPE) + TYPE.padding;
  const sign = { label, width, height: TYPE.height, hangs: label.hangs ?? false };
  if (spot && spot.x === clamp(spot.x, field.x, field.x + field.width)) {
    const { y, height } = (label.subject && frame.silhouetteOf(label.subject)) ?? {
      ...spot,
      height: 0,
    };
    const foot = { x: spot.x, y: Math.max(y, field.y) };
    return { ...sign, foot, feet: [foot], base: y + height, arrowDegrees: null };
  }
  const way = label.isUrgent ? frame.wayTo(label.at, label.elevation) : null;
  return (
    way && {
      ...sign,
      width: width + TYPE.arrowRoom,
      foot: edgeTowards(way, field),
      feet: [],
      base: 0,
      arrowDegrees: Math.atan2(way.x, -way.y) / RADIANS_PER_DEGREE,
    }
  );
}

/** Leaves out what lies wholly behind a ship's hull and rigging. */
function inTheOpen(labels: readonly Label[], { silhouetteOf, conn }: StationFrame): Label[] {
  const [boat] = conn.voyage.state.boats;
  const hides = (near: Label, far: Label): boolean => {
    const isScreen =
      near.subject?.startsWith('force') &&
      distanceBetween(boat, near.at) < Math.min(SCREEN_METRES, distanceBetween(boat, far.at));
    const screen = isScreen && near.subject && silhouetteOf(near.subject);
    const box = screen && far.subject && silhouetteOf(far.subject);
    return screen && box ? box.x > screen.x && box.x + box.width < screen.x + screen.width : false;
  };
  return labels.filter((far) => far.isUrgent || !labels.some((near) => hides(near, far)));
}

function gathered(signs: readonly Sign[]): Sign[] {
  const kept: Sign[] = [];
  for (const sign of signs) {
    const twin = kept.find(
      ({ label, foot, width }) =>
        label.words === sign.label.words && Math.abs(foot.x - sign.foot.x) < width / 2,
    );
    if (twin) {
      twin.feet.push(...sign.feet);
    } else {
      kept.push(sign);
    }
  }
  return kept;
}

function paintSign(context: Context, { label, feet, base, arrowDegrees }: Sign, box: Box): void {
  const { words, ink } = label;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  // Stems pass behind every sign.
  context.globalCompositeOperation = 'destination-over';
  for (const foot of feet) {
    const isBelow = foot.y < middle.y;
    const edge = isBelow ? box.y : box.y + box.height;
    const start = isBelow ? { x: foot.x, y: Math.min(base, edge) } : foot;
    const stem = [start, { x: clamp(foot.x, box.x, box.x + box.width), y: edge }];
    drawLine(context, stem, { ink, width: 1.2 });
    drawLine(context, stem, { ink: shade(0.45), width: 3 });
  }
  context.globalCompositeOperation = 'source-over';
  fillBox(context, box, label.ground ?? '#140d08d8', 3);
  if (arrowDegrees !== null) {
    const side = arrowDegrees < 0 ? -1 : 1;
    const at = { x: middle.x + side * (box.width / 2 - 13), y: middle.y };
    placed(context, at, arrowDegrees, () => drawShape(context, ARROW, { fill: ink }));
    middle.x -= (side * TYPE.arrowRoom) / 2;
  }
  inscribe(context, words, middle, { ...TYPE, ink });
}

/** `halfWidth` is that of a picture narrower than the window. */
export function paintSigns(context: Context, frame: StationFrame, halfWidth = Infinity): void {
  const field = fieldOf(frame, halfWidth);
  const labels = inTheOpen(labelsOf(frame), frame);
  const signs = gathered(labels.flatMap((label) => signFor(label, context, frame, field) ?? []));
  const things = [...labels.flatMap(({ subject }) => subject ?? []), 'boat 0' as const].flatMap(
    (subject) => frame.silhouetteOf(subject) ?? [],
  );
  for (const [index, box] of placeSigns(signs, things, field).entries()) {
    if (box) {
      paintSign(context, signs[index], box);
    }
  }
}
