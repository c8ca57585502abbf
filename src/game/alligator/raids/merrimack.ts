// One charge. The channel is boomed and watched; the flats are open, but too shallow to hide in.
import { CLEAR } from '../model/weather';
import type { Raid } from './raid';
import { ANY_AMOUNT, guard, minutesAt, patrol, position, rowOfMines, waypoint } from './shorthand';

const OFF_THE_FLATS = { at: [36.9005, -76.3372], radiusMetres: 400 } as const;

export const merrimack: Raid = {
  id: 'merrimack',
  place: 'elizabeth-river',
  date: '1862-03-07',
  side: 'union',
  enemy: 'confederate',
  history: 'whatIf',
  choices: {
    startMinutes: [minutesAt(6), minutesAt(28)],
    weather: { clouds: ANY_AMOUNT, fog: [0, 40], rain: [0, 60], snow: [0, 30] },
    drives: ['oars'],
    attacks: ['diver'],
    divers: [1, 1],
    charges: [1, 1],
  },
  alertness: { day: 1, night: 1.3 },
  clarityMetres: 14,
  targetsNeeded: 1,
  // She sails to attack the Union's wooden ships in the morning.
  deadlineMinutes: minutesAt(30),
  tow: OFF_THE_FLATS,
  home: OFF_THE_FLATS,
  forces: [
    { kind: 'virginia', name: 'virginia', at: [36.885, -76.335], heading: 0, isTarget: true },
    { kind: 'battery', at: [36.8897, -76.3475], heading: 80 },
    { kind: 'battery', at: [36.877, -76.323], heading: 315 },
    { kind: 'tower', at: [36.883, -76.3225], heading: 290 },
    { kind: 'watchman', at: [36.889, -76.3462], heading: 90 },
    {
      kind: 'picket',
      at: [36.892, -76.3315],
      heading: 270,
      duty: patrol(2.5, [36.8925, -76.3375]),
    },
    { kind: 'rowboat', at: [36.883, -76.337], heading: 0, duty: guard(120) },
    {
      kind: 'rowboat',
      at: [36.8865, -76.3305],
      heading: 0,
      duty: guard(120),
      secret: 'unreported',
    },
    { kind: 'rowboat', at: [36.8868, -76.3355], heading: 0, duty: guard(90), secret: 'hardOnly' },
    {
      kind: 'picket',
      at: [36.896, -76.3353],
      heading: 270,
      duty: guard(140),
      secret: 'hardOnly',
    },
  ],
  obstructions: [
    { kind: 'boom', from: [36.8885, -76.3378], to: [36.8885, -76.3325] },
    { kind: 'pier', from: [36.8897, -76.346], to: [36.8897, -76.3442] },
    { kind: 'wreck', from: [36.8905, -76.3325], to: [36.8908, -76.3321] },
    { kind: 'wreck', from: [36.8872, -76.3385], to: [36.8876, -76.3387] },
  ],
  mines: [
    ...rowOfMines(4, { at: [36.894, -76.3342], belowDatumMetres: 1.5 }, [36.894, -76.3324]),
    ...rowOfMines(
      4,
      { at: [36.8872, -76.3315], belowDatumMetres: 0.8, secret: 'unreported' },
      [36.8872, -76.3295],
    ),
  ],
  marks: [{ id: 'craneyLight', at: [36.8917, -76.3368], radiusMetres: 130, isRequired: false }],
  zones: [
    { id: 'boomWatch', kind: 'watched', at: [36.8905, -76.335], radiusMetres: 330 },
    { id: 'easternFlats', kind: 'unsurveyed', at: [36.8865, -76.3302], radiusMetres: 230 },
  ],
  suggested: {
    startMinutes: minutesAt(25),
    weather: { ...CLEAR, clouds: 50, fog: 10 },
    drive: 'oars',
    attack: 'diver',
    divers: 1,
    charges: 1,
    release: position([36.899, -76.3365]),
    attackRoute: [
      waypoint([36.8945, -76.3358], 'shallow'),
      waypoint([36.8898, -76.3354], 'deep'),
      waypoint([36.8856, -76.335], 'deep'),
    ],
    returnRoute: [
      waypoint([36.8898, -76.3354], 'deep'),
      waypoint([36.8938, -76.3357], 'deep'),
      waypoint([36.8985, -76.3365], 'shallow'),
    ],
  },
};
