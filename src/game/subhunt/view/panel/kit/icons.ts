import { paintFigure, type Placement } from './figures';
import type { Context } from '../../paint/shapes';

interface Icon {
  solid?: string;
  line?: string;
}

const LENS = 'M3.5-2A5.5 5.5 0 1 1-7.5-2 5.5 5.5 0 1 1 3.5-2M2.4 2.4L7.5 7.5';

/** SVG path data, about 16 units across and centred on the origin. */
const ICONS = {
  left: { solid: 'M-6 0L4-6.5V6.5Z' },
  right: { solid: 'M6 0L-4-6.5V6.5Z' },
  up: { solid: 'M0-6L6.5 4H-6.5Z' },
  down: { solid: 'M0 6L6.5-4H-6.5Z' },
  stop: { solid: 'M-5-5H5V5H-5Z' },
  plus: { solid: 'M-7-1.6H-1.6V-7H1.6V-1.6H7V1.6H1.6V7H-1.6V1.6H-7Z' },
  minus: { solid: 'M-7-1.6H7V1.6H-7Z' },
  previousFault: { solid: 'M-11 0L-1-6.5V6.5ZM4-7H8L7.2 2H4.8ZM4.4 3.8H7.6V7H4.4Z' },
  nextFault: { solid: 'M11 0L1-6.5V6.5ZM-4-7H-8L-7.2 2H-4.8ZM-4.4 3.8H-7.6V7H-4.4Z' },
  turnLeft: { line: 'M7 6C7-1 4-3-3-3', solid: 'M-9-3L-2-8V2Z' },
  turnRight: { line: 'M-7 6C-7-1-4-3 3-3', solid: 'M9-3L2-8V2Z' },
  zoomIn: { line: `${LENS}M-4.4-2H.4M-2-4.4V.4` },
  zoomOut: { line: `${LENS}M-4.4-2H.4` },
  lock: { line: 'M-3.5-1V-3.5A3.5 3.5 0 0 1 3.5-3.5V-1', solid: 'M-6-1H6V7.5H-6Z' },
  eye: {
    line: 'M-10 0C-5-7.5 5-7.5 10 0 5 7.5-5 7.5-10 0Z',
    solid: 'M3 0A3 3 0 1 1-3 0 3 3 0 1 1 3 0',
  },
  crosshairs: { line: 'M6 0A6 6 0 1 1-6 0 6 6 0 1 1 6 0M0-9V-3M0 3V9M-9 0H-3M3 0H9' },
  pause: { solid: 'M-5.5-6.5H-1.5V6.5H-5.5ZM1.5-6.5H5.5V6.5H1.5Z' },
  sliders: {
    line: 'M-8-5H8M-8 0H8M-8 5H8',
    solid: 'M-5-7.6H-1.5V-2.4H-5ZM2-2.6H5.5V2.6H2ZM-3.5 2.4H0V7.6H-3.5Z',
  },
  question: { line: 'M-4-3.5C-4-8.5 4-8.5 4-3.8 4-1 0-1 0 2.4', solid: 'M-1.4 5H1.4V7.8H-1.4Z' },
} satisfies Record<string, Icon>;

export type IconName = keyof typeof ICONS;

export function paintIcon(
  context: Context,
  name: IconName,
  { colour, ...placement }: Placement & { colour: string },
): void {
  const { solid, line }: Icon = ICONS[name];
  if (line) {
    paintFigure(context, line, { ...placement, pen: { colour, width: 1.9 } });
  }
  if (solid) {
    paintFigure(context, solid, { ...placement, fill: colour });
  }
}
