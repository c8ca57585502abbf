import { distanceBetween, type Point, pointOf, seenFrom } from '../../core/geometry';
import { between } from '../../core/random';
import { isAtPeriscopeDepth, isNearSurface } from './boat/condition';
import { hurtHull, strikeMasts } from './boat/damage';
import { warn } from './notices';
import { type Mine, type Sim, takeId } from './state';
import { ticksIn } from './time';

const MINE = {
  triggerMetres: 24,
  blastMetres: 80,
  /** At the mine itself; it falls to nothing at the edge of the blast. */
  hullSeconds: 55,
  lookoutMetres: 220,
  laidFuseSeconds: { least: 25, most: 45 },
} as const;

export function layMine({ state, events }: Sim, at: Point): void {
  const seconds = between(state.random, MINE.laidFuseSeconds.least, MINE.laidFuseSeconds.most);
  state.mines.push({ id: takeId(state), ...at, explodesAt: state.tick + ticksIn(seconds) });
  events.push({ type: 'mineLaid', at });
}

export function tendMines(sim: Sim): void {
  const { boat, mines, tick } = sim.state;
  for (const mine of mines) {
    const metres = isNearSurface(boat) ? distanceBetween(boat, mine) : Infinity;
    if (metres <= MINE.triggerMetres || (mine.explodesAt !== null && tick >= mine.explodesAt)) {
      detonateMine(sim, mine);
    } else if (metres <= MINE.lookoutMetres && boat.speed > 0) {
      const { ahead, right } = seenFrom(boat, mine);
      if (ahead > 0 && Math.abs(right) <= MINE.triggerMetres) {
        warn(sim, 'mineAhead');
      }
    }
  }
}

export function detonateMine(sim: Sim, mine: Mine): void {
  sim.state.mines = sim.state.mines.filter((other) => other !== mine);
  mineBlast(sim, mine);
}

export function mineBlast(sim: Sim, at: Point): void {
  const { boat } = sim.state;
  const metres = distanceBetween(boat, at);
  sim.events.push({ type: 'blast', blast: 'mine', at: pointOf(at), depth: 0 });
  if (metres >= MINE.blastMetres || !isNearSurface(boat)) {
    return;
  }
  hurtHull(sim, 'mine', MINE.hullSeconds * (1 - metres / MINE.blastMetres));
  if (metres <= MINE.triggerMetres && isAtPeriscopeDepth(boat)) {
    strikeMasts(sim);
  }
}
