// Everything that gives light, for a state of the game.
import { pointAt } from '../../../../core/geometry';
import { isCharged } from '../../../sim/emf';
import { isAfloat } from '../../../sim/ships/fate';
import type { Ship, State } from '../../../sim/state';
import { DIMMED_FLASH } from '../../display';
import type { Motion } from '../../motion';
import { project } from '../camera';
import { FAR_REACH, FORESHORE_METRES } from '../sprites/cast';
import { FITTINGS, LANTERN_METRES, spotOn } from '../sprites/fittings';
import { missilesInView, spotOfMissile, spotOfProjectile } from '../sprites/flights';
import { clarityOf, type Drawable, type Spot, type Stage } from '../stage';
import { flareOfBeacon } from './beacons';
import type { Effects } from './effects';
import { puffsIn } from './puffs';

export type Hue = 'flash' | 'lantern' | 'charge' | 'venom';

export interface Lamp extends Spot {
  hue: Hue;
  /** Its bright heart, drawn among the sprites; 0 for none. */
  coreMetres: number;
  /** The radius of what it adds to the sky, the land and the sea. */
  glowMetres: number;
  /** From 0 to 1. */
  strength: number;
  /** How many times further than a ship it can be seen. */
  reach?: number;
  inlandMetres?: number;
}

const NOZZLE_METRES = { stinger: 3.4, cruise: 6.6 };
/** A core belongs in front of the thing that carries it. */
const FORWARD_METRES = 35;

export function lampsOf(stage: Stage, state: State, motion: Motion, effects: Effects): Lamp[] {
  // Flashes come first, as the last glows are left out when there are too many.
  const lamps = [
    ...flashes(stage, effects).reverse(),
    ...state.ships.filter(isAfloat).flatMap((ship) => lampsAboard(stage, state, motion, ship)),
    ...lampsAloft(state, motion),
    ...lanterns(stage, state),
  ];
  effects.fires.blazes.forEach(({ x, y, z, scale }, index) => {
    const strength = 0.5 * flicker(stage, index);
    lamps.push({ x, y, z: z + 4, hue: 'flash', coreMetres: 0, glowMetres: 28 * scale, strength });
  });
  return lamps;
}

function flicker({ camera, seconds }: Stage, phase: number): number {
  const wobble = Math.sin(seconds * 11 + phase * 2) * Math.sin(seconds * 4.3 + phase);
  return camera.avoidsFlashes ? 0.85 : 0.85 + 0.15 * wobble;
}

function lampsAboard(stage: Stage, state: State, motion: Motion, ship: Ship): Lamp[] {
  const { coils = [], flare, oozeMetres } = FITTINGS[ship.vessel] ?? {};
  const pose = motion.poseOf(ship);
  const strength = flicker(stage, ship.id);
  const lamps: Lamp[] = (isCharged(state, ship) ? coils : []).map((coil) => ({
    ...spotOn(pose, coil),
    hue: 'charge',
    coreMetres: 17,
    glowMetres: 20,
    strength,
  }));
  if (flare) {
    const spot = spotOn(pose, flare);
    lamps.push({
      ...spot,
      z: spot.z + 4,
      hue: 'flash',
      coreMetres: 14,
      glowMetres: 40,
      strength: 0.7 * strength,
    });
  }
  if (oozeMetres) {
    lamps.push({
      ...pose,
      z: 4,
      hue: 'venom',
      coreMetres: 0,
      glowMetres: 1.7 * oozeMetres,
      strength: 0.75,
      reach: FAR_REACH,
    });
  }
  return lamps;
}

function lampsAloft(state: State, motion: Motion): Lamp[] {
  const rockets = missilesInView(state).map((shot): Lamp => {
    const spot = spotOfMissile(shot, motion);
    const nozzle = pointAt(
      spot,
      spot.heading,
      -NOZZLE_METRES[shot.weapon === 'cruise' ? 'cruise' : 'stinger'],
    );
    // It grows with the distance, so that it neither dazzles at the launch nor is lost at the target.
    const coreMetres = Math.min(9, 1.5 + shot.travelled / 70);
    return {
      ...nozzle,
      z: spot.z,
      hue: 'flash',
      coreMetres,
      glowMetres: 1.5 * coreMetres,
      strength: 1,
    };
  });
  const globs = state.projectiles.map((projectile): Lamp => ({
    ...spotOfProjectile(projectile, motion.seconds),
    hue: 'venom',
    coreMetres: projectile.thrown === 'venom' ? 13 : 0,
    glowMetres: 12,
    strength: 1,
  }));
  return [...rockets, ...globs];
}

function lanterns(stage: Stage, { buildings }: State): Lamp[] {
  const { darkness } = stage.light;
  return buildings
    .filter(({ building, hitPoints }) => building === 'lighthouse' && hitPoints > 0 && darkness > 0)
    .map((lighthouse) => {
      const flare = flareOfBeacon(stage, lighthouse);
      return {
        x: lighthouse.x,
        y: lighthouse.y,
        z: LANTERN_METRES,
        hue: 'lantern',
        coreMetres: 20 + 36 * flare,
        glowMetres: 26 + 50 * flare,
        strength: Math.min(1, 0.35 + darkness),
        reach: FAR_REACH,
        inlandMetres: FORESHORE_METRES,
      };
    });
}

function flashes({ camera, seconds }: Stage, { emitter }: Effects): Lamp[] {
  const lamps: Lamp[] = [];
  for (const { kind, x, y, z, size, bornAt, seconds: life } of emitter.particles) {
    const share = (seconds - bornAt) / life;
    if ((kind === 'flash' || kind === 'charge') && share >= 0 && share < 1) {
      const strength = (1 - share) ** 2 * (camera.avoidsFlashes ? DIMMED_FLASH : 1.5);
      lamps.push({ x, y, z, hue: kind, coreMetres: 0, glowMetres: 0.8 * size[1], strength });
    }
  }
  return lamps;
}

/** How much of a lamp gets through the weather. */
export function shineOf(stage: Stage, lamp: Lamp): number {
  return lamp.strength * clarityOf(stage, lamp, lamp.reach);
}

export function placeCore(stage: Stage, lamp: Lamp): Drawable | null {
  const { camera, skyline, light } = stage;
  const at = lamp.coreMetres > 0 ? project(camera, lamp, lamp.coreMetres) : null;
  if (!at) {
    return null;
  }
  const side = Math.min(camera.height / 2, lamp.coreMetres * at.pixelsPerMetre);
  const y = at.y - lamp.z * at.pixelsPerMetre;
  if (y > skyline.rowBefore(camera, at.x, at.distance - (lamp.inlandMetres ?? 0))) {
    return null;
  }
  const box = { x: at.x - side / 2, y: y - side / 2, width: side, height: side };
  const puff = { ...box, kind: lamp.hue, variant: 0, opacity: shineOf(stage, lamp) };
  return {
    distance: at.distance - FORWARD_METRES,
    draw: (context) => puffsIn(light).draw(context, puff),
  };
}
