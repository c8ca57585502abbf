// The two telegraphs, for the stroke and for the depth.
import { bearingTo, distanceBetween, pointAt } from '../../../core/geometry';
import { turnBetween } from '../../../core/maths';
import { squareRound } from '../../sheet/boxes';
import { type Context, drawShape, placed, RADIANS_PER_DEGREE } from '../../sheet/pen';
import { type Depth, DEPTHS, type Stroke, STROKES } from '../../sim/commands';
import { feetIn, knotsIn } from '../../words';
import { inscribe, paintIvory, paintRim, paintTick } from '../brass/fittings';
import {
  COLOURS,
  downward,
  fillBox,
  fillWith,
  METALS,
  ORIGIN,
  paintRivet,
  shade,
} from '../brass/materials';
import { Swing } from '../brass/swing';
import type { ViewFrame } from '../frame';
import { type Instrument, type Mood, moodOf } from './instrument';

type Notch = Stroke | Depth | 'up' | 'down';

interface Dial {
  title: string;
  figure: string;
  /** Clockwise. */
  notches: readonly Notch[];
  standing: Notch | null;
}

const RADII = { rim: 86, face: 79, label: 55, hub: 24 };
/** The notches share this much of the dial, and the figure has the rest. */
const SWEEP_DEGREES = 270;

const TINTS: Partial<Record<Notch, string>> = {
  astern: '#b3261e38',
  hard: '#c9760f30',
  awash: '#2a6f8620',
  shallow: '#2a6f863a',
  deep: '#2a6f8658',
  bottom: '#5b4a2a66',
};

const widthOf = ({ notches }: Dial): number => SWEEP_DEGREES / notches.length;
const angleOf = (dial: Dial, index: number): number =>
  (index + 0.5) * widthOf(dial) - SWEEP_DEGREES / 2;

function fillSector(context: Context, middle: number, width: number, fill: string): void {
  const [from, to] = [-1, 1].map((side) => (middle + (side * width) / 2 - 90) * RADIANS_PER_DEGREE);
  fillWith(context, fill, () => {
    context.arc(0, 0, RADII.face - 0.6, from, to);
    context.arc(0, 0, RADII.hub, to, from, true);
  });
}

function paintNotch(context: Context, dial: Dial, index: number, mood: Mood, label: string): void {
  const notch = dial.notches[index];
  const [angle, width] = [angleOf(dial, index), widthOf(dial)];
  const isStanding = notch === dial.standing;
  const washes = [
    isStanding ? '#2a1a0f' : TINTS[notch],
    mood.glow > 0 && `rgb(255 186 40 / ${mood.glow})`,
    mood.isHovered && '#ffffff40',
    mood.isRefused && !isStanding && '#3a2e2388',
  ];
  for (const wash of washes) {
    if (wash) {
      fillSector(context, angle, width, wash);
    }
  }
  paintTick(context, angle - width / 2, [RADII.hub, RADII.face]);
  paintTick(context, angle + width / 2, [RADII.hub, RADII.face]);
  const ink = isStanding && !mood.glow ? COLOURS.flame : COLOURS.ink;
  inscribe(context, label, pointAt(ORIGIN, angle, RADII.label - 1), { size: 15, room: 47, ink });
}

/** The pointer, and the grip that stands out beyond the rim. */
function paintHandle(context: Context, degrees: number): void {
  const collar = { x: -9, y: -RADII.rim - 2, width: 18, height: 13 };
  const grip = { x: -13, y: -RADII.rim - 13, width: 26, height: 13 };
  placed(context, ORIGIN, degrees, () => {
    drawShape(context, 'M0-37 9-15H-9Z', { fill: COLOURS.brass, ink: COLOURS.ink });
    fillBox(context, { ...grip, y: grip.y + 2, height: 24 }, shade(0.35), 6);
    fillBox(context, collar, downward(context, collar, METALS.brass.slice(0, 3)), 3);
    fillBox(context, grip, downward(context, grip, METALS.oak), 6);
  });
  paintRim(context, 17, 5, 'brass');
  paintRivet(context, ORIGIN, 8, 'brass');
}

function telegraph(read: (frame: ViewFrame) => Dial): Instrument {
  const handle = new Swing();
  return {
    bounds: squareRound(ORIGIN, RADII.rim + 15),
    paintFace(context) {
      paintRim(context, RADII.rim, RADII.rim - RADII.face, 'brass');
      paintIvory(context, RADII.face);
    },
    buttons(frame) {
      const dial = read(frame);
      return dial.notches.map((control, index) => ({
        control,
        box: squareRound(pointAt(ORIGIN, angleOf(dial, index), RADII.label), 19),
        holds: (point) =>
          distanceBetween(ORIGIN, point) < RADII.rim + 6 &&
          Math.abs(turnBetween(angleOf(dial, index), bearingTo(ORIGIN, point))) <=
            widthOf(dial) / 2,
      }));
    },
    show(frame) {
      const dial = read(frame);
      const moods = dial.notches.map((notch) => moodOf(notch, frame));
      const goal = dial.standing ? angleOf(dial, dial.notches.indexOf(dial.standing)) : 0;
      // Halved, so that the short way never leads through the foot of the dial.
      const degrees = 2 * handle.follow(goal / 2, frame.seconds);
      return {
        reading: [dial, moods, degrees],
        paint(context) {
          dial.notches.forEach((notch, index) =>
            paintNotch(context, dial, index, moods[index], frame.words.t(`notch.${notch}`)),
          );
          inscribe(context, dial.title, { x: 0, y: 39 }, { size: 13, face: 'italic', room: 56 });
          inscribe(context, dial.figure, { x: 0, y: 58 }, { size: 21, room: 74, ink: COLOURS.red });
          paintHandle(context, degrees);
        },
      };
    },
  };
}

/** While the diver is out the men rest, and it passes the word to him. */
export function strokeTelegraph(): Instrument {
  return telegraph(({ readings, words: { t }, conn }) => {
    const { diver, stroke, knots } = readings;
    const walks = ['down', 'up'] as const;
    return diver
      ? {
          title: t('panel.diver'),
          figure: t('figure.feet', { value: feetIn(diver.hoseMetres) }),
          notches: walks,
          standing: walks.find((walk) => conn.isPressed(walk)) ?? null,
        }
      : {
          title: t('name.stroke'),
          figure: t('figure.knots', { value: knotsIn(knots) }),
          notches: STROKES,
          standing: stroke,
        };
  });
}

export function depthTelegraph(): Instrument {
  return telegraph(({ readings, words: { t } }) => ({
    title: t('name.depth'),
    figure: t('figure.feet', { value: feetIn(readings.keelMetres) }),
    notches: DEPTHS,
    standing: readings.depth,
  }));
}
