import { pointAt } from '../../../core/geometry';
import { squareRound } from '../../sheet/boxes';
import { type Context, drawCircle, drawShape, placed } from '../../sheet/pen';
import type { Readings } from '../../sim/readings';
import { inscribe, paintRim } from '../brass/fittings';
import { COLOURS, fillDisc, METALS, ORIGIN, outward, shade, shine } from '../brass/materials';
import type { ViewFrame } from '../frame';
import { EMBLEMS, type KnobId } from './emblems';
import { type Instrument, type Mood, moodOf, paintGlow } from './instrument';

export interface KnobShape {
  radius: number;
  /** The width of its label; with none it has only its emblem. */
  room?: number;
}

const LABELLED = [
  'helmsman',
  'bearing',
  'anchor',
  'hose',
  'diver',
  'charge',
  'fire',
  'changeView',
] as const;

/** A switch that is on shows green glass. */
const IS_ON: Partial<Record<KnobId, (readings: Readings) => boolean>> = {
  helmsman: ({ helmsman }) => helmsman.isOn,
  anchor: ({ isAnchored }) => isAnchored,
  hose: ({ isHoseOut }) => isHoseOut,
  diver: ({ diver, job }) => diver !== null || job?.kind === 'lockOut',
};

const STOCK: Partial<Record<KnobId, (readings: Readings) => number>> = {
  diver: ({ attack, diversLeft }) => (attack === 'diver' ? diversLeft : 0),
  charge: ({ chargesLeft }) => chargesLeft,
};

const GREEN_GLASS = ['#d6ffd0', '#58c072', '#1f6b3a', '#0c331b'];
const RIM_WIDTH = 5;

function paintHead(context: Context, id: KnobId, radius: number, mood: Mood, isOn: boolean): void {
  const isFire = id === 'fire';
  const colours = isOn ? GREEN_GLASS : METALS[isFire ? 'lacquer' : 'brass'];
  const lit = { x: -0.3 * radius, y: (mood.isPressed ? 0.3 : -0.4) * radius };
  fillDisc(context, ORIGIN, radius + 1, shade(0.85));
  fillDisc(context, ORIGIN, radius, outward(context, lit, [0, 1.9 * radius], colours));
  drawCircle(context, ORIGIN, radius - 1.6, { ink: shine(0.35), width: 0.7 });
  context.save();
  context.translate(0, mood.isPressed ? 1.2 : 0);
  context.scale(radius / 15.5, radius / 15.5);
  context.lineCap = 'round';
  placed(context, { x: 0.3, y: 0.7 }, 0, () =>
    drawShape(context, EMBLEMS[id], { ink: isFire ? shade(0.5) : shine(0.55), width: 1.9 }),
  );
  placed(context, ORIGIN, 0, () =>
    drawShape(context, EMBLEMS[id], { ink: isFire ? COLOURS.ivory : COLOURS.ink, width: 1.9 }),
  );
  context.restore();
  if (mood.isRefused || mood.isHovered) {
    fillDisc(context, ORIGIN, radius, mood.isRefused ? '#17110db8' : shine(0.22));
  }
}

function paintStock(context: Context, count: number, radius: number): void {
  const at = pointAt(ORIGIN, 50, radius);
  fillDisc(context, at, 9, COLOURS.ink);
  fillDisc(context, at, 7.8, COLOURS.ivory);
  inscribe(context, String(count), at, { size: 14 });
}

function isIdle(id: KnobId, { conn }: ViewFrame): boolean {
  return id === 'spyglass' && !conn.stations.hasSpyglass;
}

/** A round push button in a collar. */
export function knob(id: KnobId, { radius, room = 0 }: KnobShape): Instrument {
  const labelled = LABELLED.find((each) => each === id);
  const half = Math.max(radius + 15, room / 2 + 2);
  const reach = Math.max(radius + 3, room / 2);
  return {
    bounds: { x: -half, y: -radius - 15, width: 2 * half, height: 2 * radius + 38 },
    paintFace: (context) => paintRim(context, radius, RIM_WIDTH, 'brass'),
    buttons: () => [
      {
        control: id,
        box: squareRound(ORIGIN, radius),
        holds: ({ x, y }) =>
          Math.abs(x) <= reach && y >= -radius - 4 && y <= radius + (room > 0 ? 18 : 4),
      },
    ],
    show(frame) {
      const mood = moodOf(id, frame);
      mood.isRefused ||= isIdle(id, frame);
      const isOn = IS_ON[id]?.(frame.readings) ?? false;
      const stock = STOCK[id]?.(frame.readings) ?? 0;
      return {
        reading: [mood, isOn, stock],
        paint(context) {
          paintGlow(context, ORIGIN, radius, mood.glow);
          paintHead(context, id, radius - RIM_WIDTH + 1, mood, isOn);
          if (stock > 0) {
            paintStock(context, stock, radius);
          }
          if (labelled) {
            const ink = mood.isRefused ? COLOURS.faded : COLOURS.label;
            const type = { size: 14.5, ink: mood.glow ? '#fff6d8' : ink, room, hasEdge: true };
            inscribe(context, frame.words.t(`panel.${labelled}`), { x: 0, y: radius + 11 }, type);
          }
        },
      };
    },
  };
}
