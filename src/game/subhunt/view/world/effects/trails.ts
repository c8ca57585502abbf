// What things give off all the time: exhaust, venom, a gas flare, fumes and a whale's breath.
import { pointAt } from '../../../../core/geometry';
import { isDived } from '../../../sim/ships/altitude';
import { isAfloat } from '../../../sim/ships/fate';
import type { Ship, State } from '../../../sim/state';
import { TICK_SECONDS, ticksIn } from '../../../sim/time';
import { VESSELS } from '../../../sim/vessels';
import { WEAPONS } from '../../../sim/weapons';
import type { Emitter } from './emitter';
import { cycleOf, FITTINGS, spotOn } from '../sprites/fittings';
import { heightOfMissile, missilesInView, spotOfProjectile } from '../sprites/flights';

const PUFF_TICKS = ticksIn(0.3);
/** Nearer than this, exhaust would hide the target. */
const CLEAR_METRES = 45;

/** Call it once a tick. */
export function layTrails(state: State, emitter: Emitter): void {
  const now = state.tick * TICK_SECONDS;
  for (const shot of missilesInView(state).filter(({ travelled }) => travelled > CLEAR_METRES)) {
    const step = WEAPONS[shot.weapon].metresPerSecond * TICK_SECONDS;
    for (const behind of [step, step / 2]) {
      const z = heightOfMissile(shot, shot.altitude);
      emitter.burst('exhaust', { ...pointAt(shot, shot.heading, -behind), z });
    }
  }
  for (const projectile of state.projectiles) {
    const scale = projectile.thrown === 'venom' ? 1.3 : 0.6;
    emitter.burst('dribble', spotOfProjectile(projectile, now), { scale });
  }
  for (const ship of state.ships.filter(isAfloat)) {
    breathe(ship, now, emitter);
    if ((state.tick + ship.id) % PUFF_TICKS === 0) {
      giveOff(ship, emitter);
    }
  }
}

function breathe(ship: Ship, now: number, emitter: Emitter): void {
  const blowhole = FITTINGS[ship.vessel]?.blowhole;
  const isNewCycle = Math.floor(cycleOf(ship, now)) > cycleOf(ship, now - TICK_SECONDS);
  if (blowhole && isNewCycle && ship.altitude === 0) {
    emitter.burst('blow', spotOn(ship, blowhole));
  }
}

function giveOff(ship: Ship, emitter: Emitter): void {
  const { flare, oozeMetres } = FITTINGS[ship.vessel] ?? {};
  if (flare) {
    emitter.burst('flare', spotOn(ship, flare));
  }
  if (oozeMetres) {
    emitter.burst('fumes', ship);
  }
  if (isDived(ship)) {
    emitter.burst('boil', ship, { scale: 0.15 + VESSELS[ship.vessel].lengthMetres / 160 });
  }
}
