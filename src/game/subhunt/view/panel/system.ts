import type { Instrument, Setup } from './instrument';
import { buttonRow } from './kit/buttons';
import { COLOURS, shade, shine } from '../paint/palette';
import { paintScrew } from './kit/plates';
import { centreOf, downwards, fillBox, inset, moved, strokeBox } from '../paint/shapes';
import { write } from '../paint/text';

const NAMEPLATE = { x: 2, y: 3, width: 100, height: 26 };
const BRASS = { 0: '#d2b46e', 0.45: '#a3823d', 1: '#6f5524' };

export function createSystemButtons({ t }: Setup): Instrument {
  return {
    paintFace(context) {
      const name = { ...centreOf(NAMEPLATE), size: 15, room: 68 };
      fillBox(context, moved(NAMEPLATE, { y: 1.5 }), shade(0.6), 3);
      fillBox(context, NAMEPLATE, downwards(context, NAMEPLATE, BRASS), 3);
      strokeBox(context, inset(NAMEPLATE, 2), { colour: shade(0.4), width: 0.7 }, 2);
      write(context, t('nameplate'), { ...moved(name, { y: 0.8 }), colour: shine(0.35) });
      write(context, t('nameplate'), { ...name, colour: COLOURS.ink });
      paintScrew(context, { x: 10, y: name.y, radius: 2 });
      paintScrew(context, { x: 94, y: name.y, radius: 2 });
    },
    parts: buttonRow({ x: 110, y: 0, width: 118, height: 32 }, [
      { control: 'pause', icon: 'pause' },
      { control: 'settings', icon: 'sliders' },
      { control: 'help', icon: 'question' },
    ]),
  };
}
