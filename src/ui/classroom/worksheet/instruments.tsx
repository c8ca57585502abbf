// A protractor and a ruler for the screen. They have to be read, like real ones.
import { useTranslation } from 'react-i18next';
import type { Figure } from '../../../game/alligator/classroom/worksheet/figure';
import { type Point, pointAt } from '../../../game/core/geometry';
import { Letters, Line } from './strokes';

const RULER_WIDTH_MILLIMETRES = 8;
const RULER_OVERHANG_MILLIMETRES = 3;
/** A knot that is drawn longer has room for a figure at its half. */
const CROWDED_KNOT_MILLIMETRES = 14;

function multiplesOf(step: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => index * step);
}

function tickOf(degrees: number): number {
  if (degrees % 10 === 0) {
    return 3;
  }
  return degrees % 5 === 0 ? 2 : 0.9;
}

export function Protractor({ centre, radius }: { centre: Point; radius: number }) {
  return (
    <g className="instrument">
      <circle cx={centre.x} cy={centre.y} r={radius} />
      {multiplesOf(1, 360).map((degrees) => (
        <Line
          key={degrees}
          className={degrees % 5 === 0 ? 'tick' : 'fine'}
          from={pointAt(centre, degrees, radius)}
          to={pointAt(centre, degrees, radius - tickOf(degrees))}
        />
      ))}
      {multiplesOf(20, 18).map((degrees) => (
        <Letters
          key={degrees}
          className="numeral"
          at={pointAt(centre, degrees, radius - 6)}
          text={String(degrees)}
        />
      ))}
    </g>
  );
}

interface RulerProps extends Figure {
  bearing: number;
  /** Degrees from the bearing to the side on which it lies. */
  side: number;
  /** It is a little longer than this. */
  knots: number;
}

export function Ruler({ a, millimetresPerKnot, bearing, side, knots }: RulerProps) {
  const { t } = useTranslation('classroom');
  const tenths = Math.ceil(knots * 10) + 1;
  const at = (tenth: number, across: number): Point =>
    pointAt(pointAt(a, bearing, (tenth * millimetresPerKnot) / 10), bearing + side, across);
  const overhang = (10 * RULER_OVERHANG_MILLIMETRES) / millimetresPerKnot;
  const corners = [
    at(-overhang, 0),
    at(tenths + overhang, 0),
    at(tenths + overhang, RULER_WIDTH_MILLIMETRES),
    at(-overhang, RULER_WIDTH_MILLIMETRES),
  ];
  const numbered = millimetresPerKnot > CROWDED_KNOT_MILLIMETRES ? 5 : 10;
  return (
    <g className="instrument">
      <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {multiplesOf(1, tenths + 1).map((tenth) => (
        <Line
          key={tenth}
          className="tick"
          from={at(tenth, 0)}
          to={at(tenth, tenth % 5 === 0 ? 3.2 : 2)}
        />
      ))}
      {multiplesOf(numbered, Math.floor(tenths / numbered) + 1).map((tenth) => (
        <Letters
          key={tenth}
          className="numeral"
          at={at(tenth, 5.6)}
          text={t('number', { value: tenth / 10 })}
        />
      ))}
    </g>
  );
}
