import { Argument, type Command, InvalidArgumentError } from 'commander';
import {
  localMidnight,
  parseDate,
  secondsAfter,
  secondsBetween,
} from '../game/alligator/chart/almanac/calendar';
import { predictTideEvents } from '../game/alligator/chart/almanac/tides';
import { formatTimeOfDay, SECONDS_PER_DAY } from '../game/alligator/chart/clock';
import { PLACE_IDS, type PlaceId, PLACES } from '../game/alligator/chart/places';
import type { Context } from './context';

function calendarDate({ t }: Context): (text: string) => Date {
  return (text) => {
    const midnight = parseDate(text);
    if (!midnight) {
      throw new InvalidArgumentError(t('tides.badDate'));
    }
    return midnight;
  };
}

function printJson({ print }: Context, place: PlaceId, midnight: Date): void {
  const events = predictTideEvents(place, midnight, SECONDS_PER_DAY).map(
    ({ seconds, kind, metres }) => ({
      time: secondsAfter(midnight, seconds).toISOString(),
      kind,
      metres,
    }),
  );
  print(JSON.stringify(events));
}

function printTable({ t, strings, print }: Context, place: PlaceId, midnight: Date): void {
  const date = midnight.toISOString().split('T')[0];
  const name = strings.t(`place.${place}`, { ns: 'places' });
  const secondsBehindUtc = secondsBetween(midnight, localMidnight(place, date));
  print(t('tides.heading', { name, date, station: PLACES[place].tideStation }));
  for (const { seconds, kind, metres } of predictTideEvents(place, midnight, SECONDS_PER_DAY)) {
    const utc = formatTimeOfDay(seconds);
    const local = formatTimeOfDay(seconds - secondsBehindUtc);
    const key = seconds < secondsBehindUtc ? 'tides.eventOnEve' : 'tides.event';
    print(t(key, { utc, local, kind: t(`tides.${kind}`), metres }));
  }
}

export function addTides(program: Command, context: Context): void {
  const { t } = context;
  program
    .command('tides')
    .description(t('tides.about'))
    .addArgument(new Argument('<place>', t('tides.place')).choices(PLACE_IDS))
    .argument('<date>', t('tides.date'), calendarDate(context))
    .option('--json', t('json'))
    .action((place: PlaceId, midnight: Date, { json }: { json?: boolean }) => {
      const printTides = json ? printJson : printTable;
      printTides(context, place, midnight);
    });
}
