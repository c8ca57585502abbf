// The diver's helmet, and what he needs to find his target.
import { type Context, drawShape, placed } from '../../sheet/pen';
import { feetIn } from '../../words';
import { inscribe, paintIvory, paintPlate, paintRim } from '../brass/fittings';
import { COLOURS, ORIGIN } from '../brass/materials';
import { type Mount, paintGauge, paintNeedles } from './gauge';
import { paintPort } from './port';
import { paintSigns } from './signs';
import type { StationArt, StationFrame } from './station';

/** The end of the gauge's scale, just beyond that of the hose. */
const HOSE_FEET = 150;

function hoseMountOf({ width }: StationFrame): Mount {
  return width > 800 ? { x: 84, y: 84, scale: 1.05 } : { x: 52, y: 128, scale: 0.72 };
}

function verdictOf({ readings: { diver, target, job }, words: { t } }: StationFrame) {
  if (job) {
    return { words: t('diver.placing'), isGood: true };
  }
  if (diver?.isHauledIn || !diver?.hasCharge) {
    return { words: t(diver?.isHauledIn ? 'diver.hauled' : 'diver.done'), isGood: true };
  }
  const isGood = target?.isInReach ?? false;
  return { words: t(isGood ? 'diver.willDo' : 'diver.tooFar'), isGood };
}

/** An arrow that points the way as he faces, with the distance and whether a charge here would do. */
export function paintDiversWay(context: Context, frame: StationFrame): void {
  const { readings, words, width } = frame;
  const { diver, target } = readings;
  if (!diver) {
    return;
  }
  const goal = diver.hasCharge && !diver.isHauledIn ? target : null;
  const bearing = goal?.bearing ?? diver.bearingToBoat;
  const way = words.t(goal ? 'diver.way' : 'diver.back', {
    side: words.side(diver.heading, bearing),
    feet: feetIn(goal?.gapMetres ?? diver.hoseMetres),
  });
  const verdict = verdictOf(frame);
  placed(context, { x: width / 2 + 20, y: 42 }, 0, () => {
    paintPlate(context, { x: -160, y: -26, width: 330, height: 52 }, COLOURS.soot);
    inscribe(context, way, { x: 22, y: -12 }, { size: 18, ink: COLOURS.label, room: 280 });
    const ink = verdict.isGood ? '#8fe6a4' : '#ffb59c';
    inscribe(context, verdict.words, { x: 22, y: 12 }, { size: 18, ink, room: 280 });
    context.translate(-162, 0);
    paintRim(context, 35, 6, 'brass');
    paintIvory(context, 29);
    placed(context, ORIGIN, bearing - diver.heading, () =>
      drawShape(context, 'M0-25 14-3H5V21H-5V-3H-14Z', {
        fill: goal ? COLOURS.red : COLOURS.green,
      }),
    );
  });
}

export const diver: StationArt = {
  still: {
    reading: () => null,
    paint(context, frame) {
      const { width, height, words } = frame;
      const side = width > 800 ? 0.07 * width : 10;
      const opening = { x: side, y: 22, width: width - 2 * side, height: height - 34 };
      const corner = 0.48 * Math.min(opening.width, opening.height);
      paintPort(context, { ...ORIGIN, width, height }, { opening, corner, metal: 'copper' });
      paintGauge(context, hoseMountOf(frame), {
        title: words.t('panel.hose'),
        unit: words.t('gauge.feet'),
        figures: [0, 1, 2, 3].map((third) => String((HOSE_FEET * third) / 3)),
      });
    },
  },
  paint(context, frame) {
    const share = feetIn(frame.readings.diver?.hoseMetres ?? 0) / HOSE_FEET;
    paintSigns(context, frame);
    paintNeedles(context, hoseMountOf(frame), [{ share }]);
    paintDiversWay(context, frame);
  },
};
