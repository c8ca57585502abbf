import { type VesselClass, VESSELS } from '../../../src/game/subhunt/sim/vessels';
import type { Grade } from '../manifest';
import type { Model } from '../kit/model';
import { air } from './air';
import { ammo } from './ammo';
import { battery } from './battery';
import { battleship } from './battleship';
import { depthCharge } from './depthCharge';
import { destroyer } from './destroyer';
import { fuel } from './fuel';
import { lighthouse, lighthouseRuin } from './lighthouse';
import { mine } from './mine';
import { mystery } from './mystery';
import { patrolboat } from './patrolboat';
import { pillbox, pillboxRuin } from './pillbox';
import { repair } from './repair';
import { speedboat } from './speedboat';

interface Entry {
  build: () => Model;
  angles: number;
  /** The length that `sharpPixels` covers. */
  spanMetres: number;
  sharpPixels: number;
  /** The small sheet is this whole number of times smaller. */
  smallDivisor: number;
  /** The most that each file may weigh. */
  kilobytes: Record<Grade, number>;
}

function vessel(
  name: VesselClass,
  options: Pick<Entry, 'build' | 'sharpPixels' | 'smallDivisor'> & { smallKilobytes: number },
): Entry {
  const { smallKilobytes, ...entry } = options;
  const kilobytes = { small: smallKilobytes, sharp: 930 };
  return { ...entry, angles: 72, spanMetres: VESSELS[name].lengthMetres, kilobytes };
}

function still(build: () => Model, spanMetres: number): Entry {
  return {
    build,
    angles: 1,
    spanMetres,
    sharpPixels: 360,
    smallDivisor: 4,
    kilobytes: { small: 2.8, sharp: 30 },
  };
}

export const CATALOGUE: Record<string, Entry> = {
  speedboat: vessel('speedboat', {
    build: speedboat,
    sharpPixels: 640,
    smallDivisor: 4,
    smallKilobytes: 70,
  }),
  patrolboat: vessel('patrolboat', {
    build: patrolboat,
    sharpPixels: 780,
    smallDivisor: 4,
    smallKilobytes: 84,
  }),
  destroyer: vessel('destroyer', {
    build: destroyer,
    sharpPixels: 1024,
    smallDivisor: 5,
    smallKilobytes: 73,
  }),
  battleship: vessel('battleship', {
    build: battleship,
    sharpPixels: 1024,
    smallDivisor: 5,
    smallKilobytes: 71,
  }),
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
