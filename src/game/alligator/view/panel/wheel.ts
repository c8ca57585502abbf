import { formatBearing } from '../../../core/figures';
import { pointAt } from '../../../core/geometry';
import { squareRound } from '../../sheet/boxes';
import { type Context, drawCircle, placed } from '../../sheet/pen';
import { courseOf } from '../../words';
import { CARD_RADIUS, paintCard } from '../brass/compassCard';
import { inscribe, paintPlate, paintRim } from '../brass/fittings';
import {
  COLOURS,
  fillBox,
  METALS,
  ORIGIN,
  paintRivet,
  shade,
  sheen,
  withStops,
} from '../brass/materials';
import { Swing } from '../brass/swing';
import type { Instrument } from './instrument';

const RADII = { grips: 92, wheel: 68, bowl: 53, card: 47 };
const SPOKES = 8;
const HARD_OVER_DEGREES = 55;

function paintWheel(context: Context, degrees: number): void {
  const spokes = Array.from(
    { length: SPOKES },
    (_, spoke) => degrees + (360 * (spoke + 0.5)) / SPOKES,
  );
  for (const angle of spokes) {
    placed(context, ORIGIN, angle, () => {
      const turned = withStops(context.createLinearGradient(-6, 0, 6, 0), METALS.oak);
      fillBox(context, { x: -5, y: -RADII.grips + 2, width: 13, height: 20 }, shade(0.4), 6);
      fillBox(context, { x: -3.5, y: -RADII.grips + 8, width: 7, height: 36 }, turned);
      fillBox(context, { x: -6, y: -RADII.grips, width: 12, height: 17 }, turned, 6);
    });
  }
  drawCircle(context, { x: 1, y: 2.5 }, RADII.wheel, { ink: shade(0.55), width: 14 });
  context.beginPath();
  context.arc(0, 0, RADII.wheel, 0, 2 * Math.PI);
  context.strokeStyle = sheen(context, ORIGIN, 1.3 * RADII.wheel, 'oak');
  context.lineWidth = 12;
  context.stroke();
  drawCircle(context, ORIGIN, RADII.wheel, { ink: COLOURS.brass, width: 1.6 });
  for (const angle of spokes) {
    paintRivet(context, pointAt(ORIGIN, angle, RADII.wheel), 2.8, 'brass');
  }
}

/** The wheel turns with the rudder. In its hub is the compass, with a green mark on the course to steer. */
export function wheel(): Instrument {
  const swings = { wheel: new Swing(), card: new Swing() };
  return {
    bounds: squareRound(ORIGIN, RADII.grips + 4),
    show({ readings, words, seconds }) {
      const rudder = Math.round(swings.wheel.follow(readings.rudder * HARD_OVER_DEGREES, seconds));
      const heading = Math.round(swings.card.follow(readings.heading, seconds));
      const toSteer = courseOf(readings);
      const course = toSteer === null ? null : Math.round(toSteer);
      return {
        reading: [rudder, heading, course],
        paint(context) {
          paintWheel(context, rudder);
          paintRim(context, RADII.bowl, RADII.bowl - RADII.card, 'brass');
          context.save();
          context.scale(RADII.card / CARD_RADIUS, RADII.card / CARD_RADIUS);
          paintCard(context, { heading, course }, words, true);
          context.restore();
          paintPlate(context, { x: -29, y: -81, width: 58, height: 24 }, COLOURS.soot);
          const figure = words.t('figure.degrees', { value: formatBearing(heading) });
          inscribe(context, figure, { x: 2, y: -69 }, { size: 23, ink: COLOURS.flame, room: 52 });
        },
      };
    },
  };
}
