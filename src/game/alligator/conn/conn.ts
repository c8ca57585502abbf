import { distanceBetween, type Point } from '../../core/geometry';
import type { Input } from '../../input/controlState';
import type { Script } from '../../replays/script';
import type { HudMessage } from '../../store';
import type { LandmarkId } from '../chart/landmarkTable';
import { isControl } from '../controls';
import { WIRE_METRES } from '../model/attack';
import { resultOf, type VoyageResult } from '../result';
import { type Commands, NO_COMMANDS } from '../sim/commands';
import type { VoyageEvent } from '../sim/events';
import type { Readings } from '../sim/readings';
import { TICKS_PER_SECOND } from '../sim/time';
import type { Voyage } from '../voyage';
import type { Words } from '../words';
import { type Advice, emergencyAdvice, WAIT, withWanted } from './advice';
import { announce } from './announce';
import { Coach } from './coach';
import { direction, givesOrder, Helm } from './helm';
import { isChance, isStartling, Pace } from './pace';
import { remarks } from './remarks';
import { Showman } from './showman';
import { Stations } from './stations';
import { BEAT_SECONDS, Ticker } from './ticker';

/** After the end the world goes on this long. */
const AFTERMATH_SECONDS = { won: 3, lost: 7 };
/** A button stays down long enough to be seen, however short the tap. */
const PRESS_SECONDS = 0.13;

interface Company {
  words: Words;
  isDemo: boolean;
  /** A demo of these commands, in which the viewer picks the station and the pace. */
  script?: Script<Commands>;
  hasWorld: () => boolean;
  onTick: (events: readonly VoyageEvent[]) => void;
  /** In milliseconds. */
  now?: () => number;
}

/** A voyage in the player's hands, with no screen: his orders, his station, the pace, and what he is told. */
export class Conn {
  readonly voyage: Voyage;
  readonly stations: Stations;
  readonly pace = new Pace();
  readings: Readings;
  advice: Advice = WAIT;
  result: VoyageResult | null = null;
  /** The last bearings taken, and where they put her. */
  fix: { landmarks: LandmarkId[]; at: Point; seconds: number } | null = null;
  /** Real time, which stands still in a pause. */
  seconds = 0;
  readonly #company: Company;
  readonly #ticker: Ticker;
  readonly #helm = new Helm();
  readonly #coach: Coach;
  readonly #pressedAt = new Map<string, number>();
  #showman: Showman | null;
  #hadWorld = true;
  #overAt = Infinity;

