import { type VesselClass, VESSELS } from '../../../src/game/subhunt/sim/vessels';
import type { Grade } from '../manifest';
import type { Model } from '../kit/model';
import { air } from './air';
import { airplane } from './airplane';
import { ammo } from './ammo';
import { barge } from './barge';
import { barrel } from './barrel';
import { battery } from './battery';
import { battleship } from './battleship';
import { crab } from './crab';
import { depthCharge } from './depthCharge';
import { derrick } from './derrick';
import { destroyer } from './destroyer';
import { dolphin } from './dolphin';
import { fuel } from './fuel';
import { jetski } from './jetski';
import { lighthouse, lighthouseRuin } from './lighthouse';
import { liner } from './liner';
import { mine } from './mine';
import { cruise, stinger } from './missiles';
import { moray } from './moray';
import { mystery } from './mystery';
import { octopus } from './octopus';
import { patrolboat } from './patrolboat';
import { pillbox, pillboxRuin } from './pillbox';
import { repair } from './repair';
import { speedboat } from './speedboat';
import { tanker } from './tanker';
import { trawler } from './trawler';
import { wastedump } from './wastedump';
import { whale } from './whale';
import { whaler } from './whaler';

export interface Entry {
  /** `cycle` runs from 0 to 1 round the animation. */
  build: (cycle: number) => Model;
  angles: number;
  poses: number;
  /** Set if the model's mirror image is the model itself, this many poses on. */
  mirrorPoses?: number;
  /** The length that `sharpPixels` covers. */
  spanMetres: number;
  sharpPixels: number;
  /** Rendered pixels along each side of one pixel of the sharp sheet. */
  supersampling: number;
  /** The small sheet is this whole number of times smaller. */
  smallDivisor: number;
  /** The most that each file may weigh. */
  kilobytes: Record<Grade, number>;
}

type Choices = Pick<Entry, 'build' | 'sharpPixels' | 'smallDivisor'> & Partial<Entry>;

function vessel(name: VesselClass, choices: Choices): Entry {
  return {
    angles: 72,
    poses: 1,
    spanMetres: VESSELS[name].lengthMetres,
    supersampling: 3,
    kilobytes: { small: 72, sharp: 900 },
    ...choices,
  };
}

/** Fewer samples leave fewer levels of opacity, which pays for the many frames. */
function creature(name: VesselClass, choices: Choices): Entry {
  const kilobytes = { small: 100, sharp: 900 };
  return vessel(name, { angles: 36, mirrorPoses: 0, supersampling: 2, kilobytes, ...choices });
}

/** Met at close range, and every frame is full of detail. */
function monster(name: VesselClass, choices: Omit<Choices, 'smallDivisor'>): Entry {
  return creature(name, { smallDivisor: 6, kilobytes: { small: 100, sharp: 1900 }, ...choices });
}

function missile(build: () => Model, spanMetres: number): Entry {
  const kilobytes = { small: 14, sharp: 110 };
  return { ...still(build, spanMetres), angles: 36, sharpPixels: 320, kilobytes };
}

function still(build: () => Model, spanMetres: number): Entry {
  return {
    build,
    angles: 1,
    poses: 1,
    spanMetres,
    sharpPixels: 360,
    supersampling: 3,
    smallDivisor: 4,
    kilobytes: { small: 2.8, sharp: 30 },
  };
}

export const CATALOGUE: Record<string, Entry> = {
  speedboat: vessel('speedboat', {
    build: speedboat,
    sharpPixels: 640,
    smallDivisor: 4,
  }),
  patrolboat: vessel('patrolboat', {
    build: patrolboat,
    sharpPixels: 780,
    smallDivisor: 4,
    kilobytes: { small: 84, sharp: 900 },
  }),
  destroyer: vessel('destroyer', {
    build: destroyer,
    sharpPixels: 1024,
    smallDivisor: 5,
  }),
  battleship: vessel('battleship', {
    build: battleship,
    sharpPixels: 1024,
    smallDivisor: 5,
    kilobytes: { small: 72, sharp: 930 },
  }),
  jetski: vessel('jetski', { build: jetski, angles: 48, sharpPixels: 560, smallDivisor: 5 }),
  liner: vessel('liner', { build: liner, angles: 48, sharpPixels: 1024, smallDivisor: 5 }),
  airplane: vessel('airplane', { build: airplane, angles: 48, sharpPixels: 540, smallDivisor: 4 }),
  derrick: vessel('derrick', {
    build: derrick,
    angles: 36,
    sharpPixels: 400,
    supersampling: 2,
    smallDivisor: 5,
  }),
  trawler: vessel('trawler', { build: trawler, angles: 48, sharpPixels: 700, smallDivisor: 5 }),
  whaler: vessel('whaler', { build: whaler, angles: 48, sharpPixels: 800, smallDivisor: 5 }),
  dolphin: creature('dolphin', { build: dolphin, poses: 16, sharpPixels: 360, smallDivisor: 6 }),
  whale: creature('whale', { build: whale, poses: 16, sharpPixels: 520, smallDivisor: 6 }),
  barge: vessel('barge', { build: barge, angles: 48, sharpPixels: 860, smallDivisor: 4 }),
  tanker: vessel('tanker', { build: tanker, angles: 60, sharpPixels: 1024, smallDivisor: 5 }),
  crab: monster('crab', {
    build: crab,
    poses: 6,
    mirrorPoses: 3,
    sharpPixels: 400,
  }),
  moray: monster('moray', { build: moray, poses: 8, sharpPixels: 560 }),
  octopus: monster('octopus', {
    build: octopus,
    poses: 6,
    mirrorPoses: 3,
    sharpPixels: 390,
  }),
  wastedump: vessel('wastedump', {
    build: wastedump,
    angles: 36,
    sharpPixels: 580,
    smallDivisor: 5,
  }),
  stinger: missile(stinger, 4),
  cruise: missile(cruise, 8),
  barrel: still(barrel, 4.5),
  fuel: still(fuel, 9),
  battery: still(battery, 9),
  air: still(air, 9),
  repair: still(repair, 9),
  mystery: still(mystery, 9),
  ammo: still(ammo, 9),
  mine: still(mine, 6),
  depthCharge: still(depthCharge, 3.5),
  pillbox: still(pillbox, 30),
  pillboxRuin: still(pillboxRuin, 30),
  lighthouse: { ...still(lighthouse, 48), sharpPixels: 480 },
  lighthouseRuin: { ...still(lighthouseRuin, 48), sharpPixels: 480 },
};
