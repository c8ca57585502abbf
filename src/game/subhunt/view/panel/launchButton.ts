import { part, type Instrument, type Setup } from './instrument';
import { touchOf } from './kit/buttons';
import { paintDial } from './kit/dials';
import { COLOURS, faded, shade, shine } from '../paint/palette';
import { paintHazardStripes } from './kit/plates';
import {
  boxAround,
  centreOf,
  downwards,
  fillCircle,
  grown,
  moved,
  outwards,
  strokeCircle,
} from '../paint/shapes';
import { write } from '../paint/text';

const GUARD = { x: 268, y: 140, width: 108, height: 114 };
const WELL = { ...centreOf(GUARD), radius: 41 };
const ARMED = { 0: '#ffa07a', 0.45: '#f23c22', 1: '#9c130a' };
const SAFE = { 0: '#93382c', 0.45: '#6e1c14', 1: '#380b07' };

export function createLaunchButton({ t }: Setup): Instrument {
  const label = t('launcher.launch');
  return {
    paintFace(context) {
      paintHazardStripes(context, GUARD);
      paintDial(context, WELL);
    },
    parts: [
      part({
        box: GUARD,
        buttons: [{ control: 'launch', box: GUARD }],
        read: (frame) => ({
          ...touchOf(frame, 'launch'),
          isArmed: frame.readings.launcher.status === 'ready',
        }),
        paint(context, { isDown, isHovered, isArmed }) {
          const cap = moved(grown(WELL, isDown ? -4.5 : -3), { y: isDown ? 1.5 : -3 });
          const light = moved(grown(cap, 14), { x: -7, y: -13 });
          const edge = downwards(context, boxAround(cap), {
            0: shine(0.6),
            0.5: shine(0),
            1: shade(0.3),
          });
          if (isArmed) {
            const halo = grown(WELL, 3);
            const glow = { 0.85: faded(COLOURS.red, 0.9), 1: faded(COLOURS.red, 0) };
            fillCircle(context, halo, outwards(context, halo, glow));
          }
          fillCircle(context, moved(grown(WELL, -3), { y: 2 }), '#2c0604');
          fillCircle(context, cap, outwards(context, light, isArmed ? ARMED : SAFE));
          strokeCircle(context, grown(cap, -1), { colour: edge, width: 1.4 });
          strokeCircle(context, grown(cap, -6), { colour: shade(0.14), width: 1 });
          if (isDown || isHovered) {
            fillCircle(context, cap, isDown ? shade(0.28) : shine(0.14));
          }
          const words = { x: cap.x, y: cap.y, size: 22, room: 58 };
          write(context, label, { ...moved(words, { y: 1.2 }), colour: shade(0.45) });
          write(context, label, { ...words, colour: isArmed ? COLOURS.white : '#c79a8e' });
        },
      }),
    ],
  };
}
