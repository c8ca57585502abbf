// The glass itself: all that stays the same from frame to frame.
import { drawCracks } from '../paint/cracks';
import { faded, shade } from '../paint/palette';
import { type Context, downwards, fillBox, outwards, type Stops } from '../paint/shapes';
import type { Glass } from '../../sim/readings';
import type { View } from '../viewpoint';
import { TAPE_HEIGHT } from './tape';

const CRACK_SEED = 5;
const HOUSING = '#040607';

export interface Lens {
  view: View;
  glass: Glass;
  /** In design units. */
  width: number;
  height: number;
}

export function paintLens(context: Context, { view, glass, width, height }: Lens): void {
  const box = { x: 0, y: 0, width, height };
  if (view === 'camera') {
    paintMonitor(context, width, height);
  } else if (glass !== 'clear') {
    fillBox(context, box, glass === 'dead' ? faded('#0b1214', 1) : shade(0.08));
    drawCracks(context, box, CRACK_SEED);
  }
  const top = { ...box, height: TAPE_HEIGHT * 1.5 };
  fillBox(context, top, downwards(context, top, { 0: shade(0.62), 0.5: shade(0.36), 1: shade(0) }));

  context.save();
  context.translate(width / 2, height / 2);
  context.scale(width / 2, height / 2);
  const rim: Stops =
    view === 'periscope'
      ? { 0.6: shade(0), 0.8: shade(0.35), 0.862: shade(0.72), 0.868: HOUSING }
      : { 0.62: shade(0), 1: shade(0.5) };
  fillBox(
    context,
    { x: -1, y: -1, width: 2, height: 2 },
    outwards(context, { x: 0, y: 0, radius: Math.SQRT2 }, rim),
  );
  context.restore();
}

function paintMonitor(context: Context, width: number, height: number): void {
  fillBox(context, { x: 0, y: 0, width, height }, faded('#28ff90', 0.13));
  context.fillStyle = shade(0.2);
  for (let y = 0; y < height; y += 4) {
    context.fillRect(0, y, width, 1.5);
  }
}
