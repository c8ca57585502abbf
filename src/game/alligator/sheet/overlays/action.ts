// One moment of a voyage: who was where, and what had been seen, fired and sunk by then.
import type { Point } from '../../../core/geometry';
import { lerp } from '../../../core/maths';
import type { Log } from '../../log';
import { FORCES } from '../../model/forces';
import type { Theatre } from '../../raids/theatre';
import { poseAt, wayOf } from '../../ways';
import { INKS, thinned } from '../inks';
import type { Overlay } from '../paintSheet';
import { type Context, drawCircle, drawLine, drawShape, placed } from '../pen';
import { paintSymbol } from '../symbols';
import { toScreen } from '../../../core/viewport';
import { FORCE_SYMBOLS } from './forces';
import { WAKE_INKS } from './wake';

const BOAT_SHAPE = 'M0-12Q5-4 4 9H-4Q-5-4 0-12Z';
const BURST_SHAPE = 'M0-13 3-5 10-9 6-2 13 1 5 3 8 11 1 6-3 13-4 5-12 7-6 0-11-7-3-5Z';
const CROSS_SHAPE = 'M-11-11 11 11M11-11-11 11';
const FLAME = '#ffc23d';

const FRESH_WAKE_SECONDS = 240;
/** In real time. */
const FLASH_SECONDS = 1.2;
const RING_PIXELS = { least: 12, most: 48 };

export interface Action {
  theatre: Theatre;
  log: Log;
  /** The indices of the forces that the sheet leaves out. */
  movers: readonly number[];
  seconds: number;
  /** Times real time. */
  speed: number;
}

export function forcesOverlay({ theatre, log, movers, seconds }: Action): Overlay {
  return (context, view) => {
    for (const index of movers) {
      const pick = ({ units }: Log['samples'][number]) => units.at(index);
      const lineSince = (since: number): Point[] =>
        wayOf(log, seconds, pick, since).map((point) => toScreen(view, point));
      drawLine(context, lineSince(0), { ink: thinned(INKS.enemy, 0.3), width: 1.2 });
      const fresh = lineSince(seconds - FRESH_WAKE_SECONDS);
      drawLine(context, fresh, { ink: thinned(INKS.enemy, 0.7), width: 2 });
      const pose = poseAt(log, seconds, pick);
      const { kind } = theatre.forces[index];
      if (pose) {
        const style = { ink: INKS.enemy, scale: 1.2, turn: FORCES[kind].hull ? pose.heading : 0 };
        paintSymbol(context, FORCE_SYMBOLS[kind], toScreen(view, pose), style);
      }
    }
  };
}

export function boatsOverlay({ log, seconds }: Action): Overlay {
  return (context, view) => {
    for (const boat of log.samples[0].boats.keys()) {
      const pose = poseAt(log, seconds, ({ boats }) => boats[boat]);
      if (pose) {
        placed(context, toScreen(view, pose), pose.heading, () =>
          drawShape(context, BOAT_SHAPE, { fill: INKS.friend, ink: INKS.paper, width: 1.5 }),
        );
      }
    }
  };
}

function paintRing(context: Context, at: Point, freshness: number, ink: string): void {
  const radius = lerp(RING_PIXELS.most, RING_PIXELS.least, freshness);
  const finish = { fill: thinned(ink, 0.3 * freshness), ink: thinned(ink, freshness), width: 2 };
  drawCircle(context, at, radius, finish);
}

function paintBurst(context: Context, at: Point, scale: number, fill: string): void {
  placed(context, at, 0, () => {
    context.scale(scale, scale);
    drawShape(context, BURST_SHAPE, { fill, ink: INKS.black, width: 1 / scale });
  });
}

export function deedsOverlay({ log, seconds, speed }: Action): Overlay {
  return (context, view) => {
    for (const entry of log.entries.filter((each) => each.seconds <= seconds)) {
      const { type, force } = entry;
      const at = toScreen(view, entry);
      const freshness = Math.max(0, 1 - (seconds - entry.seconds) / (speed * FLASH_SECONDS));
      const pose =
        force === undefined ? null : poseAt(log, entry.seconds, ({ units }) => units[force]);
      const there = pose && toScreen(view, pose);
      if (type === 'gunfire' && there) {
        const ink = thinned(INKS.enemy, lerp(0.16, 1, freshness));
        drawLine(context, [there, at], { ink, width: lerp(0.8, 2, freshness), dash: [6, 3] });
        drawCircle(context, at, lerp(1.5, 5, freshness), { fill: INKS.paper, ink: INKS.enemy });
      } else if (type === 'sighted' && there) {
        drawLine(context, [there, at], { ink: WAKE_INKS.seen, width: 2, dash: [2, 3] });
        paintRing(context, there, freshness, WAKE_INKS.seen);
      } else if (type === 'blast' || type === 'harmed') {
        const isBlast = type === 'blast';
        paintRing(context, at, freshness, isBlast ? INKS.warning : INKS.attack);
        paintBurst(context, at, (isBlast ? 0.9 : 0.5) + freshness, isBlast ? FLAME : INKS.attack);
      } else if (type === 'lost' || (type === 'destroyed' && there)) {
        placed(context, there ?? at, 0, () => {
          drawShape(context, CROSS_SHAPE, { ink: INKS.paper, width: 6 });
          drawShape(context, CROSS_SHAPE, { ink: INKS.black, width: 3 });
        });
      }
    }
  };
}
