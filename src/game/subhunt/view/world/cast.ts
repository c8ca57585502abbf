// Which sprites stand where, for a state of the game.
import type { Point } from '../../../core/geometry';
import { BUILDING_CLASSES, POWERUP_CLASSES } from '../../sim/kinds';
import type { Ship, State } from '../../sim/state';
import { TICKS_PER_SECOND } from '../../sim/time';
import { VESSELS } from '../../sim/vessels';
import type { Motion } from '../motion';
import type { Billboard } from './billboards';
import type { SpriteName } from './sheets';

const FORESHORE_METRES = 110;
const SINKING_TILT_DEGREES = { least: 5, perShortness: 600 };
const FULL_WASH_SPEED = 8;

export function spritesFor(state: State): SpriteName[] {
  return [
    ...state.ships.map(({ vessel }) => vessel),
    ...POWERUP_CLASSES,
    ...BUILDING_CLASSES.flatMap((building) => [building, `${building}Ruin` as const]),
    'mine',
    'depthCharge',
  ];
}

function afloat(thing: Point & { id: number }, name: SpriteName, seconds: number): Billboard {
  return {
    name,
    x: thing.x,
    y: thing.y,
    liftMetres: -0.45 + 0.25 * Math.sin(seconds * 1.7 + thing.id),
    tiltDegrees: 4 * Math.sin(seconds * 1.3 + thing.id * 2),
  };
}

function vessel(ship: Ship, motion: Motion, seconds: number): Billboard {
  const { x, y, heading } = motion.poseOf(ship);
  const { lengthMetres, beamMetres, heightMetres } = VESSELS[ship.vessel];
  const pitch = (22 / lengthMetres) * Math.sin(seconds * 1.2 + ship.id);
  const progress =
    ship.state === 'sinking'
      ? Math.max(0, seconds * TICKS_PER_SECOND - ship.beganAt) / (ship.endsAt - ship.beganAt)
      : 0;
  const lastTilt = SINKING_TILT_DEGREES.least + SINKING_TILT_DEGREES.perShortness / lengthMetres;
  // She tips first and slides under after. The end that rises is cut at the old waterline, so it must never clear the sea.
  const tiltDegrees = pitch + lastTilt * progress * progress * (ship.id % 2 === 0 ? 1 : -1);
  const risenMetres = (lengthMetres / 2) * Math.abs(Math.sin((tiltDegrees * Math.PI) / 180));
  return {
    name: ship.vessel,
    x,
    y,
    hull: {
      heading,
      lengthMetres,
      beamMetres,
      wash: ship.state === 'sinking' ? 0 : Math.min(1, ship.speed / FULL_WASH_SPEED),
    },
    liftMetres: -0.1 - risenMetres - heightMetres * (0.12 * progress + 0.7 * progress ** 4),
    tiltDegrees,
  };
}

export function castOf(state: State, motion: Motion, seconds: number): Billboard[] {
  return [
    ...state.ships.map((ship) => vessel(ship, motion, seconds)),
    ...state.powerups.map((each) => afloat(each, each.powerup, seconds)),
    ...state.mines.map((mine) => afloat(mine, 'mine', seconds)),
    ...state.buildings.map(({ x, y, building, hitPoints }) => ({
      name: hitPoints > 0 ? building : (`${building}Ruin` as const),
      x,
      y,
      liftMetres: 0,
      tiltDegrees: 0,
      inlandMetres: FORESHORE_METRES,
    })),
  ];
}
