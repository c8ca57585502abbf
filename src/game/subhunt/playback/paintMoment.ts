import { TICKS_PER_SECOND } from '../sim/time';
import { signalsOf } from '../view/paint/palette';
import { paintBodies } from './bodies';
import { paintCaptions } from './captions';
import { paintFlashes } from './flashes';
import type { Showing } from './showing';
import { paintWakes } from './wakes';

interface Moment extends Pick<Showing, 'context' | 'view' | 'review' | 'words'> {
  seconds: number;
  /** Times real time. */
  speed: number;
  hasSafeColours: boolean;
}

/** Forgives the rounding of seconds, so that a jump to an event shows it. */
const SLACK_TICKS = 0.2;

/** One moment of a run, on a clear canvas above the ground. */
export function paintMoment(moment: Moment): void {
  const { context, view, seconds, speed } = moment;
  const showing: Showing = {
    ...moment,
    signals: signalsOf(moment),
    tick: seconds * TICKS_PER_SECOND + SLACK_TICKS,
    pace: speed * TICKS_PER_SECOND,
  };
  context.clearRect(0, 0, view.width, view.height);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  paintWakes(showing);
  paintBodies(showing);
  paintFlashes(showing);
  paintCaptions(showing);
}
