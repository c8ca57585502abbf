import { BOAT } from '../../sim/boatSpec';
import type { SonarContact } from '../../sim/readings';
import { part, type Instrument, type PanelFrame, type Setup } from './instrument';
import { turningSprite } from './kit/stamps';
import { paintDial, paintDialGlint, paintScale } from './kit/dials';
import { BOAT_FROM_ABOVE, paintFigure } from './kit/figures';
import { roundTo } from './kit/motion';
import { COLOURS, faded, shade } from '../paint/palette';
import { paintScrew } from './kit/plates';
import { writeGlowing } from './kit/readouts';
import {
  boxAround,
  fillCircle,
  fillSector,
  grown,
  polar,
  radians,
  strokeArc,
  strokeCircle,
  strokeLine,
  withStops,
  type Context,
} from '../paint/shapes';
import { engrave } from '../paint/text';
import { armDegrees, echoesOf, glowBehind, shorePoints, type Echo } from './sonarSweep';
import { createSonarSwitch } from './sonarSwitch';

const GLASS = { x: 140, y: 142, radius: 127 };
/** The sonar's full range, inside the ring of ticks. */
const FIELD = grown(GLASS, -7);
const TRAIL_DEGREES = 80;
const ARM_BOX = { x: -128, y: -128, width: 131, height: 130 };

export const BLIPS: Record<SonarContact['kind'], { outline: string; colour: string }> = {
  ship: { outline: 'M4.4 0A4.4 4.4 0 1 1-4.4 0 4.4 4.4 0 1 1 4.4 0', colour: '#eaff8c' },
  torpedo: { outline: 'M0-5.5L4.8 4H-4.8Z', colour: '#ff7a55' },
  mine: {
    outline: 'M0-1.7L3-4.6 4.6-3 1.7 0 4.6 3 3 4.6 0 1.7-3 4.6-4.6 3-1.7 0-4.6-3-3-4.6Z',
    colour: COLOURS.amber,
  },
  powerup: { outline: 'M-3.3-3.3H3.3V3.3H-3.3Z', colour: '#8fe8ff' },
};

function paintGraticule(context: Context): void {
  const pen = { colour: faded(COLOURS.green, 0.22), width: 0.9 };
  for (const share of [0.25, 0.5, 0.75]) {
    strokeCircle(context, { ...FIELD, radius: FIELD.radius * share }, pen);
  }
  for (let degrees = 0; degrees < 360; degrees += 30) {
    const spoke = [
      polar(FIELD, degrees, 14),
      polar(FIELD, degrees, FIELD.radius - (degrees % 90 === 0 ? 28 : 6)),
    ];
    strokeLine(context, spoke, { ...pen, width: degrees % 90 === 0 ? 1 : 0.45 });
  }
  paintScale(context, GLASS, {
    from: 0,
    to: 355,
    step: 5,
    major: 30,
    degreesOf: Number,
    labelOf: (degrees) => (degrees % 90 === 0 ? String(degrees) : ''),
    colour: faded(COLOURS.green, 0.55),
  });
  paintFigure(context, BOAT_FROM_ABOVE, { ...GLASS, scale: 0.9, fill: COLOURS.green });
}

/** Points up from the origin, with its afterglow behind it. */
function paintArm(context: Context): void {
  const disc = { ...GLASS, x: 0, y: 0 };
  const span = TRAIL_DEGREES / 360;
  const trail = withStops(context.createConicGradient(radians(-TRAIL_DEGREES - 90), 0, 0), {
    0: faded(COLOURS.green, 0),
    [span * 0.55]: faded(COLOURS.green, 0.11),
    [span * 0.88]: faded(COLOURS.green, 0.3),
    [span]: faded(COLOURS.green, 0.58),
    [span + 0.01]: faded(COLOURS.green, 0),
  });
  fillSector(context, { ...disc, from: -TRAIL_DEGREES, to: 0 }, trail);
  strokeLine(context, [disc, polar(disc, 0, disc.radius - 1)], { colour: '#d6ffd0', width: 1.6 });
}

function paintShore(context: Context, echoes: readonly Echo[], arm: number): void {
  context.fillStyle = '#9dff8a';
  for (const { x, y, bearing } of echoes) {
    context.globalAlpha = Math.sqrt(glowBehind(arm, bearing)) * 0.8;
    context.fillRect(FIELD.x + x * FIELD.radius - 1.3, FIELD.y + y * FIELD.radius - 1.3, 2.6, 2.6);
  }
  context.globalAlpha = 1;
}

