// Where a boat or a force was at any time, read between the samples of a log.
import type { Point, Pose } from '../core/geometry';
import { placeIn, poseBetween } from '../replays/between';
import type { Log } from './log';

type Sample = Log['samples'][number];
/** Gives nothing for one that is not there. */
type Picker = (sample: Sample) => Sample['boats'][number] | null | undefined;

export function poseAt({ samples }: Log, seconds: number, pick: Picker): Pose | null {
  const { index, next, share } = placeIn(samples, seconds, (sample) => sample.seconds);
  const [from, to] = [index, next].map((at) => {
    const pose = pick(samples[at]);
    return pose && { x: pose[0], y: pose[1], heading: pose[2] };
  });
  return from ? poseBetween(from, to ?? from, share) : null;
}

/** Its way up to `seconds`, and from `since` on. */
export function wayOf(log: Log, seconds: number, pick: Picker, since = 0): Point[] {
  const passed = log.samples.filter((each) => each.seconds >= since && each.seconds <= seconds);
  const points = passed.map(pick).flatMap((pose) => (pose ? [{ x: pose[0], y: pose[1] }] : []));
  const now = poseAt(log, seconds, pick);
  return now ? [...points, now] : points;
}

/** Whether the force of this index lay in one place throughout. */
export function layStill({ samples }: Log, force: number): boolean {
  const first = samples[0].units.at(force);
  return samples.every(({ units }) => {
    const pose = units.at(force);
    return pose && first && pose[0] === first[0] && pose[1] === first[1];
  });
}
