// How loud and how fast each loop is.
import { type LoopSetting, SILENT } from '../../../audio/recipe';
import { distanceBetween } from '../../../core/geometry';
import { lerp, shareBetween } from '../../../core/maths';
import { passingVessel } from '../../conn/passing';
import { overcastOf } from '../../model/weather';
import { supplyOf } from '../../sim/crew';
import { aboard, type World } from '../../sim/setting';
import { type Ear, heardFrom, REACHES } from './ear';
import type { LoopId } from './recipes/loops';
import type { Surroundings } from './surroundings';

/** Metres a second at which the boat's wash, and a steamer's beat, are at their fastest. */
const FULL_SPEED = { boat: 2, steamer: 3.4 };
const TUG: LoopSetting = { level: 0.8, speed: 1.1 };
/** What is left of the lapping behind the plates. */
const HULL_SHARE = 0.45;
const LEAST_LEAK_KILOGRAMS = 1;

function at(level: number): LoopSetting {
  return { level, speed: 1 };
}

function steamerOf(world: World, ear: Ear): LoopSetting {
  const steamer = passingVessel(world, ear, 'steam');
  const placement = steamer && heardFrom(steamer, ear, REACHES.engine);
  if (!placement) {
    return SILENT;
  }
  // It dies away towards the edge of hearing, rather than stop there.
  const { hearingMetres } = REACHES.engine;
  const edge = shareBetween(distanceBetween(ear, steamer), hearingMetres, hearingMetres / 2);
  const speed = lerp(0.65, 1.2, shareBetween(steamer.speed, 0, FULL_SPEED.steamer));
  return { level: placement.gain * edge, pan: placement.pan, speed };
}

export function loopSettingsOf(
  world: World,
  ear: Ear,
  { chorus }: Surroundings,
): Record<LoopId, LoopSetting> {
  const { weather } = world.setting;
  const [boat] = world.state.boats;
  const isTowed = ear.station === 'tow';
  const inAir = Number(ear.isInOpenAir);
  const behindPlates = Number(!ear.isInOpenAir && !ear.isSubmerged);
  const pace = isTowed ? 1 : shareBetween(Math.abs(boat.speed), 0, FULL_SPEED.boat);
  const rain = Math.sqrt(weather.rain / 100);
  const gale = overcastOf(weather);
  const steamer = isTowed ? TUG : steamerOf(world, ear);
  const isPumping = boat.diver !== null || supplyOf(aboard(world, 0)) === 'hose';
  const isLeaking = boat.floodKilograms > LEAST_LEAK_KILOGRAMS;
  return {
    lapping: {
      level: (inAir + HULL_SHARE * behindPlates) * lerp(0.7, 1, pace),
      speed: lerp(0.9, 1.3, pace) * lerp(1, 0.6, behindPlates),
    },
    underWater: at(Number(ear.isSubmerged)),
    wind: { level: inAir * lerp(0.3, 1, gale), speed: lerp(0.8, 1.2, gale) },
    rain: at(inAir * rain),
    rainOnIron: at(behindPlates * rain),
    crickets: at(inAir * chorus),
    // The diver hears the pump down his hose.
    airPump: isPumping ? at(ear.station === 'diver' ? 1 : ear.aboard.gain) : SILENT,
    leaking: isLeaking ? at(ear.aboard.gain * lerp(0.4, 1, boat.damage)) : SILENT,
    steamEngine: ear.isInOpenAir ? steamer : SILENT,
    screwBeat: ear.isInOpenAir ? SILENT : steamer,
  };
}
