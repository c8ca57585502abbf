// The captain's station: his gauges hang on a pipe, and beyond them the men are at work.
import { SECONDS_PER_HOUR } from '../../chart/clock';
import { METRES_PER_FOOT } from '../../chart/units';
import type { Readings } from '../../sim/readings';
import type { Words } from '../../words';
import { COLOURS, downward, fillBox, METALS, withStops } from '../brass/materials';
import { Swing } from '../brass/swing';
import {
  GAUGE_RADIUS,
  type Mount,
  type Needle,
  paintGauge,
  paintNeedles,
  type Scale,
} from './gauge';
import type { StationArt, StationFrame } from './station';

const HOURS = ['XII', 'I', 'II', 'III', 'IIII', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'];
const MOST = { feet: 60, knots: 6 };
const PIPE = { y: 8, width: 9 };
/** A narrower window has the gauges in one row. */
const SPREAD_WIDTH = 900;

function scalesOf({ t }: Words): Scale[] {
  const upTo = (most: number, steps: number): string[] =>
    Array.from({ length: steps + 1 }, (_, step) => String((most * step) / steps));
  return [
    { title: t('name.depth'), unit: t('gauge.feet'), figures: upTo(MOST.feet, 6) },
    { title: t('gauge.lead'), unit: t('gauge.feet'), figures: upTo(MOST.feet, 6) },
    { title: t('gauge.ballast'), unit: t('gauge.percent'), figures: upTo(100, 4) },
    { title: t('gauge.log'), unit: t('gauge.knots'), figures: upTo(MOST.knots, 6) },
    { title: t('name.watch'), unit: '', figures: HOURS, isRound: true },
  ];
}

function needlesOf(readings: Readings): Needle[][] {
  const { keelMetres, waterMetres, ballast, flood, knots, seconds } = readings;
  const hours = seconds / SECONDS_PER_HOUR;
  return [
    [{ share: keelMetres / METRES_PER_FOOT / MOST.feet }],
    [{ share: waterMetres / METRES_PER_FOOT / MOST.feet }],
    [...(flood > 0 ? [{ share: flood, ink: COLOURS.red }] : []), { share: ballast }],
    [{ share: Math.abs(knots) / MOST.knots }],
    [{ share: (hours / 12) % 1, length: 29 }, { share: hours % 1 }],
  ];
}

/** They leave the middle free, where the men are. */
function mountsOf({ width }: StationFrame): Mount[] {
  if (width < SPREAD_WIDTH) {
    const scale = Math.min(1, width / 10.4 / GAUGE_RADIUS);
    const y = 20 + GAUGE_RADIUS * scale;
    return [1, 3, 5, 7, 9].map((tenths) => ({ x: (width * tenths) / 10, y, scale }));
  }
  return [
    { x: 96, y: 116, scale: 1.25 },
    { x: 246, y: 88, scale: 1 },
    { x: 96, y: 270, scale: 1 },
    { x: width - 96, y: 116, scale: 1.25 },
    { x: width - 246, y: 88, scale: 1 },
  ];
}

export function captain(): StationArt {
  const swings = new Map<string, Swing>();
  const eased = (name: string, share: number, seconds: number): number => {
    const swing = swings.get(name) ?? new Swing();
    swings.set(name, swing);
    return swing.follow(180 * share, seconds) / 180;
  };
  return {
    still: {
      reading: () => null,
      paint(context, frame) {
        const mounts = mountsOf(frame);
        const pipe = { x: 0, y: PIPE.y, width: frame.width, height: PIPE.width };
        for (const { x, y } of mounts) {
          const stem = { x: x - 4, y: PIPE.y, width: 8, height: y - PIPE.y };
          const copper = context.createLinearGradient(stem.x, 0, stem.x + stem.width, 0);
          fillBox(context, stem, withStops(copper, METALS.copper));
        }
        fillBox(context, pipe, downward(context, pipe, METALS.copper));
        for (const { x } of mounts) {
          const union = { x: x - 9, y: PIPE.y - 3, width: 18, height: PIPE.width + 6 };
          fillBox(context, union, downward(context, union, METALS.brass), 2);
        }
        scalesOf(frame.words).forEach((scale, gauge) => paintGauge(context, mounts[gauge], scale));
      },
    },
    paint(context, frame) {
      const mounts = mountsOf(frame);
      needlesOf(frame.readings).forEach((needles, gauge) => {
        const isWatch = gauge === mounts.length - 1;
        const shown = needles.map((needle) => ({
          ...needle,
          share: isWatch
            ? needle.share
            : eased(`${gauge} ${needle.ink}`, needle.share, frame.seconds),
        }));
        paintNeedles(context, mounts[gauge], shown, isWatch);
      });
    },
  };
}
