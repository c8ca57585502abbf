import { overlaps, type Point } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { COLOURS, shade } from '../../view/paint/palette';
import { boxAround, contains, type Context } from '../../view/paint/shapes';
import { isVessel } from '../figures';
import type { Thing } from '../things';
import { markScaleOf } from './marks';
import type { Scene } from './scene';
import { screenOf } from './viewport';

const LABEL = { font: '12px "IBM Plex Sans", sans-serif', height: 13, mostLetters: 24 };
/** From the middle of a mark at its full size, in pixels. */
const CLEARANCE = { mark: 14, ring: 23 };
const MARK_RADIUS_PIXELS = 8;
/** With more vessels in view, only the one that is pointed at or selected is named. */
const MOST_LABELS = 60;

/** A name goes under its vessel, or else over it, and is left out where both would hide something. */
export function paintLabels(context: Context, scene: Scene): void {
  const { things, view, selection, sketch, nameOf } = scene;
  const frame = { ...view, x: 0, y: 0 };
  const inView = things
    .flatMap((thing) => (thing.tile ? { thing, place: screenOf(view, thing.tile) } : []))
    .filter(({ place }) => contains(frame, place));
  const isNoticed = ({ id }: Thing): boolean => id === selection?.id || id === sketch.hoveredId;
  const vessels = inView.filter(
    ({ thing }) => isVessel(thing.figure) || thing.figure === 'submarine',
  );
  const scale = markScaleOf(view);
  const taken = inView
    .filter(({ thing }) => thing.figure !== 'vertex')
    .map(({ place }) => boxAround({ ...place, radius: MARK_RADIUS_PIXELS * scale }));

  const label = (thing: Thing, { x, y }: Point): void => {
    const words = (thing.name || nameOf(thing)).slice(0, LABEL.mostLetters);
    const { width } = context.measureText(words);
    const ownGap = scale * (thing.figure === 'submarine' ? CLEARANCE.ring : CLEARANCE.mark);
    const gap = thing.id === selection?.id ? Math.max(ownGap, CLEARANCE.ring) : ownGap;
    const left = clamp(x - width / 2, 0, view.width - width);
    const boxes = [y + gap, y - gap - LABEL.height].map((top) => ({
      x: left,
      y: top,
      width,
      height: LABEL.height,
    }));
    const free = boxes.find((box) => !taken.some((other) => overlaps(box, other)));
    const box = free ?? (isNoticed(thing) ? boxes[0] : null);
    if (box) {
      taken.push(box);
      context.strokeText(words, box.x, box.y);
      context.fillText(words, box.x, box.y);
    }
  };

  context.font = LABEL.font;
  context.textBaseline = 'top';
  context.lineJoin = 'round';
  context.lineWidth = 3;
  context.strokeStyle = shade(0.75);
  context.fillStyle = COLOURS.white;
  const noticed = inView.filter(({ thing }) => isNoticed(thing));
  const named = vessels.length > MOST_LABELS ? noticed : new Set([...noticed, ...vessels]);
  for (const { thing, place } of named) {
    label(thing, place);
  }
}
