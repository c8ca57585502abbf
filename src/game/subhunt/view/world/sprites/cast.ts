// Which sprites stand where, for a state of the game.
import type { Point } from '../../../../core/geometry';
import { POWERUP_CLASSES } from '../../../sim/kinds';
import type { Projectile, Ship, Shot, State } from '../../../sim/state';
import { VESSELS } from '../../../sim/vessels';
import type { Motion } from '../../motion';
import { attitudeOf } from './attitudes';
import type { Billboard } from './billboards';
import { missilesInView, spotOfMissile, spotOfProjectile } from './flights';
import type { SpriteName } from './sheets';

export const FORESHORE_METRES = 110;
/** A lighthouse, or the glow of a waste dump, shows this many times further than a ship. */
export const FAR_REACH = 1.7;
const FULL_WASH_SPEED = 8;
/** At their true size, missiles and barrels would be specks. */
const FLYING_ENLARGEMENT = 1.6;
const TUMBLE_DEGREES_PER_SECOND = 260;

export function spritesFor(state: State): SpriteName[] {
  const vessels = [...state.ships, ...state.reinforcements].map(({ vessel }) => vessel);
  const types = vessels.map((vessel) => VESSELS[vessel]);
  const needs: [SpriteName, boolean][] = [
    ['mine', state.mines.length > 0 || types.some((type) => type.laysMines)],
    ['depthCharge', state.depthCharges.length > 0 || types.some((type) => type.hasDepthCharges)],
    ['barrel', state.projectiles.length > 0 || types.some((type) => type.throws === 'barrel')],
  ];
  const names: SpriteName[] = [
    ...vessels,
    ...state.buildings.flatMap(({ building }) => [building, `${building}Ruin` as const]),
    ...needs.filter(([, isNeeded]) => isNeeded).map(([name]) => name),
    // Wrecks leave supplies, and those may hold missiles.
    ...POWERUP_CLASSES,
    'stinger',
    'cruise',
  ];
  return [...new Set(names)];
}

function afloat(
  thing: Point & { id: number },
  name: SpriteName,
  seconds: number,
  sway: number,
): Billboard {
  return {
    name,
    x: thing.x,
    y: thing.y,
    liftMetres: -0.2 + 0.25 * sway * (Math.sin(seconds * 1.7 + thing.id) - 1),
    tiltDegrees: 0,
    spinDegrees: 4 * sway * Math.sin(seconds * 1.3 + thing.id * 2),
  };
}

function vessel(ship: Ship, motion: Motion, sway: number): Billboard {
  const { x, y, heading } = motion.poseOf(ship);
  const { kind, lengthMetres, beamMetres } = VESSELS[ship.vessel];
  const makesWay = kind === 'ship' && ship.state !== 'sinking';
  const wash = makesWay ? Math.min(1, ship.speed / FULL_WASH_SPEED) : 0;
  return {
    name: ship.vessel,
    x,
    y,
    hull: { heading, lengthMetres, beamMetres, wash },
    ...attitudeOf(ship, motion, sway),
  };
}

function missile(shot: Shot, motion: Motion): Billboard {
  const { x, y, z, heading } = spotOfMissile(shot, motion);
  return {
    name: shot.weapon === 'cruise' ? 'cruise' : 'stinger',
    x,
    y,
    hull: { heading, lengthMetres: 1, beamMetres: 1, wash: 0 },
    liftMetres: z,
    tiltDegrees: 0,
    rollDegrees: motion.turnOf(shot),
    enlargement: FLYING_ENLARGEMENT,
  };
}

function barrel(projectile: Projectile, seconds: number): Billboard {
  const { x, y, z } = spotOfProjectile(projectile, seconds);
  return {
    name: 'barrel',
    x,
    y,
    liftMetres: z,
    tiltDegrees: 0,
    spinDegrees: seconds * TUMBLE_DEGREES_PER_SECOND,
    enlargement: FLYING_ENLARGEMENT,
  };
}

/** `sway` is how much the sea moves things; 1 in fair weather. */
export function castOf(state: State, motion: Motion, sway: number): Billboard[] {
  const { seconds } = motion;
  return [
    ...state.ships.map((ship) => vessel(ship, motion, sway)),
    ...state.powerups.map((each) => afloat(each, each.powerup, seconds, sway)),
    ...state.mines.map((mine) => afloat(mine, 'mine', seconds, sway)),
    ...missilesInView(state).map((shot) => missile(shot, motion)),
    ...state.projectiles
      .filter(({ thrown }) => thrown === 'barrel')
      .map((each) => barrel(each, seconds)),
    ...state.buildings.map(({ x, y, building, hitPoints }) => ({
      name: hitPoints > 0 ? building : (`${building}Ruin` as const),
      x,
      y,
      liftMetres: 0,
      tiltDegrees: 0,
      inlandMetres: FORESHORE_METRES,
      reach: building === 'lighthouse' ? FAR_REACH : 1,
    })),
  ];
}
