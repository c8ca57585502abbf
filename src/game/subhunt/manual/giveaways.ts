// How far off the boat is noticed, asked of the rules themselves.
import { METRES_PER_SECOND_PER_KNOT } from '../../core/geometry';
import { BOAT, THROTTLE, THROTTLE_STOP } from '../sim/boatSpec';
import { createChart } from '../sim/chart';
import { createState } from '../sim/createState';
import type { Level } from '../sim/level';
import { noticeRange } from '../sim/ships/noticeRange';
import type { Boat } from '../sim/state';

const chart = createChart(1, 1, Int16Array.of(-BOAT.crushMetres));

const EMPTY_SEA: Level = {
  title: null,
  briefing: null,
  chart,
  scanChart: chart,
  light: 'noon',
  weather: 'clear',
  climate: 'temperate',
  civilianLimit: 1,
  reinforcements: [],
  vertices: [],
  boat: {
    x: 0,
    y: 0,
    heading: 0,
    fuel: 0,
    battery: 0,
    air: 0,
    rounds: { dumb: 0, homing: 0, decoy: 0, stinger: 0, cruise: 0 },
  },
  ships: [],
  powerups: [],
  mines: [],
  buildings: [],
};

const ROUNDING_METRES = 10;
const SLOW = THROTTLE[THROTTLE_STOP + 1].share * METRES_PER_SECOND_PER_KNOT;

function noticedAt(conduct: Partial<Boat>): number {
  const state = createState(EMPTY_SEA, 'medium', 1);
  Object.assign(state.boat, conduct);
  return Math.round(noticeRange(state) / ROUNDING_METRES) * ROUNDING_METRES;
}

/** On medium, quietest first. */
export const GIVEAWAYS = [
  {
    id: 'dived',
    metres: noticedAt({ depth: BOAT.orderedDiveMetres, speed: BOAT.electricKnots * SLOW }),
  },
  { id: 'motor', metres: noticedAt({ speed: BOAT.electricKnots * SLOW }) },
  { id: 'diesel', metres: noticedAt({ isDieselRunning: true, speed: BOAT.dieselKnots * SLOW }) },
  {
    id: 'flank',
    metres: noticedAt({
      isDieselRunning: true,
      speed: BOAT.dieselKnots * METRES_PER_SECOND_PER_KNOT,
    }),
  },
  { id: 'pinging', metres: noticedAt({ sonar: 'active' }) },
] as const;
