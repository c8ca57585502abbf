import type { Point } from '../../core/geometry';
import { lineOfSight } from '../sim/boat/condition';
import type { EnemyTorpedo, Shot, State } from '../sim/state';
import { VESSELS } from '../sim/vessels';
import { type Fix, isShot, type Journal, MOST, type Track, whole } from './journal';

/** Beyond this, every second fix is dropped and new ones come half as often. */
const MOST_FIXES = 30_000;
/** A shot turns much faster than a ship. */
const SHOT_FIXES_PER_SAMPLE = 5;

type Body = Point & { id: number; heading?: number };
type Marking = Pick<Track, 'kind' | 'role'> & { lengthMetres?: number };

export function boatFixOf(state: State): Fix {
  const { x, y, heading, depth } = state.boat;
  return [state.tick, whole(x), whole(y), whole(heading), whole(depth), whole(lineOfSight(state))];
}

/** It has lain still, or is a shot that has run straight, so the fix in the middle says nothing. */
function isSteady(track: Track, [, x, y, heading]: Fix): boolean {
  const { fixes } = track;
  const keepsSpeed = isShot(track);
  const isAlike = (fix: Fix): boolean =>
    fix[3] === heading && (keepsSpeed || (fix[1] === x && fix[2] === y));
  return fixes.length >= 2 && fixes.slice(-2).every(isAlike);
}

function markingOf(shot: Shot | (EnemyTorpedo & { weapon?: undefined })): Marking {
  return shot.weapon ? { kind: shot.weapon, role: 'shot' } : { kind: 'torpedo', role: 'enemyShot' };
}

function halved(fixes: Fix[]): Fix[] {
  return fixes.filter((_, index) => index % 2 === 0 || index === fixes.length - 1);
}

/** Notes where everything is, often enough to draw it and seldom enough to stay small. */
export class Tracker {
  readonly #state: State;
  readonly #journal: Journal;
  readonly #tracks: Map<number, Track>;
  /** Those of the tick before: one that has burst since still knows where. */
  #flying: (Shot | EnemyTorpedo)[];

  constructor(state: State, journal: Journal) {
    this.#state = state;
    this.#journal = journal;
    this.#tracks = new Map(journal.tracks.map((track) => [track.id, track]));
    this.#flying = [...state.shots, ...state.enemyTorpedoes];
    if (journal.tracks.length === 0) {
      this.#fixAll();
    }
  }

  /** Call it after each tick. */
  follow(): void {
    const { tick, ending } = this.#state;
    this.#fixShots();
    if (tick % this.#journal.sampleTicks === 0 || ending) {
      this.#journal.boat.push(boatFixOf(this.#state));
      this.#fixAll();
      this.#thin();
    }
  }

  #fixShots(): void {
    const { tick, ending, shots, enemyTorpedoes } = this.#state;
    const before = this.#flying;
    const now = [...shots, ...enemyTorpedoes];
    const isDue = ending || (tick * SHOT_FIXES_PER_SAMPLE) % this.#journal.sampleTicks === 0;
    for (const shot of new Set([...before, ...now])) {
      if (isDue || before.includes(shot) !== now.includes(shot)) {
        this.#fix(shot, markingOf(shot));
      }
    }
    this.#flying = now;
  }

  #fixAll(): void {
    const { ships, buildings, mines } = this.#state;
    for (const ship of ships) {
      const { isEnemy, lengthMetres } = VESSELS[ship.vessel];
      this.#fix(ship, { kind: ship.vessel, role: isEnemy ? 'enemy' : 'neutral', lengthMetres });
    }
    for (const each of buildings) {
      const role = each.building === 'pillbox' ? 'fort' : 'neutral';
      this.#fix(each, { kind: each.building, role });
    }
    for (const mine of mines) {
      this.#fix(mine, { kind: 'mine', role: 'mine' });
    }
  }

  #fix({ id, x, y, heading = 0 }: Body, { kind, role, lengthMetres = 0 }: Marking): void {
    const fix: Fix = [this.#state.tick, whole(x), whole(y), whole(heading)];
    const track = this.#tracks.get(id);
    if (track) {
      if (isSteady(track, fix)) {
        track.fixes.pop();
      }
      track.fixes.push(fix);
    } else if (this.#tracks.size < MOST.tracks) {
      const begun = { id, kind, role, lengthMetres, fixes: [fix] };
      this.#tracks.set(id, begun);
      this.#journal.tracks.push(begun);
    }
  }

  #thin(): void {
    const journal = this.#journal;
    // The two ends of a track always stay, so they do not count.
    const count = journal.tracks.reduce((sum, { fixes }) => sum + fixes.length - 2, 0);
    if (count + journal.boat.length <= MOST_FIXES) {
      return;
    }
    journal.sampleTicks *= 2;
    journal.boat = halved(journal.boat);
    for (const track of journal.tracks) {
      track.fixes = halved(track.fixes);
    }
  }
}
