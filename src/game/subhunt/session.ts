import type { Bindings } from '../input/bindings';
import type { Input } from '../input/controlState';
import { PHONE } from '../input/touch';
import { MISSIONS } from '../missions';
import type { Recorded } from '../replays/replay';
import type { Script } from '../replays/script';
import type { Frame, Host, Report, Session, Size, Snapshot } from '../scene';
import type { HudMessage, Layout, MissionResult, Readout } from '../store';
import { AimAssist } from './aimAssist';
import { Coach } from './coach';
import { type Control, isControl } from './controls';
import { debrief } from './debrief';
import { commandsFrom, controlsBehind, direction } from './helm';
import { bindingsOf, padBindingsOf } from './keyPresets';
import { Autopilot } from './pilot/autopilot';
import { readoutsOf } from './readouts';
import { describeRun } from './recording/format';
import type { Run } from './run';
import { freezeRun } from './savedRun';
import { type Commands, NO_COMMANDS } from './sim/commands';
import type { Readings } from './sim/readings';
import { TICKS_PER_SECOND, ticksIn } from './sim/time';
import { ordersForSpot } from './spots';
import { adjustDisplay, createDisplay, panScan, preferencesOf } from './view/adjustDisplay';
import { announce, openingLines } from './view/announce';
import { Screen } from './view/screen';
import { Soundscape } from './view/sound/soundscape';
import type { Sheets } from './view/world/sprites/sheets';

/** After the end the world goes on this long, for the last ship to go down. */
const AFTERMATH_TICKS = { won: ticksIn(6), lost: ticksIn(4) };
/** A button stays down long enough to be seen, however short the tap. */
const PRESS_TICKS = ticksIn(0.13);

/** A run with its screen, its sound and whoever is at the controls. */
export class SubhuntSession implements Session {
  readonly ticksPerSecond = TICKS_PER_SECOND;
  readonly #host: Host;
  readonly #run: Run;
  readonly #sheets: Sheets;
  readonly #screen: Screen;
  readonly #sounds: Soundscape;
  readonly #autopilot: Autopilot | null;
  readonly #script: Script<Commands> | null;
  readonly #coach: Coach | null;
  readonly #aimAssist = new AimAssist();
  readonly #display = { ...createDisplay(), isLooking: matchMedia(PHONE).matches };
  readonly #pressedAt = new Map<Control, number>();
  #readings: Readings;
  #ended: { tick: number; result: MissionResult; recorded: Recorded | null } | null = null;

  /** With a `script` it is a demo of those commands. */
  constructor(host: Host, run: Run, sheets: Sheets, isDemo: boolean, script?: Script<Commands>) {
    this.#host = host;
    this.#run = run;
    this.#sheets = sheets;
    this.#screen = new Screen(host.stage, run, sheets, host.strings);
    this.#sounds = new Soundscape(host.audio);
    this.#script = script ?? null;
    this.#autopilot = isDemo && !script ? new Autopilot(run.setup.level.scanChart) : null;
    this.#readings = run.read();
    this.#coach =
      !isDemo && run.setup.mission === MISSIONS[0].id && run.state.tick === 0 ? new Coach() : null;
    if (!script) {
      run.record();
    }
  }

