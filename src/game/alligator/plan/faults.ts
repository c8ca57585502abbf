// What keeps a plan from being sailed.
import { distanceBetween } from '../../core/geometry';
import { InputError } from '../../core/inputError';
import { isOnChart } from '../chart/chart';
import { SECONDS_PER_MINUTE } from '../chart/clock';
import { depthAt } from '../chart/depth';
import { toPoint } from '../chart/projection';
import { tideAt } from '../chart/tide';
import { CLEARANCE_METRES, KEEL_METRES } from '../model/boat';
import { seeingAt, sightMetres, usualExposure } from '../model/sight';
import { WEATHER_KINDS } from '../model/weather';
import type { Range } from '../raids/raid';
import { isCharted, isWithin, type Theatre } from '../raids/theatre';
import { ROUTES, type Scheme } from './plan';

function* choiceFaults({ raid: { choices } }: Theatre, scheme: Scheme): Iterable<InputError> {
  const ranges: [name: string, value: number, range: Range][] = [
    ['startMinutes', scheme.startMinutes, choices.startMinutes],
    ['divers', scheme.divers, choices.divers],
    ['charges', scheme.charges, choices.charges],
  ];
  for (const kind of WEATHER_KINDS) {
    ranges.push([`weather.${kind}`, scheme.weather[kind], choices.weather[kind]]);
  }
  for (const [name, value, [least, most]] of ranges) {
    if (value < least || value > most) {
      yield new InputError('outsideMission', { name, least, most });
    }
  }
  if (!choices.drives.includes(scheme.drive)) {
    yield new InputError('notInMission', { name: 'drive', choices: choices.drives.join(', ') });
  }
  if (!choices.attacks.includes(scheme.attack)) {
    yield new InputError('notInMission', { name: 'attack', choices: choices.attacks.join(', ') });
  }
}

function* releaseFaults(theatre: Theatre, scheme: Scheme): Iterable<InputError> {
  const release = toPoint(theatre.chart, scheme.release);
  const seconds = scheme.startMinutes * SECONDS_PER_MINUTE;
  const water = depthAt(theatre.chart, release, tideAt(theatre.tides, seconds));
  const seeing = seeingAt(theatre, scheme.weather, seconds);
  const isSeen = theatre.forces
    .filter(isCharted)
    .some(
      ({ kind, at }) =>
        distanceBetween(at, release) < sightMetres(kind, seeing, usualExposure('surface')),
    );
  if (!isWithin(theatre.tow, release)) {
    yield new InputError('releaseBeyondTow');
  } else if (water < KEEL_METRES.surface + CLEARANCE_METRES) {
    yield new InputError('releaseAground');
  } else if (isSeen) {
    yield new InputError('releaseInSight');
  }
}

/** With any of these she cannot sail. `describeError` puts each into words. */
export function faultsOf(theatre: Theatre, scheme: Scheme): InputError[] {
  const stray = ROUTES.flatMap((route) => scheme[route]).findIndex(
    (waypoint) => !isOnChart(theatre.chart, toPoint(theatre.chart, waypoint)),
  );
  return [
    ...choiceFaults(theatre, scheme),
    ...releaseFaults(theatre, scheme),
    ...(stray < 0 ? [] : [new InputError('waypointOffChart', { number: stray + 1 })]),
  ];
}

export function checkSailable(theatre: Theatre, scheme: Scheme): void {
  const fault = faultsOf(theatre, scheme).at(0);
  if (fault) {
    throw fault;
  }
}
