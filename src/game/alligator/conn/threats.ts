// Who is after the player's boat.
import { distanceBetween } from '../../core/geometry';
import { BOARDING } from '../sim/enemy/closeQuarters';
import { isTowerOut } from '../sim/hull';
import { planGap } from '../model/solids';
import type { World } from '../sim/setting';
import { thingsIn } from '../sim/things';

/** A net that lands within this of the diver is worth running from. */
const NET_DANGER_METRES = 3.5;

/** The index of the force that lies alongside to board her, and the time left to dive. */
export function boarderOf(world: World): { force: number; secondsLeft: number } | null {
  const { state } = world;
  const [boat] = state.boats;
  if (boat.boardedSeconds === 0 || !isTowerOut(state, boat)) {
    return null;
  }
  const ship = thingsIn(world).find(
    ({ id, solid, isUnderWay }) =>
      isUnderWay &&
      state.units[id.index].mode === 'attack' &&
      planGap(solid, boat) < BOARDING.metres,
  );
  const secondsLeft = Math.max(0, BOARDING.seconds - boat.boardedSeconds);
  return ship ? { force: ship.id.index, secondsLeft } : null;
}

export function isUnderNet({ state }: World): boolean {
  const [{ diver }] = state.boats;
  return (
    diver !== null && state.nets.some((net) => distanceBetween(net, diver) < NET_DANGER_METRES)
  );
}
