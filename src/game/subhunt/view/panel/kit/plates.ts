import type { Box } from '../../../../core/geometry';
import { placed } from './figures';
import { COLOURS, faded, shade, shine } from '../../paint/palette';
import {
  boxAround,
  centreOf,
  downwards,
  fillBox,
  fillCircle,
  fillPolygon,
  grown,
  inset,
  moved,
  outwards,
  strokeBox,
  traceBox,
  type Circle,
  type Context,
} from '../../paint/shapes';

export function paintScrew(context: Context, screw: Circle): void {
  const metal = { 0: '#b4bdbb', 0.5: '#616b6c', 1: '#2a3133' };
  fillCircle(context, moved(grown(screw, 1), { y: 0.7 }), shine(0.13));
  fillCircle(context, grown(screw, 0.9), shade(0.8));
  fillCircle(context, screw, downwards(context, boxAround(screw), metal));
  // No two screws were tightened alike.
  const degrees = screw.x * 37 + screw.y * 61;
  placed(context, { ...screw, degrees, scale: screw.radius }, () => {
    fillBox(context, { x: -0.9, y: -0.16, width: 1.8, height: 0.32 }, shade(0.85));
  });
}

/** A hollow in the steel, lit from above. */
export function paintRecess(context: Context, box: Box, corner = 4): void {
  const lip = downwards(context, box, { 0: shade(0.7), 0.75: shade(0.3), 1: shine(0.3) });
  fillBox(context, box, lip, corner + 1);
  fillBox(context, inset(box, 1.2), COLOURS.seam, corner);
}

/** The shadow that a frame throws on what lies behind it. */
export function paintInnerShadow(context: Context, box: Box, corner = 3): void {
  context.save();
  traceBox(context, box, corner);
  context.clip();
  for (const width of [10, 6, 3]) {
    strokeBox(context, moved(box, { y: 1 }), { colour: shade(0.22), width }, corner);
  }
  context.restore();
}

export function paintPaneGlint(context: Context, box: Box): void {
  const { x, y, width, height } = box;
  const corners = [
    { x, y },
    { x: x + width * 0.62, y },
    { x: x + width * 0.62 - Math.min(height, width) * 0.55, y: y + height },
    { x, y: y + height },
  ];
  fillPolygon(context, corners, downwards(context, box, { 0: shine(0.085), 0.8: shine(0) }));
}

/** A dark display behind glass, in a machined frame 3 units wide. */
export function paintScreen(context: Context, box: Box, glow: string = COLOURS.green): void {
  const glass = inset(box, 3);
  const frame = { 0: '#0b0f10', 0.7: '#2c3537', 1: '#7b8786' };
  const middle = { ...centreOf(box), radius: Math.max(box.width, box.height) * 0.6 };
  const wash = outwards(context, middle, { 0: faded(glow, 0.15), 1: faded(glow, 0.05) });
  fillBox(context, box, downwards(context, box, frame), 5);
  fillBox(context, inset(box, 1.5), COLOURS.seam, 4);
  fillBox(context, glass, wash, 3);
  paintInnerShadow(context, glass);
  paintPaneGlint(context, glass);
}

export function paintHazardStripes(context: Context, box: Box): void {
  const pitch = 18;
  const bottom = box.y + box.height;
  context.save();
  traceBox(context, box, 5);
  context.clip();
  fillBox(context, box, '#c2951f');
  for (let x = box.x - box.height; x < box.x + box.width; x += pitch) {
    const stripe = [
      { x, y: bottom },
      { x: x + box.height, y: box.y },
      { x: x + box.height + pitch / 2, y: box.y },
      { x: x + pitch / 2, y: bottom },
    ];
    fillPolygon(context, stripe, '#15140f');
  }
  fillBox(context, box, downwards(context, box, { 0: shine(0.08), 0.3: shade(0), 1: shade(0.4) }));
  context.restore();
  strokeBox(context, box, { colour: shade(0.7), width: 1 }, 5);
}
