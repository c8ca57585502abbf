// A boom to dive under and two chains to cut, at a slack water that comes just after moonrise.
import { CLEAR } from '../model/weather';
import type { Raid } from './raid';
import { guard, minutesAt, NONE, patrol, position, rowOfMines, waypoint } from './shorthand';

const SHIP_CHANNEL = { at: [32.7405, -79.854], radiusMetres: 450 } as const;

export const charleston: Raid = {
  id: 'charleston',
  place: 'charleston',
  date: '1863-04-06',
  side: 'union',
  enemy: 'confederate',
  history: 'whatIf',
  choices: {
    startMinutes: [minutesAt(6), minutesAt(28)],
    weather: { clouds: [0, 60], fog: [0, 30], rain: [0, 30], snow: NONE },
    drives: ['screw'],
    attacks: ['manhole'],
    divers: [1, 2],
    charges: [2, 2],
  },
  alertness: { day: 1.1, night: 1.1 },
  clarityMetres: 15,
  targetsNeeded: 2,
  // The ironclads weigh anchor at sunrise.
  deadlineMinutes: minutesAt(29, 40),
  tow: SHIP_CHANNEL,
  home: SHIP_CHANNEL,
  forces: [
    { kind: 'battery', at: [32.7523, -79.8747], heading: 70 },
    { kind: 'tower', at: [32.7526, -79.8745], heading: 55 },
    { kind: 'battery', at: [32.7594, -79.8577], heading: 210 },
    { kind: 'tower', at: [32.7605, -79.8608], heading: 230 },
    { kind: 'battery', at: [32.763, -79.863], heading: 230 },
    { kind: 'battery', at: [32.739, -79.8715], heading: 60 },
    { kind: 'battery', at: [32.7512, -79.8983], heading: 40 },
    { kind: 'battery', at: [32.7737, -79.911], heading: 140 },
    { kind: 'ironclad', name: 'chicora', at: [32.7615, -79.872], heading: 130 },
    { kind: 'ironclad', name: 'palmettoState', at: [32.7592, -79.8755], heading: 130 },
    { kind: 'picket', at: [32.7475, -79.8635], heading: 50, duty: patrol(3, [32.752, -79.856]) },
    { kind: 'rowboat', at: [32.7583, -79.8655], heading: 230, duty: guard(100) },
    {
      kind: 'rowboat',
      at: [32.7552, -79.8715],
      heading: 50,
      duty: guard(80),
      secret: 'unreported',
    },
    {
      kind: 'picket',
      at: [32.7552, -79.867],
      heading: 50,
      duty: guard(150),
      secret: 'hardOnly',
    },
  ],
  obstructions: [
    { kind: 'boom', from: [32.7512, -79.8708], to: [32.7573, -79.8602] },
    {
      kind: 'chain',
      name: 'outerChain',
      from: [32.7529, -79.8735],
      to: [32.76, -79.8622],
      isTarget: true,
    },
    {
      kind: 'chain',
      name: 'innerChain',
      from: [32.7536, -79.8749],
      to: [32.7612, -79.8634],
      isTarget: true,
    },
    { kind: 'pier', from: [32.752, -79.875], to: [32.7513, -79.8756] },
    { kind: 'wreck', from: [32.7475, -79.8665], to: [32.7479, -79.8668] },
  ],
  mines: [
    ...rowOfMines(5, { at: [32.7545, -79.8605], belowDatumMetres: 2 }, [32.7532, -79.8627]),
    ...rowOfMines(
      5,
      { at: [32.7522, -79.8712], belowDatumMetres: 2, secret: 'unreported' },
      [32.7532, -79.8698],
    ),
  ],
  marks: [],
  zones: [
    { id: 'crossfire', kind: 'deadly', at: [32.7565, -79.867], radiusMetres: 520 },
    { id: 'picketLine', kind: 'watched', at: [32.7497, -79.8597], radiusMetres: 420 },
    { id: 'sumterShoal', kind: 'unsurveyed', at: [32.7535, -79.8712], radiusMetres: 240 },
  ],
  suggested: {
    startMinutes: minutesAt(21, 35),
    weather: { ...CLEAR, clouds: 60, fog: 10 },
    drive: 'screw',
    attack: 'manhole',
    divers: 2,
    charges: 2,
    release: position([32.7425, -79.8555]),
    attackRoute: [
      waypoint([32.7475, -79.859], 'shallow'),
      waypoint([32.7518, -79.864], 'deep'),
      waypoint([32.755, -79.8668], 'deep'),
      waypoint([32.75625, -79.8679], 'shallow', 'easy'),
      waypoint([32.75715, -79.8692], 'shallow', 'easy'),
    ],
    returnRoute: [
      waypoint([32.7518, -79.864], 'deep'),
      waypoint([32.7475, -79.859], 'deep'),
      waypoint([32.7425, -79.8555], 'shallow'),
    ],
  },
};
