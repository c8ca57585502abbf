import { formatBearing } from '../../../core/figures';
import { COLOURS, shade, shine } from '../paint/palette';
import { boxAround, type Context, grown, polar, strokeCircle } from '../paint/shapes';
import { paintTitle, write } from '../paint/text';
import { type Instrument, part, type Setup } from './instrument';
import { paintDial, paintDialGlint, paintScale } from './kit/dials';
import { paintFigure, POINTER } from './kit/figures';
import { Needle, roundTo } from './kit/motion';
import { paintScreen } from './kit/plates';
import { writeGlowing } from './kit/readouts';
import { turningSprite } from './kit/stamps';
import { SIZES } from './layout';

const GLASS = { x: 90, y: 98, radius: 69 };
const DIGITS = { x: 64, y: 85, width: 52, height: 26 };
const CARDINALS = ['north', 'east', 'south', 'west'] as const;
const ROSE_POINT = 'M0-57L4.5-41H-4.5Z';
const CARD = { ...GLASS, x: 0, y: 0 };

function paintCard(context: Context): void {
  paintScale(context, CARD, { from: 0, to: 350, step: 10, major: 30, degreesOf: Number });
  for (const degrees of [45, 135, 225, 315]) {
    paintFigure(context, ROSE_POINT, { degrees, fill: '#a88b4c' });
  }
}

/** They travel with the card but stay upright, to be read at a glance. */
function paintLetters(context: Context, heading: number, letters: readonly string[]): void {
  letters.forEach((letter, quarter) => {
    const colour = quarter === 0 ? COLOURS.red : COLOURS.white;
    write(context, letter, {
      ...polar(GLASS, quarter * 90 - heading, 46),
      size: 18,
      room: 24,
      colour,
    });
  });
}

export function createCompass({ t }: Setup): Instrument {
  const letters = CARDINALS.map((cardinal) => t(`compass.${cardinal}`));
  const showCard = turningSprite(boxAround(CARD), paintCard);
  const card = new Needle();
  return {
    paintFace(context) {
      paintTitle(context, t('compass.title'), { width: SIZES.helm.width });
      paintDial(context, GLASS, { rim: 'brass' });
      strokeCircle(context, grown(GLASS, -35), { colour: shine(0.16), width: 1 });
      paintScreen(context, DIGITS, COLOURS.amber);
      paintDialGlint(context, GLASS);
    },
    parts: [
      part({
        box: boxAround(GLASS),
        read: ({ readings: { pose }, seconds }) => ({
          heading: roundTo(card.followDegrees(pose.heading, seconds), 0.5),
          digits: formatBearing(pose.heading),
        }),
        paint(context, { heading, digits }) {
          const lubberMark = { ...polar(GLASS, 0, GLASS.radius - 12), degrees: 180, scale: 1.4 };
          const pen = { colour: shade(0.7), width: 1.5 };
          showCard(context, { ...GLASS, degrees: -heading });
          paintLetters(context, heading, letters);
          paintFigure(context, POINTER, { ...lubberMark, fill: COLOURS.needle, pen });
          writeGlowing(context, digits, { ...GLASS, size: 20, colour: COLOURS.amber });
        },
      }),
    ],
  };
}
