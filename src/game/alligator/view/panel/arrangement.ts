// Where everything stands on the panel, in panel units, and where the panel stands on the screen.
import type { Box, Point } from '../../../core/geometry';
import type { Size } from '../../../scene';
import type { Instrument } from './instrument';
import { knob } from './knob';
import { lamp } from './lamp';
import { slip } from './slip';
import { depthTelegraph, strokeTelegraph } from './telegraph';
import { timeSlide } from './timeSlide';
import { wheel } from './wheel';

export interface Mounted extends Point {
  instrument: Instrument;
  scale: number;
}

interface Arrangement {
  width: number;
  height: number;
  /** Where the iron begins. The telegraphs stand up above it, into the view. */
  top: number;
  /** The oak boards that the knobs are let into. */
  boards: Box[];
  mount: () => Mounted[];
}

const at = (x: number, y: number, instrument: Instrument, scale = 1): Mounted => ({
  x,
  y,
  instrument,
  scale,
});

const WIDE: Arrangement = {
  width: 1280,
  height: 204,
  top: 36,
  boards: [
    { x: 100, y: 60, width: 258, height: 78 },
    { x: 936, y: 60, width: 240, height: 78 },
  ],
  mount() {
    const order = { radius: 22, room: 63 };
    return [
      at(52, 90, knob('changeView', { radius: 27, room: 90 })),
      at(136, 90, knob('helmsman', order)),
      at(200, 90, knob('bearing', order)),
      at(262, 90, knob('anchor', order)),
      at(324, 90, knob('hose', order)),
      at(30, 170, knob('pause', { radius: 17 })),
      at(74, 170, knob('spyglass', { radius: 17 })),
      at(128, 170, knob('timeSlower', { radius: 18 })),
      at(229, 170, timeSlide()),
      at(330, 170, knob('timeFaster', { radius: 18 })),
      at(456, 108, strokeTelegraph()),
      at(646, 98, wheel()),
      at(836, 108, depthTelegraph()),
      at(566, 177, knob('rudderLeft', { radius: 22 })),
      at(726, 177, knob('rudderRight', { radius: 22 })),
      at(978, 90, knob('diver', { ...order, room: 72 })),
      at(1054, 90, knob('charge', { ...order, room: 72 })),
      at(1132, 89, knob('fire', { radius: 25, room: 72 })),
      at(1226, 90, lamp()),
      at(1102, 171, slip()),
    ];
  },
};

const ORDERS = ['helmsman', 'bearing', 'anchor', 'hose', 'diver', 'charge', 'fire'] as const;

const COMPACT: Arrangement = {
  width: 380,
  height: 296,
  top: 0,
  boards: [{ x: 3, y: 183, width: 374, height: 59 }],
  mount: () => [
    at(150, 31, slip(), 0.8),
    // So far to the right that its word clears the depth telegraph's handle.
    at(350, 24, lamp(), 0.72),
    at(70, 118, strokeTelegraph(), 0.72),
    at(190, 99, wheel(), 0.5),
    at(310, 118, depthTelegraph(), 0.72),
    at(162, 160, knob('rudderLeft', { radius: 20 })),
    at(218, 160, knob('rudderRight', { radius: 20 })),
    ...ORDERS.map((id, place) =>
      at(34 + 52 * place, 205, knob(id, { radius: 22, room: 60 }), 0.84),
    ),
    at(36, 262, knob('changeView', { radius: 20, room: 80 }), 0.84),
    at(88, 270, knob('spyglass', { radius: 17 })),
    at(127, 270, knob('timeSlower', { radius: 17 })),
    at(220, 270, timeSlide(), 0.94),
    at(313, 270, knob('timeFaster', { radius: 17 })),
    at(355, 270, knob('pause', { radius: 17 })),
  ],
};

export interface Fit {
  arrangement: Arrangement;
  /** CSS pixels to a unit. */
  scale: number;
  /** Both in CSS pixels. The panel's box may be larger than the arrangement, which is centred in it. */
  panel: Box;
  window: Box;
}

/** The most of the screen that the panel takes, and the scale below which the wide one cannot be read. */
const SHARES = { wide: 0.3, below: 0.45, beside: 0.46 };
const LEAST_WIDE_SCALE = 0.66;
const MOST_COMPACT_SCALE = 1.3;

export function fitPanel({ width, height }: Pick<Size, 'width' | 'height'>): Fit {
  const wideScale = Math.min(width / WIDE.width, (SHARES.wide * height) / WIDE.height);
  const isWide = wideScale >= LEAST_WIDE_SCALE;
  if (!isWide && width > height) {
    const scale = Math.min(height / COMPACT.height, (SHARES.beside * width) / COMPACT.width);
    const left = Math.round(width - COMPACT.width * scale);
    return {
      arrangement: COMPACT,
      scale,
      panel: { x: left, y: 0, width: width - left, height },
      window: { x: 0, y: 0, width: left, height },
    };
  }
  const arrangement = isWide ? WIDE : COMPACT;
  const scale = isWide
    ? wideScale
    : Math.min(width / COMPACT.width, (SHARES.below * height) / COMPACT.height, MOST_COMPACT_SCALE);
  const top = Math.round(height - arrangement.height * scale);
  return {
    arrangement,
    scale,
    panel: { x: 0, y: top, width, height: height - top },
    window: { x: 0, y: 0, width, height: top + Math.ceil(arrangement.top * scale) + 1 },
  };
}
