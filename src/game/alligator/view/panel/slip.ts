import { grown } from '../../sheet/boxes';
import { drawLine } from '../../sheet/pen';
import { inscribe } from '../brass/fittings';
import { COLOURS, downward, fillBox, paintRivet, shade } from '../brass/materials';
import type { Instrument } from './instrument';

const PAPER = { x: -160, y: -25, width: 320, height: 50 };

/** A slip of paper, tacked up: where to steer, and what is left to do. */
export function slip(): Instrument {
  const room = PAPER.width - 34;
  return {
    bounds: PAPER,
    paintFace(context) {
      fillBox(context, grown({ ...PAPER, x: PAPER.x + 1, y: PAPER.y + 2 }, 1), shade(0.55), 2);
      fillBox(context, PAPER, downward(context, PAPER, ['#f7ebcb', '#e3cfa0']), 1);
      const rule = [-1, 1].map((side) => ({ x: (side * room) / 2, y: 1 }));
      drawLine(context, rule, { ink: '#6b523655' });
      for (const side of [-1, 1]) {
        paintRivet(context, { x: side * (PAPER.width / 2 - 8), y: -16 }, 3.4, 'brass');
      }
    },
    show({ readings, words }) {
      const [next, goals] = [words.next(readings), words.goals(readings)];
      return {
        reading: [next, goals],
        paint(context) {
          inscribe(context, next, { x: 0, y: -11 }, { size: 17, room });
          inscribe(context, goals, { x: 0, y: 12 }, { size: 15.5, room, ink: COLOURS.red });
        },
      };
    },
  };
}
