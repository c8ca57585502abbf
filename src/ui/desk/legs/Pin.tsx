import type { RouteId } from '../../../game/alligator/plan/plan';
import { RELEASE } from '../state/editing';

/** A waypoint's number in its route's ink, or the release point's diamond. */
export function Pin({ number, route }: { number: number; route: RouteId }) {
  const isRelease = number === RELEASE;
  return (
    <span className="pin" data-route={isRelease ? 'release' : route}>
      {isRelease ? null : number}
    </span>
  );
}
