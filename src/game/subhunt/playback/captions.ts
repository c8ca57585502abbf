// The words on the chart. The newest come first, and those that find no room are left out.
import { type Box, overlaps, type Point } from '../../core/geometry';
import { toScreen } from '../../core/viewport';
import type { Tone } from '../../replays/tone';
import { FONT_WEIGHT, LABEL_FONT } from '../view/paint/fonts';
import { faded } from '../view/paint/palette';
import { fillBox, strokeBox } from '../view/paint/shapes';
import { isLost, isShown, pixelsOf } from './bodies';
import { ageOf, INKS, poseAt, type Showing } from './showing';
import { inkOf } from './wakes';

/** In real time. */
const NEWS_SECONDS = 2.2;
const MOST_CAPTIONS = 40;
const PADDING_PIXELS = 5;
const BOAT_PIXELS = 32;
const FONT_PIXELS = { news: 15, name: 12 };

/** Where a caption is tried, as shares of its own size and its gap: right, left, above and below. */
const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

interface Caption {
  text: string;
  at: Point;
  gapPixels: number;
  ink: string;
  /** It has just happened, and stands on a plate. */
  isNews: boolean;
}

function boxAbout({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function* captionsOf(showing: Showing): Iterable<Caption> {
  const { view, review, words, tick, signals } = showing;
  const past = review.happenings.filter((each) => each.tick <= tick).reverse();
  const isFresh = (at: number): boolean => ageOf(showing, at, NEWS_SECONDS) !== null;
  const inks: Partial<Record<Tone, string>> = {
    miss: INKS.miss,
    seen: INKS.seen,
    harm: signals.hostile,
  };
  for (const happening of past.filter((each) => isFresh(each.tick))) {
    const text = words.captionOf(happening);
    if (text) {
      const ink = inks[happening.tone] ?? INKS.shot;
      yield { text, at: toScreen(view, happening), gapPixels: 20, ink, isNews: true };
    }
  }
  for (const track of review.recording.tracks) {
    if (track.lengthMetres > 0 && isShown(showing, track) && !isLost(showing, track)) {
      const at = poseAt(view, track.fixes, tick);
      const gapPixels = pixelsOf(showing, track) / 2;
      const ink = inkOf(showing, track);
      yield { text: words.nameOf(track.kind), at, gapPixels, ink, isNews: false };
    }
  }
  // Why a shot missed, and what a wreck was, stay to be read.
  for (const happening of past.filter((each) => !isFresh(each.tick))) {
    const { tone, isLoss, track } = happening;
    const wreck = isLoss && track ? words.nameOf(track.kind) : null;
    const text = tone === 'miss' ? words.captionOf(happening) : wreck;
    if (text) {
      const ink = isLoss ? INKS.fire : INKS.miss;
      yield { text, at: toScreen(view, happening), gapPixels: isLoss ? 12 : 3, ink, isNews: false };
    }
  }
}

function letter({ context }: Showing, { text, ink, isNews }: Caption, box: Box): void {
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2 + 1;
  if (isNews) {
    fillBox(context, box, faded(INKS.outline, 0.85), 3);
    strokeBox(context, box, { colour: ink, width: 1 }, 3);
  } else {
    context.strokeStyle = faded(INKS.outline, 0.7);
    context.lineWidth = 3;
    context.strokeText(text, x, y);
  }
  context.fillStyle = isNews ? INKS.flash : ink;
  context.fillText(text, x, y);
}

export function paintCaptions(showing: Showing): void {
  const { context, view, review, tick } = showing;
  const taken = [boxAbout(poseAt(view, review.recording.boat, tick), BOAT_PIXELS, BOAT_PIXELS)];
  const isFree = (box: Box): boolean =>
    Math.min(box.x, box.y, view.width - box.x - box.width, view.height - box.y - box.height) >= 0 &&
    !taken.some((other) => overlaps(box, other));
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const caption of captionsOf(showing)) {
    const { text, at, gapPixels, isNews } = caption;
    const size = isNews ? FONT_PIXELS.news : FONT_PIXELS.name;
    context.font = `${FONT_WEIGHT} ${size}px ${LABEL_FONT}`;
    const width = context.measureText(text).width + 2 * PADDING_PIXELS;
    const height = size + (isNews ? 2 : 0.5) * PADDING_PIXELS;
    const box = SIDES.map(({ x, y }) => ({
      x: at.x + x * (gapPixels + width / 2),
      y: at.y + y * (gapPixels + height / 2),
    }))
      .map((centre) => boxAbout(centre, width, height))
      .find(isFree);
    if (box) {
      letter(showing, caption, box);
      taken.push(box);
    }
    if (taken.length > MOST_CAPTIONS) {
      return;
    }
  }
}
