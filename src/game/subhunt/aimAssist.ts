import { turnBetween } from '../core/maths';
import { allegianceOf } from './allegiance';
import { type Commands, type Order, toAxis } from './sim/commands';
import type { Readings, Sighting } from './sim/readings';
import { nextWeapon } from './sim/weapons';

/** How far the periscope may stray from where the player left it. */
const REACH_DEGREES = 6;
/** Of the handle's travel. More would overshoot; less would stop short of a small target. */
const PULL_PER_DEGREE = 0.14;
const SPINS: readonly Order[] = ['periscopeFront', 'periscopeRear'];

function aimAt({ bearing, leadBearing }: Sighting, { launcher }: Readings): number | null {
  return nextWeapon(launcher) === 'homing' ? bearing : leadBearing;
}

/**
 * A second hand on the periscope: it draws the crosshairs onto an enemy that is near them, and back
 * when there is none. It gives ordinary commands, so the rules and recordings know nothing of it.
 */
export class AimAssist {
  /** Degrees off the bow at which the player left the periscope; null while they are turning it. */
  #restAngle: number | null = null;

  guide(commands: Commands, readings: Readings, isSpinning: boolean): Commands {
    const { periscope, pose, missile } = readings;
    const isHandled =
      isSpinning ||
      commands.periscope !== 0 ||
      commands.orders.some((order) => SPINS.includes(order));
    if (isHandled) {
      this.#restAngle = null;
    }
    if (isHandled || missile?.isWatched) {
      return commands;
    }
    const restAngle = (this.#restAngle ??= periscope.angle);
    const [offRest = 0] = periscope.sightings
      .filter(({ kind }) => allegianceOf(kind) !== 'neutral')
      .flatMap((sighting) => aimAt(sighting, readings) ?? [])
      .map((bearing) => turnBetween(pose.heading + restAngle, bearing))
      .filter((degrees) => Math.abs(degrees) <= REACH_DEGREES)
      .toSorted((one, other) => Math.abs(one) - Math.abs(other));
    const pull = turnBetween(periscope.angle, restAngle + offRest) * PULL_PER_DEGREE;
    return { ...commands, periscope: toAxis(pull) };
  }
}
