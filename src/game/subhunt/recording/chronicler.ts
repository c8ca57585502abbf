import { nearestTo, type Point } from '../../core/geometry';
import type { GameEvent } from '../sim/events';
import type { Shot, State } from '../sim/state';
import { type Journal, type JournalEvent, MOST, whole } from './journal';

export type EventType =
  'launched' | 'missed' | 'hit' | 'sunk' | 'aground' | 'taken' | 'spotted' | 'unseen' | 'harmed';

export type FireKind = 'gun' | 'splash' | 'blast' | 'emf';

type Details = Pick<JournalEvent, 'id' | 'weapon' | 'why'>;

/** Notes those of the rules' events that the chart shows. */
export class Chronicler {
  readonly #state: State;
  readonly #journal: Journal;
  /** The shots that could still miss, as of the tick before. */
  #hopeful: Shot[];

  constructor(state: State, journal: Journal) {
    this.#state = state;
    this.#journal = journal;
    this.#hopeful = state.shots.filter((shot) => !shot.isMissReported);
  }

  /** Call it after each tick. */
  follow(events: readonly GameEvent[]): void {
    for (const event of events) {
      this.#hear(event);
    }
    this.#hopeful = this.#state.shots.filter((shot) => !shot.isMissReported);
  }

  #hear(event: GameEvent): void {
    const { boat, ships, buildings } = this.#state;
    switch (event.type) {
      case 'launched':
        return this.#note('launched', boat, { weapon: event.weapon });
      case 'missed':
        return this.#noteMiss(event);
      case 'vesselHit':
        return this.#note(event.isFatal ? 'sunk' : 'hit', event.at, { id: event.id });
      case 'buildingHit':
        return this.#note(event.isFatal ? 'sunk' : 'hit', event.at, {
          id: nearestTo(event.at, buildings)?.id,
        });
      case 'vesselAground':
        return this.#note('aground', event.at, { id: event.id });
      case 'civilianTaken':
        return this.#note('taken', event.at, { id: event.id });
      case 'spotted':
        return this.#note('spotted', event.at, {
          id: nearestTo(event.at, [...ships, ...buildings])?.id,
        });
      case 'contactLost':
        return this.#note('unseen', boat, {});
      case 'boatHit':
        return this.#note('harmed', boat, { why: event.harm });
      case 'gunFired':
      case 'thrown':
        return this.#noteFire('gun', event.at);
      case 'shellSplash':
      case 'thrownSplash':
        return this.#noteFire('splash', event.at);
      case 'blast':
        return this.#noteFire('blast', event.at);
      case 'emfBurst':
        return this.#noteFire('emf', event.at);
      default:
        return undefined;
    }
  }

  /** A shot that missed on the tick of its launch was never seen, and lies where the boat does. */
  #noteMiss({ weapon, why }: Extract<GameEvent, { type: 'missed' }>): void {
    const shot = this.#hopeful.find((each) => each.isMissReported && each.weapon === weapon);
    this.#hopeful = this.#hopeful.filter((each) => each !== shot);
    this.#note('missed', shot ?? this.#state.boat, {
      id: shot?.targetId ?? undefined,
      weapon,
      why,
    });
  }

  #note(type: EventType, { x, y }: Point, details: Details): void {
    const { events } = this.#journal;
    if (events.length < MOST.events) {
      events.push({ tick: this.#state.tick, type, x: whole(x), y: whole(y), ...details });
    }
  }

  #noteFire(kind: FireKind, { x, y }: Point): void {
    const { fire } = this.#journal;
    if (fire.length < MOST.fire) {
      fire.push([this.#state.tick, whole(x), whole(y), kind]);
    }
  }
}
