import type { Point } from '../core/geometry';
import type { Bindings } from '../input/bindings';
import type { Input } from '../input/controlState';
import type { Recorded } from '../replays/replay';
import type { Script } from '../replays/script';
import type { Frame, Host, Report, Session, Size, Snapshot } from '../scene';
import type { HudMessage, Layout, Plans, Readout } from '../store';
import { Conn } from './conn/conn';
import { readoutsOf } from './conn/readouts';
import { BEATS_PER_SECOND } from './conn/ticker';
import { bindingsOf, padBindingsOf } from './controls';
import { plansOf } from './openVoyage';
import { describeVoyage, recordVoyage } from './recording';
import { freezeVoyage } from './savedVoyage';
import type { Commands } from './sim/commands';
import type { VoyageEvent } from './sim/events';
import { TICKS_PER_SECOND } from './sim/time';
import { type CreateWorld, Screen } from './view/screen';
import { VoyageSounds } from './view/sound/voyageSounds';
import { CAMERA_OF } from './view/stations/arts';
import { wordsOf } from './words';
import type { Voyage } from './voyage';

/** A voyage with its screen, its sound and whoever has the conn. */
export class VoyageSession implements Session {
  readonly ticksPerSecond = BEATS_PER_SECOND;
  readonly plans: Plans;
  readonly #host: Host;
  readonly #conn: Conn;
  readonly #screen: Screen;
  readonly #sounds: VoyageSounds;
  readonly #isWatched: boolean;

  /** With a `script` it is a demo of those commands. */
  constructor(
    host: Host,
    voyage: Voyage,
    createWorld: CreateWorld,
    isDemo: boolean,
    script?: Script<Commands>,
  ) {
    const words = wordsOf(host.strings);
    this.plans = plansOf(voyage);
    this.#host = host;
    this.#screen = new Screen(host.stage, voyage, words, createWorld);
    this.#sounds = new VoyageSounds(host, () => this.#conn.seconds);
    this.#conn = new Conn(voyage, {
      words,
      isDemo,
      script,
      hasWorld: () => this.#screen.hasWorld,
      onTick: (events) => {
        this.#screen.follow(events);
        this.#hear(events);
      },
    });
    this.#isWatched = script !== undefined;
    if (script && !this.#conn.readings.diver) {
      this.#conn.stations.goTo('outside');
    }
  }

  tick(input: Input): HudMessage[] {
    // The setting turns Subhunt's planes over, but a diver walks where the stick is pushed.
    const planes = input.axes.planes * (this.#host.settings().padInverted ? -1 : 1);
    const lines = this.#conn.beat({ ...input, axes: { ...input.axes, planes } });
    // The tow has no ticks, and breath and weather go on between them.
    this.#hear([]);
    return lines;
  }

  #hear(events: readonly VoyageEvent[]): void {
    const { voyage, stations, compression } = this.#conn;
    const listener = CAMERA_OF[stations.current] ?? 'inside';
    this.#sounds.hear(events, voyage, {
      listener,
      lookDegrees: stations.look.degrees,
      compression,
    });
  }

  report(): Report {
    const { advice, result, isOver, readings } = this.#conn;
    const box = advice?.control ? this.#screen.boxOf(advice.control) : null;
    const hint = advice?.hint ? { key: advice.hint, box } : null;
    const watchedSeconds = this.#isWatched ? readings.elapsedSeconds : undefined;
    return { hint, result, isOver, watchedSeconds };
  }

  readouts(): Readout[] {
    return readoutsOf(this.#conn, wordsOf(this.#host.strings));
  }

  snapshot(): Snapshot {
    const { readings, voyage } = this.#conn;
    return {
      seconds: readings.elapsedSeconds,
      picture: this.#screen.thumbnail(),
      game: freezeVoyage(voyage),
    };
  }

  record(): Recorded | null {
    return this.#isWatched ? null : describeVoyage(recordVoyage(this.#conn.voyage));
  }

  changeView(): void {
    this.#conn.stations.press('changeView');
  }

  status(): ReturnType<Session['status']> {
    const { voyage, readings, result } = this.#conn;
    const { state, setup } = voyage;
    const { seconds, hash } = voyage.result();
    return {
      mission: setup.plan.mission,
      tick: Math.round(seconds * TICKS_PER_SECOND),
      outcome: result?.outcome ?? null,
      cause: result?.cause ?? null,
      heading: readings.heading,
      shotsFired: state.tally.chargesFired,
      enemiesLeft: readings.targetsLeft,
      hash,
    };
  }

  bindings(): Bindings {
    return bindingsOf(this.#host.settings());
  }

  padBindings(): Bindings {
    return padBindingsOf(this.#host.settings());
  }

  layout(): Layout {
    return this.#screen.layout;
  }

  controlAt(x: number, y: number): string | null {
    return this.#screen.controlAt({ x, y });
  }

  click(): void {
    this.#sounds.click();
  }

  drag(pixels: Point): void {
    this.#conn.stations.drag(pixels, this.#screen.layout.window.height);
  }

  resize(size: Size): void {
    this.#screen.resize(size);
  }

  draw(frame: Frame): void {
    this.#screen.draw(this.#conn, frame);
  }

  dispose(): void {
    this.#sounds.dispose();
    this.#screen.dispose();
    this.#conn.voyage.dispose();
  }
}
