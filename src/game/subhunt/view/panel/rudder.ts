import { part, type Instrument, type Setup } from './instrument';
import { button } from './kit/buttons';
import { paintNeedle, paintScale } from './kit/dials';
import { Needle, roundTo } from './kit/motion';
import { COLOURS } from '../paint/palette';
import { paintScreen } from './kit/plates';
import { grown, inset, strokeArc } from '../paint/shapes';
import { paintTitle } from '../paint/text';
import { SIZES } from './layout';

const METER = { x: 43, y: 200, width: 94, height: 54 };
const PIVOT = { x: 90, y: 244, radius: 42 };
const HARD_OVER_DEGREES = 54;

export function createRudder({ t }: Setup): Instrument {
  const needle = new Needle();
  return {
    paintFace(context) {
      const band = grown(PIVOT, -14);
      const port = { ...band, from: -HARD_OVER_DEGREES, to: -3 };
      const starboard = { ...band, from: 3, to: HARD_OVER_DEGREES };
      paintTitle(context, t('rudder.title'), { width: SIZES.helm.width, y: 189 });
      paintScreen(context, METER, COLOURS.label);
      strokeArc(context, port, { colour: '#d23b2a', width: 4 });
      strokeArc(context, starboard, { colour: '#35b864', width: 4 });
      paintScale(context, PIVOT, {
        from: -HARD_OVER_DEGREES,
        to: HARD_OVER_DEGREES,
        step: HARD_OVER_DEGREES / 6,
        major: HARD_OVER_DEGREES / 2,
        degreesOf: Number,
      });
    },
    parts: [
      part({
        box: inset(METER, 3),
        read: ({ readings, seconds }) =>
          roundTo(needle.follow(readings.rudder * HARD_OVER_DEGREES, seconds), 0.5),
        paint: (context, degrees) => paintNeedle(context, PIVOT, { degrees }),
      }),
      button({ ...METER, x: 0, width: 40 }, { control: 'rudderLeft', icon: 'left' }),
      button({ ...METER, x: 140, width: 40 }, { control: 'rudderRight', icon: 'right' }),
    ],
  };
}
