// The lines that everything has left on the chart so far.
import { type Fix, isShot, type Track } from '../recording/journal';
import { BOAT } from '../sim/boatSpec';
import { ticksIn } from '../sim/time';
import { faded } from '../view/paint/palette';
import { fillCircle, strokeDashed, strokeLine } from '../view/paint/shapes';
import { INKS, lastTickOf, poseAt, type Showing, tickOf, wayOf } from './showing';

/** A wake is laid again over each of these spans, and so brightens towards its ship. */
const FRESH_WAKE_TICKS = [40, 20, 8].map(ticksIn);
const SHOT_TAIL_TICKS = ticksIn(2.5);

export function inkOf({ signals }: Showing, { role }: Track): string {
  if (role === 'shot') {
    return INKS.shot;
  }
  return role === 'neutral' ? INKS.neutral : signals.hostile;
}

export function isDived([, , , , depth = 0]: Fix): boolean {
  return depth >= BOAT.submergedMetres;
}

function paintShipWake(showing: Showing, track: Track): void {
  const { context, view, tick, review } = showing;
  const ink = inkOf(showing, track);
  const whole = wayOf(view, track.fixes, 0, tick);
  strokeLine(context, whole, { colour: faded(ink, 0.3), width: 1.2 });
  if (tick < (review.lostAt.get(track) ?? Infinity)) {
    for (const ticks of FRESH_WAKE_TICKS) {
      const fresh = wayOf(view, track.fixes, tick - ticks, tick);
      strokeLine(context, fresh, { colour: faded(ink, 0.25), width: 2 });
    }
  }
}

function paintShot(showing: Showing, track: Track): void {
  const { context, view, tick } = showing;
  const { fixes, kind } = track;
  const ink = inkOf(showing, track);
  const isRunning = tick <= lastTickOf(fixes);
  strokeDashed(context, wayOf(view, fixes, 0, tick), {
    colour: faded(ink, isRunning ? 0.85 : 0.42),
    width: 1.2,
    dash: kind === 'decoy' ? [1, 4] : [5, 3],
  });
  if (isRunning) {
    const tail = wayOf(view, fixes, tick - SHOT_TAIL_TICKS, tick);
    strokeLine(context, tail, { colour: faded(ink, 0.25), width: 7 });
    strokeLine(context, tail, { colour: ink, width: 2.2 });
    fillCircle(context, { ...poseAt(view, fixes, tick), radius: 2.8 }, INKS.flash);
  }
}

/** The boat's way in stretches, each all dived or all up. */
function stretchesOf(fixes: readonly Fix[]): { from: number; to: number; isDeep: boolean }[] {
  const turns = fixes.filter((fix, at) => at === 0 || isDived(fix) !== isDived(fixes[at - 1]));
  return turns.map((fix, at) => ({
    from: tickOf(fix),
    to: turns.at(at + 1)?.[0] ?? lastTickOf(fixes),
    isDeep: isDived(fix),
  }));
}

function paintBoatWake(showing: Showing): void {
  const { context, view, tick, review, signals } = showing;
  const { boat, ticks } = review.recording;
  const toCome = { colour: faded(signals.good, 0.3), width: 1.2, dash: [1, 5] };
  strokeDashed(context, wayOf(view, boat, tick, ticks), toCome);
  for (const [from, to] of review.sightings.map((span) => span.map(ticksIn))) {
    if (from <= tick) {
      const seen = wayOf(view, boat, from, Math.min(to, tick));
      strokeLine(context, seen, { colour: faded(INKS.seen, 0.34), width: 12 });
    }
  }
  for (const { from, to, isDeep } of stretchesOf(boat).filter((each) => each.from <= tick)) {
    const way = wayOf(view, boat, from, Math.min(to, tick));
    const colour = isDeep ? INKS.dived : signals.good;
    strokeLine(context, way, { colour: faded(colour, 0.14), width: 7 });
    strokeDashed(context, way, { colour, width: 2.4, dash: isDeep ? [2, 5] : [] });
  }
}

export function paintWakes(showing: Showing): void {
  const begun = showing.review.recording.tracks.filter(
    ({ fixes }) => tickOf(fixes[0]) <= showing.tick,
  );
  for (const track of begun.filter(({ lengthMetres }) => lengthMetres > 0)) {
    paintShipWake(showing, track);
  }
  paintBoatWake(showing);
  for (const track of begun.filter(isShot)) {
    paintShot(showing, track);
  }
}
