import type { Box, Point } from '../../../core/geometry';
import { DAMAGE_CATEGORIES, type DamageCategory } from '../../sim/kinds';
import { part, type Instrument, type Part, type Setup } from './instrument';
import { paintFigure } from './kit/figures';
import { paintLamp } from './kit/lamps';
import { isBlinkOn } from './kit/motion';
import { COLOURS, faded } from '../paint/palette';
import { paintScreen } from './kit/plates';
import { boxAround, downwards, fillCircle, moved, outwards } from '../paint/shapes';
import { write } from '../paint/text';

const SCREEN = { x: 0, y: 22, width: 246, height: 104 };
const HULL =
  'M236 82C236 69 222 65 206 65H170L167 42Q166 38 161 38H134Q130 38 129 42L124 65H78C58 65 42 72 33 75L27 61H19V78L12 80V84L19 86V103H27L33 89C42 92 58 99 78 99H206C222 99 236 95 236 82Z';
const FITTINGS =
  'M52 70V94M100 65V99M148 65V99M196 65V99M124 65H170M160 38V29H166M140 38V31M9 72V92';
const LEADERS = 'M118 52H133M166 29L175 37';
const BRACKETS = 'M-11-6V-11H-6M6-11H11V-6M11 6V11H6M-6 11H-11V6';
/** On a fault, so that it is not told by its colour alone. */
const CROSS = 'M-3-3L3 3M3-3L-3 3';

/** Dim, so that a fault stands out. */
const STANDBY_GLOW = { 0: faded('#b6ffc8', 0.85), 1: faded('#1fb457', 0.55) };

const BELOW = { y: 31 };
const STATIONS: Record<DamageCategory, { lamp: Point; label: Partial<Point> }> = {
  propeller: { lamp: { x: 30, y: 82 }, label: BELOW },
  diesel: { lamp: { x: 77, y: 82 }, label: BELOW },
  hull: { lamp: { x: 124, y: 82 }, label: BELOW },
  launcher: { lamp: { x: 171, y: 82 }, label: BELOW },
  sonar: { lamp: { x: 216, y: 82 }, label: BELOW },
  scan: { lamp: { x: 147, y: 52 }, label: { x: -52 } },
  periscope: { lamp: { x: 181, y: 45 }, label: { x: 35 } },
};

function lampBox(category: DamageCategory): Box {
  return boxAround({ ...STATIONS[category].lamp, radius: 14 });
}

function indicator(category: DamageCategory): Part {
  const circle = { ...STATIONS[category].lamp, radius: 6 };
  return part({
    box: lampBox(category),
    read: (frame) => {
      const { damage } = frame.readings;
      return {
        isDamaged: damage.secondsToRepair[category] > 0,
        isMending: damage.repairing === category && isBlinkOn(frame),
        isSelected: damage.selected === category,
        isHovered: frame.hovered === `lamp ${category}`,
      };
    },
    paint(context, { isDamaged, isMending, isSelected, isHovered }) {
      const fault = isMending ? 'amber' : 'red';
      paintLamp(context, circle, isDamaged ? fault : 'green', isDamaged);
      if (isDamaged) {
        paintFigure(context, CROSS, { ...circle, pen: { colour: COLOURS.ink, width: 1.8 } });
      } else {
        fillCircle(context, circle, outwards(context, circle, STANDBY_GLOW));
      }
      if (isSelected || isHovered) {
        const colour = isSelected ? COLOURS.white : COLOURS.amber;
        paintFigure(context, BRACKETS, { ...circle, pen: { colour, width: 1.5 } });
      }
    },
  });
}

/** The boat in section, with a light where each thing that can break sits. */
export function createDamageDiagram({ t }: Setup): Instrument {
  return {
    paintFace(context) {
      const body = { 0.2: '#1c5c36', 1: '#092415' };
      const faint = { colour: faded(COLOURS.green, 0.45), width: 1 };
      paintScreen(context, SCREEN);
      paintFigure(context, HULL, { pen: { colour: faded(COLOURS.green, 0.15), width: 6 } });
      paintFigure(context, HULL, {
        fill: downwards(context, SCREEN, body),
        pen: { colour: faded(COLOURS.green, 0.85), width: 2.2 },
      });
      paintFigure(context, FITTINGS + LEADERS, { pen: faint });
      for (const category of DAMAGE_CATEGORIES) {
        const { lamp, label } = STATIONS[category];
        const options = { ...moved(lamp, label), size: 13, room: 44, colour: '#9fe6b4' };
        write(context, t(`damage.short.${category}`), options);
      }
    },
    parts: DAMAGE_CATEGORIES.map(indicator),
    spots: DAMAGE_CATEGORIES.map((category) => ({
      spot: `lamp ${category}`,
      box: lampBox(category),
    })),
  };
}
