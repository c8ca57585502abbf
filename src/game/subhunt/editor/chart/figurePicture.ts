import { contextOf, createCanvas } from '../../../canvas';
import { portraitOf } from '../../manual/portraits';
import { signalsOf } from '../../view/paint/palette';
import { BOAT_FROM_THE_SIDE, paintFigure } from '../../view/panel/kit/figures';
import type { Figure } from '../figures';
import { paintMark } from './marks';

const WIDTH = 160;
const HEIGHT = 80;
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
const STRING_MINES_X = [24, 62, 100, 138];

/** As the periscope shows it, or as a drawing where the periscope never does. */
export async function pictureOfFigure(figure: Figure): Promise<HTMLCanvasElement> {
  if (figure !== 'submarine' && figure !== 'minestring' && figure !== 'vertex') {
    return portraitOf(figure, 'small');
  }
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = contextOf(canvas);
  const signals = signalsOf({ hasSafeColours: false });
  if (figure === 'submarine') {
    paintFigure(context, BOAT_FROM_THE_SIDE, { x: MIDDLE.x, y: 56, scale: 3.8, fill: '#16232b' });
  } else if (figure === 'vertex') {
    paintMark(context, { ...MIDDLE, figure, scale: 4 }, signals);
  } else {
    for (const x of STRING_MINES_X) {
      paintMark(context, { x, y: 54, figure, scale: 2.2 }, signals);
    }
  }
  return canvas;
}