  constructor(voyage: Voyage, company: Company) {
    const isFresh = voyage.state.tick === 0;
    this.voyage = voyage;
    this.#company = company;
    this.#ticker = new Ticker(
      () => (this.stations.current === 'tow' ? 0 : this.compression),
      company.now,
    );
    this.readings = voyage.read();
    this.stations = new Stations(company.hasWorld);
    this.#coach = new Coach(voyage.setup.plan.mission, isFresh);
    this.#showman = company.isDemo && !company.script ? new Showman() : null;
    this.stations.followDiver(this.readings.diver !== null);
    if (isFresh) {
      this.stations.cutTo('tow');
    }
  }

  get isOver(): boolean {
    return this.seconds >= this.#overAt;
  }

  get compression(): number {
    return this.result ? 1 : this.pace.during(this.readings, this.#helm.isSteering);
  }

  blendAt(beatBlend: number): number {
    return this.#ticker.blendAt(beatBlend);
  }

  isPressed(control: string): boolean {
    return this.seconds - (this.#pressedAt.get(control) ?? -Infinity) <= PRESS_SECONDS;
  }

  beat(given: Input): HudMessage[] {
    const { isDemo, hasWorld } = this.#company;
    const input = withWanted(given, this.advice);
    const isBlinded = this.#hadWorld && !hasWorld();
    this.#hadWorld = hasWorld();
    const lines: HudMessage[] = isBlinded ? [{ key: 'voyage:noWorld', tone: 'caution' }] : [];
    this.seconds += BEAT_SECONDS;
    this.#take(input);
    this.#ticker.beat((isLast) => lines.push(...this.#tick(isLast)));
    const { readings, stations, pace } = this;
    const situation = {
      readings,
      station: stations.current,
      compression: pace.chosen,
      pressed: input.pressed,
      emergency: emergencyAdvice(this.voyage),
    };
    this.advice = isDemo || this.result ? WAIT : this.#coach.advise(situation, BEAT_SECONDS);
    return lines;
  }

  #take(input: Input): void {
    const { stations, pace, readings } = this;
    for (const control of input.held) {
      this.#pressedAt.set(control, this.seconds);
    }
    for (const id of input.pressed) {
      this.#press(id);
    }
    if (!this.#company.isDemo) {
      this.#helm.work(input, readings);
    }
    const turn = direction(input, 'lookLeft', 'lookRight') + input.axes.periscope;
    const pan = this.result ? 0 : this.#showman?.direct(BEAT_SECONDS, readings, stations, pace);
    stations.pass(BEAT_SECONDS, turn + (pan ?? 0));
  }

  #press(id: string): void {
    const { stations, pace } = this;
    const isOfTime = pace.press(id);
    const isOfView = stations.cutShare === 1 && (id === 'changeView' || id === 'chart');
    // Whoever picks a station or a pace in the demo keeps it.
    if (isOfTime || isOfView) {
      this.#showman = null;
    }
    if (isOfTime || givesOrder(id)) {
      stations.endCut();
    } else if (isControl(id)) {
      stations.press(id);
    }
  }

  #tick(isLast: boolean): HudMessage[] {
    const { voyage, readings: before } = this;
    const { isDemo, script, onTick, words } = this.#company;
    const given = isDemo
      ? (script?.after(voyage.state.tick) ?? voyage.autopilot())
      : this.#helm.take();
    const events = voyage.advance(this.result ? NO_COMMANDS : given);
    const ours = events.filter((event) => this.#isOurs(event));
    // At a high compression most ticks are never drawn, and need no reading.
    const { tick, ending } = voyage.state;
    if (isLast || tick % TICKS_PER_SECOND === 0 || ours.length > 0 || ending) {
      this.readings = voyage.read();
    }
    onTick(events);
    if (this.result) {
      return [];
    }
    for (const order of given.orders) {
      this.#pressedAt.set(order, this.seconds);
    }
    this.#follow(ours, before);
    const telling = { voyage, words, readings: this.readings };
    return [
      ...remarks(before, telling, this.stations.current),
      ...events.flatMap((event) => announce(event, telling) ?? []),
    ];
  }

  #isOurs(event: VoyageEvent): boolean {
    if (event.type === 'blast') {
      return distanceBetween(event.at, this.voyage.state.boats[0]) <= WIRE_METRES;
    }
    return !('boat' in event) || event.boat === 0;
  }

  #follow(events: readonly VoyageEvent[], before: Readings): void {
    const { readings, stations } = this;
    stations.followDiver(readings.diver !== null);
    if (isChance(before, readings) || events.some((event) => isStartling(event, readings))) {
      this.#showman?.linger();
      if (this.#showman || !this.#company.isDemo) {
        this.pace.interrupt();
      }
    }
    for (const event of events) {
      if (event.type === 'fix') {
        this.fix = { landmarks: event.landmarks, at: readings.position, seconds: readings.seconds };
      } else if (event.type === 'obeyed' && event.order === 'fire') {
        stations.cutTo('target');
      } else if (event.type === 'harmed' && event.by === 'mine') {
        stations.cutTo('mine');
      } else if (event.type === 'diverLost' && event.by === 'net') {
        stations.cutTo('diverLost');
      }
    }
    this.result = resultOf(this.voyage);
    if (this.result) {
      this.#overAt = this.seconds + AFTERMATH_SECONDS[this.result.outcome];
      stations.settleAt('outside');
    }
  }
}
