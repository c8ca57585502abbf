// The words and figures of a voyage, for the canvas and for the values in a HUD line.
import type { i18n, TFunction } from 'i18next';
import { formatBearing } from '../core/figures';
import { turnBetween } from '../core/maths';
import type { RaidId } from '../missions';
import { METRES_PER_FOOT, METRES_PER_YARD } from './chart/units';
import { type RaidWords, raidWords } from './raids/raidWords';
import { type SheetWords, sheetWords } from './sheet/sheetWords';
import type { Readings } from './sim/readings';

/** Clockwise from the bow. */
const SIDES = [
  'ahead',
  'starboardBow',
  'starboard',
  'starboardQuarter',
  'astern',
  'portQuarter',
  'port',
  'portBow',
] as const;

export const feetIn = (metres: number): number => Math.round(metres / METRES_PER_FOOT);

/** A longer way is given to the nearest ten. */
export function yardsIn(metres: number): number {
  const yards = metres / METRES_PER_YARD;
  return yards < 100 ? Math.round(yards) : 10 * Math.round(yards / 10);
}

export const knotsIn = (knots: number): number => Math.abs(Math.round(knots * 10) / 10);

/** The target, while she is closing with it or lying off it. */
function quarryOf({ target, next, helmsman }: Readings): Readings['target'] {
  return (!next || next.stop.target) && helmsman.phase !== 'clearing' ? target : null;
}

/** The course to steer now; null with nowhere to go. */
export function courseOf(readings: Readings): number | null {
  return quarryOf(readings)?.bearing ?? readings.next?.course ?? null;
}

export interface Words extends SheetWords, Pick<RaidWords, 'kind'> {
  t: TFunction<'voyage'>;
  mission: (id: RaidId) => string;
  /** Where a true bearing lies from this heading, such as "on the port bow". */
  side: (heading: number, bearing: number) => string;
  /** The next waypoint with its course and distance. */
  next: (readings: Readings) => string;
  goals: (readings: Readings) => string;
}

export function wordsOf(strings: i18n): Words {
  const t = strings.getFixedT(null, 'voyage');
  const { kind, title } = raidWords(strings);
  return {
    ...sheetWords(strings),
    t,
    kind,
    mission: title,
    side(heading, bearing) {
      const eighths = Math.round(turnBetween(heading, bearing) / 45);
      return t(`side.${SIDES[(eighths + SIDES.length) % SIDES.length]}`);
    },
    next(readings) {
      const { next, helmsman } = readings;
      const target = quarryOf(readings);
      if (target) {
        const course = formatBearing(target.bearing);
        return t('slip.target', { course, feet: feetIn(target.gapMetres) });
      }
      return next
        ? t('slip.next', {
            number: helmsman.leg + 1,
            course: formatBearing(next.course),
            yards: yardsIn(next.metres),
          })
        : t('slip.noNext');
    },
    goals({ targetsLeft, marksLeft }) {
      const goals = [
        ...(marksLeft > 0 ? [t('slip.marks', { count: marksLeft })] : []),
        ...(targetsLeft > 0 ? [t('slip.targets', { count: targetsLeft })] : []),
      ];
      return goals.length > 0 ? t('slip.goals', { goals: goals.join(', ') }) : t('slip.home');
    },
  };
}
