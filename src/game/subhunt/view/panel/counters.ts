import type { Instrument, Setup } from './instrument';
import { COLOURS } from '../paint/palette';
import { paintScreen } from './kit/plates';
import { readout } from './kit/readouts';
import { formatClock, padded } from '../../../core/figures';
import { paintTitle } from '../paint/text';

const ENEMIES = { x: 0, y: 18, width: 88, height: 44 };
const CLOCK = { x: 96, y: 18, width: 132, height: 44 };

export function createCounters({ t }: Setup): Instrument {
  return {
    paintFace(context) {
      paintTitle(context, t('counters.enemies'), { ...ENEMIES, y: 7 });
      paintTitle(context, t('counters.elapsed'), { ...CLOCK, y: 7 });
      paintScreen(context, ENEMIES, COLOURS.amber);
      paintScreen(context, CLOCK);
    },
    parts: [
      readout(ENEMIES, ({ readings }) => ({
        words: padded(readings.enemiesLeft, 2),
        colour: COLOURS.amber,
      })),
      readout(CLOCK, ({ readings }) => ({
        words: formatClock(Math.floor(readings.elapsedSeconds)),
      })),
    ],
  };
}
