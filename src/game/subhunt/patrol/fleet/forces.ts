import type { SetId } from '../../../missions';
import { type Force, member } from './force';

const COVERT: Force[] = [
  {
    note: 'A convoy: a destroyer between her escorts',
    site: 'lane',
    members: [
      member('destroyer', 'patrolling'),
      member('speedboat', 'patrolling'),
      member('patrolboat', 'patrolling', 'hard'),
    ],
  },
  {
    note: 'A picket on its beat',
    site: 'lane',
    members: [member('patrolboat', 'patrolling'), member('speedboat', 'patrolling', 'medium')],
  },
  {
    note: 'Couriers in company',
    site: 'lane',
    members: [member('speedboat', 'patrolling'), member('speedboat', 'patrolling')],
  },
  {
    note: 'A patrol boat waits for her tender',
    site: 'open',
    members: [member('patrolboat', 'parked'), member('speedboat', 'circling')],
  },
  {
    note: 'A neutral tanker, and the patrol boat that hides beside her',
    site: 'lane',
    members: [member('tanker', 'patrolling'), member('patrolboat', 'patrolling')],
  },
];

const NEMESIS: Force[] = [
  {
    note: 'A liner, and the raiders round her',
    site: 'lane',
    members: [
      member('liner', 'patrolling'),
      member('jetski', 'harassing'),
      member('jetski', 'harassing'),
      member('jetski', 'harassing', 'hard'),
    ],
  },
  {
    note: 'A liner with a prize crew alongside',
    site: 'lane',
    members: [
      member('liner', 'patrolling'),
      member('jetski', 'harassing'),
      member('speedboat', 'patrolling'),
    ],
  },
  {
    note: 'A convoy of plunder, with its escort',
    site: 'lane',
    members: [
      member('patrolboat', 'patrolling'),
      member('speedboat', 'patrolling'),
      member('speedboat', 'patrolling', 'medium'),
    ],
  },
  {
    note: 'A picket, with air cover',
    site: 'open',
    members: [member('airplane', 'patrolling'), member('speedboat', 'circling')],
  },
];

const ECO: Force[] = [
  {
    note: 'A trawler among dolphins',
    site: 'open',
    members: [
      member('trawler', 'harassing'),
      member('dolphin', 'circling'),
      member('dolphin', 'touring'),
      member('speedboat', 'circling', 'medium'),
    ],
  },
  {
    note: 'A whaler on the track of a whale',
    site: 'lane',
    members: [
      member('whale', 'patrolling'),
      member('whaler', 'harassing'),
      member('whaler', 'harassing', 'medium'),
    ],
  },
  {
    note: 'Pair trawlers, and their escort',
    site: 'lane',
    members: [
      member('trawler', 'patrolling'),
      member('trawler', 'patrolling'),
      member('patrolboat', 'patrolling', 'hard'),
    ],
  },
  {
    note: 'The catch goes home under guard',
    site: 'lane',
    members: [member('whaler', 'patrolling'), member('patrolboat', 'patrolling')],
  },
];

const LEVIATHAN: Force[] = [
  {
    note: 'A convoy of barges, and the morays that follow it',
    site: 'lane',
    members: [
      member('barge', 'patrolling'),
      member('barge', 'patrolling'),
      member('moray', 'harassing'),
      member('moray', 'harassing', 'hard'),
    ],
  },
  {
    note: 'An octopus has found a tanker',
    site: 'lane',
    members: [
      member('tanker', 'patrolling'),
      member('octopus', 'harassing'),
      member('moray', 'harassing', 'hard'),
    ],
  },
  {
    note: 'An ambush',
    site: 'mirage',
    members: [member('octopus', 'circling'), member('moray', 'circling')],
  },
  {
    note: 'A crab stalks a lone barge',
    site: 'lane',
    members: [member('barge', 'patrolling'), member('crab', 'harassing')],
  },
];

/** What a patrol meets on its way. */
export const FORCES: Record<SetId, readonly Force[]> = {
  covert: COVERT,
  nemesis: NEMESIS,
  eco: ECO,
  leviathan: LEVIATHAN,
};

/** What waits at its far end. */
export const STRONGHOLDS: Record<SetId, Force> = {
  covert: {
    note: 'The anchorage',
    site: 'haven',
    isFortified: true,
    members: [
      member('battleship', 'parked'),
      member('speedboat', 'circling'),
      member('patrolboat', 'parked', 'medium'),
    ],
  },
  nemesis: {
    note: "The raiders' base",
    site: 'haven',
    isFortified: true,
    members: [
      member('derrick', 'parked'),
      member('speedboat', 'parked'),
      member('patrolboat', 'circling', 'hard'),
    ],
    sends: 'jetski',
  },
  eco: {
    note: 'The whaling station',
    site: 'haven',
    isFortified: true,
    members: [
      member('whaler', 'parked'),
      member('trawler', 'parked'),
      member('patrolboat', 'circling'),
    ],
    sends: 'patrolboat',
  },
  leviathan: {
    note: 'The dump that breeds them',
    site: 'haven',
    members: [
      member('wastedump', 'parked'),
      member('moray', 'circling'),
      member('crab', 'parked', 'hard'),
    ],
    sends: 'moray',
  },
};
