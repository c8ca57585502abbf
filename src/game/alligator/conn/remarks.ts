// What is said with no event behind it: the men go on complaining, and the captain finds his target.
import { distanceBetween } from '../../core/geometry';
import type { HudMessage } from '../../store';
import { FATIGUE_LIMITS } from '../model/crew';
import { marksMissedIn } from '../result';
import type { Readings } from '../sim/readings';
import { feetIn } from '../words';
import { passingVessel } from './passing';
import type { Station } from './stations';
import { complaintOfAir, complaintOfToil, line, type Telling, whereIs } from './telling';

/** With no gauge, this is how the captain knows that the air is still bad. */
const GRUMBLE_SECONDS = 7 * 60;
/** Under water they listen this often, for a vessel this near. */
const LISTENING = { seconds: 150, metres: 300 };

function grumble(readings: Readings): HudMessage[] {
  const { air, fatigue, isHoseOut, depth, stroke } = readings;
  if (air !== 'good' && !isHoseOut && depth !== 'surface') {
    return [complaintOfAir(air, readings)];
  }
  if (fatigue >= FATIGUE_LIMITS.tired && stroke !== 'rest' && stroke !== 'easy') {
    return [complaintOfToil(fatigue >= FATIGUE_LIMITS.spent ? 'spent' : 'tired', readings)];
  }
  return [];
}

function listen(telling: Telling): HudMessage[] {
  const [boat] = telling.voyage.state.boats;
  return (['steam', 'oars'] as const).flatMap((by) => {
    const vessel = passingVessel(telling.voyage, boat, by);
    return vessel && distanceBetween(boat, vessel) < LISTENING.metres
      ? [line(`voyage:passing.${by}`, 'caution', whereIs(vessel, telling), by)]
      : [];
  });
}

/** With the plan sailed, nothing else would tell the captain why the voyage goes on. */
function remind({ voyage, words }: Telling): HudMessage[] {
  return marksMissedIn(voyage).map((id) =>
    line('voyage:event.markMissed', 'caution', { name: words.mark(id) }, id),
  );
}

export function remarks(before: Readings, telling: Telling, station: Station): HudMessage[] {
  const { readings, words } = telling;
  const { target, heading, elapsedSeconds, diver, isTowerOut } = readings;
  const isDue = (seconds: number): boolean =>
    Math.floor(elapsedSeconds / seconds) > Math.floor(before.elapsedSeconds / seconds);
  const lines = [
    ...(isDue(GRUMBLE_SECONDS) ? grumble(readings) : []),
    ...(isDue(LISTENING.seconds) && !isTowerOut ? listen(telling) : []),
    ...(!readings.next && (before.next || isDue(GRUMBLE_SECONDS)) ? remind(telling) : []),
  ];
  if (before.tick === 0 && readings.tick > 0) {
    lines.push(line('voyage:event.castOff', 'plain'));
  }
  if (station === 'tower' && before.isTowerOut && !isTowerOut) {
    lines.push(line('voyage:event.towerUnder', 'plain'));
  }
  if (target && !before.target && !diver) {
    const values = { side: words.side(heading, target.bearing), feet: feetIn(target.gapMetres) };
    lines.push(line('voyage:event.targetInView', 'good', values, 'target'));
  }
  return lines;
}