  tick(input: Input): HudMessage[] {
    const { state } = this.#run;
    this.#workDisplays(input);
    const commands = state.ending ? NO_COMMANDS : this.#commands(this.#screen.filter(input));
    for (const control of [...input.held, ...controlsBehind(commands)].filter(isControl)) {
      this.#pressedAt.set(control, state.tick);
    }
    const events = this.#screen.follow(() => this.#run.advance(commands));
    const readings = this.#run.read();
    readings.elapsedSeconds = this.#ended?.result.seconds ?? readings.elapsedSeconds;
    this.#readings = readings;
    this.#sounds.hear(events, readings);
    this.#coach?.follow(events, readings);
    if (this.#ended) {
      return [];
    }
    const result = debrief(this.#run);
    this.#ended = result && { tick: state.tick, result, recorded: this.record() };
    const opening =
      state.tick === 1 && !this.#autopilot && !this.#script ? openingLines(readings) : [];
    return [...opening, ...events.flatMap((event) => announce(event, readings) ?? [])];
  }

  #commands(input: Input): Commands {
    const readings = this.#readings;
    if (this.#script) {
      return this.#script.after(this.#run.state.tick);
    }
    if (this.#autopilot) {
      return this.#autopilot.command(() => readings);
    }
    const { state } = this.#run;
    const settings = this.#host.settings();
    const pressed = input.pressed.flatMap((id) => [id, ...ordersForSpot(id, readings)]);
    const commands = commandsFrom({ ...input, pressed }, settings, state);
    return settings.aimAssist
      ? this.#aimAssist.guide(commands, readings, state.periscope.spinTo !== null)
      : commands;
  }

  #workDisplays(input: Input): void {
    const { pose } = this.#readings;
    for (const control of input.pressed.filter(isControl)) {
      adjustDisplay(this.#display, control, pose);
    }
    const pan = {
      x: direction(input, 'scanLeft', 'scanRight'),
      y: direction(input, 'scanUp', 'scanDown'),
    };
    panScan(this.#display, this.#run.waters.chart, pose, pan);
  }

  report(): Report {
    const { state } = this.#run;
    const { fuel, battery, air } = this.#readings;
    const ended = this.#ended;
    const lesson = this.#coach?.lesson;
    const isOver =
      ended !== null && state.tick >= ended.tick + AFTERMATH_TICKS[ended.result.outcome];
    return {
      resources: { fuel: Math.ceil(fuel), battery: Math.ceil(battery), air: Math.ceil(air) },
      hint:
        lesson && !ended
          ? { key: lesson.key, box: lesson.instrument && this.#screen.boxOf(lesson.instrument) }
          : null,
      result: ended?.result ?? null,
      isOver,
      watchedSeconds: this.#script ? this.#readings.elapsedSeconds : undefined,
    };
  }

  readouts(): Readout[] {
    return readoutsOf(this.#readings);
  }

  snapshot(): Snapshot {
    return {
      title: this.#run.setup.level.title ?? undefined,
      seconds: this.#readings.elapsedSeconds,
      picture: this.#screen.thumbnail(),
      game: freezeRun(this.#run),
    };
  }

  record(): Recorded | null {
    const { recorder } = this.#run;
    return this.#ended?.recorded ?? (recorder && describeRun(recorder.finish()));
  }

  changeView(): void {
    adjustDisplay(this.#display, 'look', this.#readings.pose);
  }

  status(): ReturnType<Session['status']> {
    const { state, setup } = this.#run;
    return {
      mission: setup.mission,
      tick: this.#ended?.tick ?? state.tick,
      outcome: state.ending?.outcome ?? null,
      cause: state.ending?.cause ?? null,
      heading: state.boat.heading,
      shotsFired: state.tally.shotsFired,
      enemiesLeft: this.#readings.enemiesLeft,
      hash: this.#run.result().hash,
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
    return this.#screen.controlAt(x, y);
  }

  click(): void {
    this.#sounds.click();
  }

  resize(size: Size): void {
    this.#screen.resize(size);
  }

  draw({ blend, hovered, comfort }: Frame): void {
    const settings = this.#host.settings();
    const { tick } = this.#run.state;
    const pressed = [...this.#pressedAt]
      .filter(([, at]) => tick - at <= PRESS_TICKS)
      .map(([control]) => control);
    this.#screen.draw({
      readings: this.#readings,
      display: { ...this.#display, ...preferencesOf(settings, comfort) },
      pressed: new Set(pressed),
      hovered,
      blend,
      showsLead: settings.leadMarker,
    });
  }

  dispose(): void {
    this.#screen.dispose();
    this.#sounds.dispose();
    this.#sheets.dispose();
  }
}