function paintBlip(context: Context, echo: Echo<SonarContact>, arm: number): void {
  const { outline, colour } = BLIPS[echo.source.kind];
  const centre = { x: FIELD.x + echo.x * FIELD.radius, y: FIELD.y + echo.y * FIELD.radius };
  const glow = glowBehind(arm, echo.bearing);
  fillCircle(context, { ...centre, radius: 6 + 5 * glow }, faded(colour, 0.22 * glow));
  paintFigure(context, outline, { ...centre, scale: 1.2, fill: faded(colour, Math.sqrt(glow)) });
}

function paintViewMark(context: Context, degrees: number): void {
  const from = degrees - BOAT.halfViewDegrees;
  const to = degrees + BOAT.halfViewDegrees;
  const pen = { colour: faded(COLOURS.amber, 0.4), width: 0.8 };
  const edges = [polar(FIELD, from, GLASS.radius - 2), FIELD, polar(FIELD, to, GLASS.radius - 2)];
  strokeLine(context, edges, pen);
  strokeArc(context, { ...grown(GLASS, -3), from, to }, { colour: COLOURS.amber, width: 3 });
}

/** An enemy inside this ring can notice the boat. */
function paintNoticeRing(context: Context, radius: number): void {
  if (radius > 0) {
    const ring = { ...FIELD, radius: Math.min(radius, FIELD.radius) };
    context.setLineDash([5, 4]);
    strokeCircle(context, ring, { colour: faded(COLOURS.red, 0.85), width: 1.4 });
    context.setLineDash([]);
  }
}

function readScreen({ readings: { sonar, pose, periscope, noticeMetres }, seconds }: PanelFrame) {
  if (sonar.isDamaged || sonar.mode === 'off') {
    return sonar.isDamaged ? 'damaged' : 'switchedOff';
  }
  return {
    arm: roundTo(armDegrees(seconds), 0.25),
    view: roundTo(periscope.angle, 0.5),
    noticeRadius: roundTo((FIELD.radius * noticeMetres) / BOAT.sonarMetres, 1),
    isActive: sonar.mode === 'active',
    pose: { x: Math.round(pose.x), y: Math.round(pose.y), heading: roundTo(pose.heading, 0.1) },
    contacts: sonar.contacts.map(({ x, y, kind }) => ({
      x: Math.round(x),
      y: Math.round(y),
      kind,
    })),
  };
}

export function createSonar(setup: Setup): Instrument {
  const { t, chart } = setup;
  const shore = shorePoints(chart);
  const showArm = turningSprite(ARM_BOX, paintArm);
  const modeSwitch = createSonarSwitch(setup);
  return {
    paintFace(context) {
      const range = t('units.kilometres', { value: BOAT.sonarMetres / 1000 });
      paintDial(context, GLASS, { face: 'phosphor' });
      for (let degrees = 30; degrees < 360; degrees += 60) {
        paintScrew(context, { ...polar(GLASS, degrees, GLASS.radius + 5), radius: 1.7 });
      }
      paintGraticule(context);
      paintDialGlint(context, GLASS);
      engrave(context, t('sonar.title'), { x: 3, y: 9, size: 15, room: 66, align: 'left' });
      engrave(context, range, {
        x: 277,
        y: 9,
        room: 66,
        align: 'right',
        colour: COLOURS.faintLabel,
      });
      modeSwitch.paintFace(context);
    },
    parts: [
      ...modeSwitch.parts,
      part({
        box: boxAround(grown(GLASS, 2)),
        read: readScreen,
        paint(context, screen) {
          if (typeof screen === 'string') {
            const colour = screen === 'damaged' ? COLOURS.red : COLOURS.faintLabel;
            fillCircle(context, GLASS, shade(0.72));
            paintDialGlint(context, GLASS);
            writeGlowing(context, t(`sonar.${screen}`), { ...GLASS, size: 19, room: 190, colour });
            return;
          }
          showArm(context, { ...GLASS, degrees: screen.arm });
          paintViewMark(context, screen.view);
          paintNoticeRing(context, screen.noticeRadius);
          if (screen.isActive) {
            paintShore(context, echoesOf(screen.pose, shore), screen.arm);
          }
          for (const echo of echoesOf(screen.pose, screen.contacts)) {
            paintBlip(context, echo, screen.arm);
          }
        },
      }),
    ],
  };
}
