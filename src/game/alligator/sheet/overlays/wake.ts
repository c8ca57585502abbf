// A voyage as it was sailed, over its plan.
import { distanceBetween } from '../../../core/geometry';
import { type Finding, positionOf, reckoningOf } from '../../findings';
import type { Log } from '../../log';
import { wayOf } from '../../ways';
import { INKS, thinned } from '../inks';
import type { Overlay } from '../paintSheet';
import { drawCircle, drawLine, letter } from '../pen';
import { toScreen } from '../../../core/viewport';
import { routeOverlay } from './route';

const FLAG = { radius: 10, stem: 30 };

export const WAKE_INKS = {
  sailed: INKS.black,
  reckoned: INKS.doubt,
  seen: '#f08a00',
  enemy: INKS.enemy,
};

/** As far as it had come by then. */
export function wakeOverlays(log: Log, seconds: number): Overlay[] {
  const samples = log.samples.filter((sample) => sample.seconds <= seconds);
  const seen: Overlay = (context, view) => {
    for (const sample of samples.filter(({ isSeen }) => isSeen)) {
      drawCircle(context, toScreen(view, positionOf(sample)), 8, {
        fill: thinned(WAKE_INKS.seen, 0.5),
      });
    }
  };
  const [sailed, ...squadron] = log.samples[0].boats.map((_, boat) =>
    wayOf(log, seconds, ({ boats }) => boats[boat]),
  );
  return [
    ...squadron.map((way) => routeOverlay(way, { ink: INKS.friend, width: 1.4 })),
    seen,
    routeOverlay(samples.map(reckoningOf), { ink: WAKE_INKS.reckoned, dash: [2, 4], width: 1.8 }),
    routeOverlay(sailed, { ink: WAKE_INKS.sailed, width: 2.2 }),
  ];
}

/** Each finding's number, on a stem. Those that would cover each other fan out. */
export function findingsOverlay(findings: readonly Finding[]): Overlay {
  return (context, view) => {
    const spots = findings.map(({ at }) => toScreen(view, at));
    for (const [index, at] of spots.entries()) {
      const crowd = spots
        .slice(0, index)
        .filter((other) => distanceBetween(at, other) < 2 * FLAG.radius).length;
      const angle = -0.5 + crowd * 0.75;
      const head = { x: at.x + Math.cos(angle) * FLAG.stem, y: at.y + Math.sin(angle) * FLAG.stem };
      drawLine(context, [at, head], { ink: INKS.black });
      drawCircle(context, head, FLAG.radius, { fill: '#ffd06e', ink: INKS.black, width: 1.2 });
      letter(context, String(index + 1), { x: head.x, y: head.y + 1 }, { size: 13, face: 'bold' });
    }
  };
}
