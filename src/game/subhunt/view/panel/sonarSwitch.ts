import type { Control } from '../../controls';
import type { SonarMode } from '../../sim/kinds';
import { part, type Instrument, type Setup } from './instrument';
import { touchOf } from './kit/buttons';
import { lamp } from './kit/lamps';
import { Needle, roundTo } from './kit/motion';
import { COLOURS, faded, shade, shine } from '../paint/palette';
import { paintRecess } from './kit/plates';
import {
  centreOf,
  downwards,
  fillBox,
  inset,
  moved,
  splitAcross,
  strokeBox,
  type Context,
} from '../paint/shapes';
import { engrave } from '../paint/text';

const POSITIONS: readonly { mode: SonarMode; control: Control }[] = [
  { mode: 'passive', control: 'sonarPassive' },
  { mode: 'off', control: 'sonarOff' },
  { mode: 'active', control: 'sonarActive' },
];
const SWITCH = { x: 44, y: 284, width: 192, height: 48 };
const ZONES = splitAcross(SWITCH, POSITIONS.length, 0);
const SLOT = { x: 54, y: 310, width: 172, height: 13 };
const KNOB_METAL = { 0: '#dbe2df', 0.2: '#929d9c', 1: '#343d3f' };

function paintKnob(context: Context, x: number): void {
  const knob = { x: x - 20, y: 305, width: 40, height: 22 };
  fillBox(context, moved(knob, { y: 3 }), shade(0.55), 5);
  fillBox(context, knob, downwards(context, knob, KNOB_METAL), 4);
  for (const offset of [-14, -9, 8, 13]) {
    fillBox(context, { x: x + offset, y: 309, width: 1.3, height: 14 }, shade(0.45));
  }
  fillBox(context, { ...knob, x: x - 1.2, width: 2.4 }, COLOURS.needle);
}

export function createSonarSwitch({ t }: Setup): Instrument {
  const knob = new Needle();
  return {
    paintFace: (context) => paintRecess(context, SLOT, 6),
    parts: [
      part({
        box: SWITCH,
        buttons: POSITIONS.map(({ control }, index) => ({ control, box: ZONES[index] })),
        read(frame) {
          const chosen = POSITIONS.findIndex(({ mode }) => mode === frame.readings.sonar.mode);
          return {
            chosen,
            knobX: roundTo(knob.follow(centreOf(ZONES[chosen]).x, frame.seconds), 0.5),
            touches: POSITIONS.map(({ control }) => touchOf(frame, control)),
          };
        },
        paint(context, { chosen, knobX, touches }) {
          touches.forEach(({ isDown, isHovered }, index) => {
            const zone = ZONES[index];
            if (isDown || isHovered) {
              fillBox(context, inset(zone, 1), isDown ? shade(0.35) : shine(0.06), 5);
              strokeBox(
                context,
                inset(zone, 1),
                { colour: faded(COLOURS.amber, 0.85), width: 1.2 },
                5,
              );
            }
            const colour = index === chosen ? COLOURS.amber : COLOURS.label;
            const label = { x: centreOf(zone).x, y: 294, room: zone.width - 4, colour };
            engrave(context, t(`sonar.${POSITIONS[index].mode}`), label);
          });
          paintKnob(context, knobX);
        },
      }),
      lamp({
        circle: { x: 21, y: 311, radius: 8.5 },
        colour: 'green',
        isLit: ({ readings: { sonar } }) => sonar.mode === 'passive' && !sonar.isDamaged,
      }),
      lamp({
        circle: { x: 259, y: 311, radius: 8.5 },
        colour: 'amber',
        isLit: ({ readings: { sonar } }) => sonar.mode === 'active' && !sonar.isDamaged,
      }),
    ],
  };
}
