import type { Exposure } from '../../sim/readings';
import type { Instrument, Setup } from './instrument';
import { legend } from './kit/lamps';
import { isBlinkOn } from './kit/motion';
import type { LampColour } from '../paint/palette';
import { paintHazardStripes } from './kit/plates';
import { splitAcross } from '../paint/shapes';

const EXPOSURES: readonly { exposure: Exposure; colour: LampColour }[] = [
  { exposure: 'hidden', colour: 'green' },
  { exposure: 'exposed', colour: 'amber' },
  { exposure: 'spotted', colour: 'red' },
];
const EXPOSURE_BOXES = splitAcross({ x: 0, y: 0, width: 228, height: 31 }, EXPOSURES.length, 0);
const LAND_AHEAD = { x: 38, y: 31, width: 152, height: 31 };

export function createWarnings({ t }: Setup): Instrument {
  const labels = EXPOSURES.map(({ exposure }) => t(`warnings.${exposure}`));
  const landAhead = t('warnings.landAhead');
  return {
    paintFace(context) {
      paintHazardStripes(context, { x: 2, y: 36, width: 224, height: 21 });
    },
    parts: [
      ...EXPOSURES.map(({ exposure, colour }, index) =>
        legend(EXPOSURE_BOXES[index], ({ readings }) => ({
          label: labels[index],
          colour,
          isLit: readings.exposure === exposure,
        })),
      ),
      legend(LAND_AHEAD, (frame) => ({
        label: landAhead,
        colour: 'red',
        isLit: frame.readings.isLandAhead && isBlinkOn(frame),
      })),
    ],
  };
}
