// What happened at a place: a flash as it happens, and a mark that stays.
import type { Point } from '../../core/geometry';
import { lerp } from '../../core/maths';
import { toScreen } from '../../core/viewport';
import { faded } from '../view/paint/palette';
import {
  fillCircle,
  outwards,
  polar,
  strokeCircle,
  strokeDashed,
  strokeLine,
} from '../view/paint/shapes';
import type { Happening } from './happenings';
import { ageOf, INKS, poseAt, type Showing } from './showing';

/** In real time. */
const SECONDS = { burst: 1.3, sighting: 2, gun: 0.25, fire: 0.6 };
const PIXELS = { kill: 46, hit: 28, harm: 30, blast: 15, splash: 6, cross: 4, spark: 6 };
const EMF_METRES = 260;
const SPARK_COUNT = 8;

function paintRing(
  { context }: Showing,
  at: Point,
  age: number,
  pixels: number,
  ink: string,
): void {
  const radius = pixels * lerp(0.3, 1, Math.sqrt(age));
  strokeCircle(context, { ...at, radius }, { colour: faded(ink, 1 - age), width: 1.5 });
}

function paintBurst(showing: Showing, at: Point, age: number, pixels: number, ink: string): void {
  const { context } = showing;
  const ball = { ...at, radius: pixels * lerp(0.6, 1, Math.sqrt(age)) };
  const heat = {
    0: faded(INKS.flash, 1 - age),
    0.3: faded(ink, 0.8 * (1 - age)),
    1: faded(ink, 0),
  };
  fillCircle(context, ball, outwards(context, ball, heat));
  paintRing(showing, at, age, 1.3 * pixels, ink);
}

function paintSpark({ context }: Showing, at: Point, pixels: number, colour: string): void {
  for (let ray = 0; ray < SPARK_COUNT; ray++) {
    const degrees = (360 * ray) / SPARK_COUNT;
    const tip = polar(at, degrees, ray % 2 === 0 ? pixels : 0.65 * pixels);
    strokeLine(context, [at, tip], { colour, width: 1.4 });
  }
}

function paintCross({ context }: Showing, at: Point, colour: string): void {
  for (const degrees of [45, 135]) {
    const arm = [polar(at, degrees, PIXELS.cross + 1), polar(at, degrees, -PIXELS.cross - 1)];
    strokeLine(context, arm, { colour: INKS.outline, width: 4 });
    strokeLine(context, arm, { colour, width: 1.8 });
  }
}

/** A miss is tied to where its target lay, and a sighting to the boat. */
function paintTie({ context }: Showing, ends: Point[], age: number, ink: string): void {
  strokeDashed(context, ends, { colour: faded(ink, 1 - age), width: 1.6, dash: [2, 4] });
}

function paintHappening(showing: Showing, happening: Happening): void {
  const { context, view, review, signals } = showing;
  const { tone, tick, track } = happening;
  const at = toScreen(view, happening);
  const age = ageOf(showing, tick, tone === 'seen' ? SECONDS.sighting : SECONDS.burst);
  if (tone === 'miss') {
    paintCross(showing, at, INKS.miss);
    if (age !== null && track) {
      paintTie(showing, [at, poseAt(view, track.fixes, tick)], age, INKS.miss);
    }
  } else if (tone === 'seen' && age !== null) {
    paintTie(showing, [at, poseAt(view, review.recording.boat, tick)], age, INKS.seen);
    paintRing(showing, at, age, PIXELS.kill, INKS.seen);
  } else if (tone === 'shot') {
    fillCircle(context, { ...at, radius: 2 }, INKS.shot);
  } else if (tone === 'hit' || tone === 'kill' || tone === 'harm') {
    const ink = tone === 'harm' ? signals.hostile : INKS.fire;
    paintSpark(showing, at, tone === 'kill' ? 1.6 * PIXELS.spark : PIXELS.spark, ink);
    if (age !== null) {
      paintBurst(showing, at, age, PIXELS[tone], ink);
    }
  }
}

function paintFire(showing: Showing): void {
  const { context, view, review } = showing;
  for (const [tick, x, y, kind] of review.recording.fire) {
    const age = ageOf(showing, tick, kind === 'gun' ? SECONDS.gun : SECONDS.fire);
    if (age === null) {
      continue;
    }
    const at = toScreen(view, { x, y });
    if (kind === 'gun') {
      paintBurst(showing, at, age, PIXELS.splash, INKS.fire);
    } else if (kind === 'emf') {
      paintRing(showing, at, age, EMF_METRES / view.metresPerPixel, INKS.emf);
    } else if (kind === 'blast') {
      paintBurst(showing, at, age, PIXELS.blast, INKS.fire);
    } else {
      fillCircle(context, { ...at, radius: 1.5 }, faded(INKS.flash, 1 - age));
      paintRing(showing, at, age, PIXELS.splash, INKS.flash);
    }
  }
}

export function paintFlashes(showing: Showing): void {
  paintFire(showing);
  for (const happening of showing.review.happenings.filter(({ tick }) => tick <= showing.tick)) {
    paintHappening(showing, happening);
  }
}
