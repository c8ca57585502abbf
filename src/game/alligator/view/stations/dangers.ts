// Labels for the enemy, and for what he has put in the water.
import { distanceBetween, type Point } from '../../../core/geometry';
import { elevationAt } from '../../chart/depth';
import { boarderOf } from '../../conn/threats';
import { type ForceKind, FORCES } from '../../model/forces';
import { isStanding } from '../../sim/things';
import { yardsIn } from '../../words';
import type { ViewFrame } from '../frame';
import type { Label } from './labels';

const INK = '#ffd98a';
const ALARM = { ink: '#fff3e0', ground: '#9c2114ee', isUrgent: true };
/** Beyond this a boat or a gun cannot be told from the shore. */
const NAMING_METRES = 1200;
const SMALL_NAMING_METRES: Partial<Record<ForceKind, number>> = { watchman: 350, rowboat: 600 };
/** A battery this near a landmark goes by the landmark's name. */
const SAME_WORK_METRES = 150;
/** Under water a hunter is heard from this far. */
const HEARING_METRES = 300;
/** More than the nearest few would bury the picture. */
const MOST_HUNTERS = 3;
/** A mine or a net is made out from so many times the water's clarity. */
const MURK_REACH = 1.6;
const POST_HEIGHT_METRES = 5;

function forcesWithin({ conn: { voyage }, words }: ViewFrame, range: number) {
  const { setting, state } = voyage;
  return setting.forces
    .map((force, index) => {
      const at = state.units[index];
      const ground = Math.max(state.tideMetres, elevationAt(setting.chart, at));
      const elevation = ground + (FORCES[force.kind].hull?.freeboard ?? POST_HEIGHT_METRES);
      const subject = `force ${index}` as const;
      const label: Label = { words: words.name(force), at, elevation, ink: INK, subject };
      return { force, index, unit: at, label, metres: distanceBetween(state.boats[0], at) };
    })
    .filter(({ unit, metres }) => isStanding(unit) && metres < range)
    .sort((one, other) => one.metres - other.metres);
}

/** Those that are after her, with what they are doing. */
export function hunterLabels(frame: ViewFrame): Label[] {
  const { conn, words, readings } = frame;
  const boarder = boarderOf(conn.voyage);
  return forcesWithin(frame, readings.isTowerOut ? NAMING_METRES : HEARING_METRES)
    .flatMap(({ index, unit: { mode }, label, metres }): Label | [] => {
      const values = { name: label.words, yards: yardsIn(metres) };
      if (index === boarder?.force) {
        const seconds = Math.ceil(boarder.secondsLeft);
        return { ...label, ...ALARM, words: words.t('label.boarding', { ...values, seconds }) };
      }
      if (mode === 'watch' || mode === 'wander') {
        return [];
      }
      const look = mode === 'search' ? {} : ALARM;
      return { ...label, ...look, words: words.t(`label.${mode}`, values) };
    })
    .slice(0, MOST_HUNTERS);
}

export function enemyLabels(frame: ViewFrame, sight: number): Label[] {
  const { landmarks } = frame.conn.voyage.setting;
  const isLandmark = ({ kind, at }: { kind: ForceKind; at: Point }): boolean =>
    kind === 'battery' && landmarks.some((work) => distanceBetween(work, at) < SAME_WORK_METRES);
  return forcesWithin(frame, Math.min(sight, NAMING_METRES))
    .filter(({ force, metres }) => metres < (SMALL_NAMING_METRES[force.kind] ?? Infinity))
    .filter(({ force }) => !force.isTarget && !isLandmark(force))
    .map(({ label }) => label);
}

/** Nets, and the mines that show through the murk. */
export function hazardLabels({ conn: { voyage }, words, readings }: ViewFrame): Label[] {
  const { setting, state } = voyage;
  const [boat] = state.boats;
  const isLookingUnder = boat.diver !== null || !readings.isTowerOut;
  const mines = setting.mines
    .filter((_, index) => isLookingUnder && state.minesLive[index])
    .map(({ at, belowDatumMetres }) => ({
      words: words.t('label.mine'),
      at,
      elevation: -belowDatumMetres,
    }));
  const nets = state.nets.map((at) => ({
    words: words.t('label.net'),
    at,
    elevation: at.elevation,
  }));
  return [...nets, ...mines]
    .filter(
      ({ at }) => distanceBetween(boat.diver ?? boat, at) < MURK_REACH * setting.raid.clarityMetres,
    )
    .map((label) => ({ ...label, ...ALARM }));
}
