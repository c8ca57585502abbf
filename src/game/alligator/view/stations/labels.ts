// Names on what can be made out, and on the waypoint ahead.
import { distanceBetween, type Point } from '../../../core/geometry';
import { elevationAt } from '../../chart/depth';
import { landmarkSightMetres } from '../../model/sight';
import { areGoalsMet } from '../../sim/goals';
import { isTowerOut } from '../../sim/hull';
import { landmarksInSight } from '../../sim/reckoning';
import { aboard, seeingIn } from '../../sim/setting';
import { nearestOnAxis, targetInView } from '../../sim/targets';
import { standingTargets } from '../../sim/things';
import { feetIn, yardsIn } from '../../words';
import type { ViewFrame } from '../frame';
import type { Subject } from '../world/view';
import { enemyLabels, hazardLabels, hunterLabels } from './dangers';

export interface Label {
  words: string;
  at: Point;
  elevation: number;
  ink: string;
  ground?: string;
  /** The model that it stands over. */
  subject?: Subject;
  /** It stands on the empty water under its place. */
  hangs?: boolean;
  /** Out of the picture, an arrow shows the way to it. */
  isUrgent?: boolean;
}

const INKS = { target: '#ffb59c', course: '#a9eab8', consort: '#b9dcff', landmark: '#f1e3c0' };
/** A boat of the squadron is known by her tower or her float from this far. */
const CONSORT_METRES = 600;
const LANDMARK_HEIGHT_METRES = 12;

function targetLabels({ conn: { voyage }, words, readings }: ViewFrame, sight: number): Label[] {
  const own = aboard(voyage, 0);
  const from = own.boat.diver ?? own.boat;
  const loom = targetInView(own);
  const things = readings.isTowerOut && !readings.diver ? standingTargets(voyage) : [];
  return [...things, ...(loom && things.length === 0 ? [loom] : [])].flatMap(
    ({ id, solid }): Label | [] => {
      const at = nearestOnAxis(solid, from);
      const name = words.target(words.name(voyage.setting[id.list][id.index]));
      if (things.length > 0) {
        const subject = id.list === 'forces' ? (`force ${id.index}` as const) : undefined;
        const isMadeOut = distanceBetween(from, at) < sight || solid === loom?.solid;
        return isMadeOut
          ? { words: name, at, elevation: solid.top, ink: INKS.target, subject }
          : [];
      }
      const feet = feetIn(readings.target?.gapMetres ?? 0);
      const near = readings.diver ? name : words.t('label.near', { name, feet });
      return {
        words: near,
        at,
        elevation: solid.bottom,
        ink: INKS.target,
        isUrgent: !readings.diver,
      };
    },
  );
}

/** These stand where the reckoning puts them, so they are as wrong as it is. */
function courseLabels({ conn: { voyage }, words, readings }: ViewFrame): Label[] {
  const { setting, state } = voyage;
  const { next, position, helmsman, target } = readings;
  const [boat] = state.boats;
  const label = (name: string, { x, y }: Point): Label => ({
    words: words.t('label.far', { name, yards: yardsIn(distanceBetween(position, { x, y })) }),
    at: { x: x + boat.x - position.x, y: y + boat.y - position.y },
    elevation: readings.isTowerOut ? state.tideMetres : boat.elevation,
    ink: INKS.course,
    hangs: true,
  });
  const marks = setting.marks.filter((_, index) => !state.marksReached[index]);
  const isLastLeg = helmsman.leg >= setting.itineraries[0].stops.length - 1;
  const isHomeward = areGoalsMet(voyage) && isLastLeg;
  return [
    ...(isHomeward ? [label(words.area('home'), setting.home.at)] : []),
    ...(next && !isHomeward && !(target && next.stop.target)
      ? [label(words.t('label.waypoint', { number: helmsman.leg + 1 }), next.stop)]
      : []),
    ...marks.filter(({ isRequired }) => isRequired).map(({ id, at }) => label(words.mark(id), at)),
  ];
}

function consortLabels({ conn: { voyage }, words, readings }: ViewFrame, sight: number): Label[] {
  const { setting, state } = voyage;
  return state.boats.flatMap((at, index): Label | [] => {
    const shows = readings.isTowerOut && (isTowerOut(state, at) || at.isHoseOut);
    const range = shows ? Math.min(sight, CONSORT_METRES) : 2 * setting.raid.clarityMetres;
    const name = words.t('label.consort', { number: index + 1 });
    const elevation = shows ? state.tideMetres + 1 : at.elevation + 1;
    const isSeen = index > 0 && !at.fate && distanceBetween(state.boats[0], at) < range;
    return isSeen ? { words: name, at, elevation, ink: INKS.consort } : [];
  });
}

function landmarkLabels({ conn: { voyage }, words }: ViewFrame): Label[] {
  const { setting, state } = voyage;
  return landmarksInSight(aboard(voyage, 0)).map((at) => ({
    words: words.landmark(at.id),
    at,
    elevation: Math.max(state.tideMetres, elevationAt(setting.chart, at)) + LANDMARK_HEIGHT_METRES,
    ink: INKS.landmark,
    subject: `landmark ${at.id}`,
  }));
}

/** The most pressing first, and one to a thing. Only the captain in the tower can name what is ashore. */
export function labelsOf(frame: ViewFrame): Label[] {
  const { conn, readings } = frame;
  const sight = landmarkSightMetres(seeingIn(conn.voyage));
  const station = conn.stations.current;
  const isAboard = station !== 'diver';
  const labels = [
    ...hazardLabels(frame),
    ...(isAboard ? hunterLabels(frame) : []),
    ...targetLabels(frame, sight),
    ...(isAboard && !readings.diver ? courseLabels(frame) : []),
    ...(isAboard ? consortLabels(frame, sight) : []),
    ...(isAboard && readings.isTowerOut ? enemyLabels(frame, sight) : []),
    ...(station === 'tower' && readings.isTowerOut ? landmarkLabels(frame) : []),
  ];
  const isFirst = ({ subject }: Label, index: number): boolean =>
    !subject || labels.findIndex((other) => other.subject === subject) === index;
  return conn.result ? [] : labels.filter(isFirst);
}
