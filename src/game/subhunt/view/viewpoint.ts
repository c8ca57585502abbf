import type { Comfort } from '../../comfort';
import { pointAt, type Pose } from '../../core/geometry';
import { clamp } from '../../core/maths';
import { BOAT } from '../sim/boatSpec';
import type { GameEvent } from '../sim/events';
import type { State } from '../sim/state';
import { TICKS_PER_SECOND } from '../sim/time';
import type { Display } from './display';
import type { Motion } from './motion';
import type { Viewpoint } from './world/camera';

export type View = 'panel' | 'periscope' | 'camera';

type Eye = Omit<Viewpoint, keyof Comfort>;

/** Far higher than a real periscope, or no wake could be seen. */
const EYE_METRES = 6;
const HEAVE_METRES = 0.3;
const HORIZON_SHARE = 0.5;
const MAGNIFIED_HALF_DEGREES = 7.5;
const MISSILE = { halfViewDegrees: 28, lensMetres: 2, lowestEyeMetres: 8 };

/** When the missile is gone, the picture draws back and stays a moment, to show what it did. */
const AFTERMATH = { seconds: 1.6, metres: 190 };

const BLACKOUT_SECONDS = 4.5;

const SHOCK = { seconds: 0.7, fullAtHullSeconds: 30, degrees: 0.9, heightShare: 0.035 };

/** Decides which of the three views is on, and where its eye is. */
export class Director {
  readonly #state: State;
  readonly #isCalm: () => boolean;
  #missile: (Pose & { altitude: number; seenAt: number }) | null = null;
  #lostAt = Infinity;
  #shock = { strength: 0, at: 0 };

  /** `isCalm` says whether the player has asked for less motion. */
  constructor(state: State, isCalm: () => boolean) {
    this.#state = state;
    this.#isCalm = isCalm;
  }

  /** Call it once a tick. */
  follow(events: readonly GameEvent[]): void {
    const { shots, launcher, tick } = this.#state;
    const now = tick / TICKS_PER_SECOND;
    const missile = shots.find((shot) => shot.id === launcher.wiredId);
    if (missile) {
      this.#missile = launcher.isWatching ? { ...missile, seenAt: now } : null;
    } else if (this.#missile && now > this.#missile.seenAt + AFTERMATH.seconds) {
      this.#missile = null;
    }
    for (const event of events) {
      if (event.type === 'ended' && event.outcome === 'lost') {
        this.#lostAt = now;
      }
      if (event.type === 'boatHit') {
        this.#shock = {
          strength: Math.min(1, 0.35 + event.seconds / SHOCK.fullAtHullSeconds),
          at: now,
        };
      }
    }
  }

  view(display: Display): View {
    if (this.#missile) {
      return 'camera';
    }
    return display.isLooking ? 'periscope' : 'panel';
  }

  /** The missile is gone, but its camera is still showing what it did. */
  get isLingering(): boolean {
    return this.#missile !== null && !this.#state.launcher.isWatching;
  }

  stopLingering(): void {
    this.#missile = null;
  }

  /** How far the lights have failed in a boat that is lost, from 0 to 1. */
  darknessAt(seconds: number): number {
    return clamp((seconds - this.#lostAt) / BLACKOUT_SECONDS, 0, 1);
  }

  /** How hard the last hit is still felt, from 0 to 1. */
  shockAt(seconds: number): number {
    const left = clamp(1 - (seconds - this.#shock.at) / SHOCK.seconds, 0, 1);
    return this.#shock.strength * left * left;
  }

  viewpoint(motion: Motion, display: Display): Viewpoint & Comfort {
    const eye = this.#missile
      ? this.#fromMissile(motion, this.#missile)
      : this.#fromPeriscope(motion, display);
    return { ...eye, isCalm: this.#isCalm(), avoidsFlashes: display.avoidsFlashes };
  }

  #fromPeriscope(motion: Motion, display: Display): Eye {
    const { boat, seconds } = motion;
    const shake = this.#isCalm() ? 0 : this.shockAt(seconds);
    const heave = this.#isCalm() ? 0 : HEAVE_METRES * Math.sin(seconds * 0.9);
    const raised =
      (BOAT.submergedMetres - boat.depth) / (BOAT.submergedMetres - BOAT.periscopeMetres);
    return {
      ...boat,
      heading: boat.heading + shake * SHOCK.degrees * Math.sin(seconds * 47),
      eyeMetres: (EYE_METRES + heave) * raised,
      halfViewDegrees: display.isMagnified ? MAGNIFIED_HALF_DEGREES : BOAT.halfViewDegrees,
      horizonShare: HORIZON_SHARE + shake * SHOCK.heightShare * Math.sin(seconds * 61),
    };
  }

  #fromMissile(motion: Motion, last: Pose & { altitude: number }): Eye {
    const { shots, launcher } = this.#state;
    const flying = shots.find((shot) => shot.id === launcher.wiredId);
    const pose = flying
      ? motion.poseOf(flying)
      : { ...pointAt(last, last.heading, -AFTERMATH.metres), heading: last.heading };
    return {
      ...pose,
      eyeMetres: Math.max(MISSILE.lowestEyeMetres, last.altitude + MISSILE.lensMetres),
      halfViewDegrees: MISSILE.halfViewDegrees,
      horizonShare: HORIZON_SHARE,
    };
  }
}
