import { COMPRESSIONS, notchOf } from '../../conn/pace';
import { grown } from '../../sheet/boxes';
import { inscribe, paintPlate } from '../brass/fittings';
import { COLOURS, downward, fillBox, METALS } from '../brass/materials';
import type { Instrument } from './instrument';

const NOTCH = { width: 37, height: 28 };
const WIDTH = NOTCH.width * COMPRESSIONS.length;
const SLOT = { x: -WIDTH / 2, y: -NOTCH.height / 2, width: WIDTH, height: NOTCH.height };

const boxAt = (index: number) => ({ ...SLOT, ...NOTCH, x: SLOT.x + index * NOTCH.width });

/** The slider stands at the chosen compression, and shows the one that is in force. */
export function timeSlide(): Instrument {
  return {
    bounds: grown(SLOT, 5),
    paintFace: (context) => paintPlate(context, SLOT, COLOURS.soot),
    buttons: () =>
      COMPRESSIONS.map((each, index) => ({ control: notchOf(each), box: boxAt(index) })),
    show: ({ conn: { pace, compression }, words, hovered }) => ({
      reading: [pace.chosen, compression, COMPRESSIONS.map((each) => notchOf(each) === hovered)],
      paint(context) {
        COMPRESSIONS.forEach((each, index) => {
          const box = grown(boxAt(index), -1.5);
          const isChosen = each === pace.chosen;
          const figure = words.t('figure.times', { value: isChosen ? compression : each });
          const pale = notchOf(each) === hovered ? COLOURS.flame : COLOURS.label;
          if (isChosen) {
            fillBox(context, box, downward(context, box, METALS.brass.slice(0, 2)), 3);
          }
          const type = { size: 17, room: box.width - 3, ink: isChosen ? COLOURS.ink : pale };
          inscribe(context, figure, { x: box.x + box.width / 2, y: 0 }, type);
        });
      },
    }),
  };
}
