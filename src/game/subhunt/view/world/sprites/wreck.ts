import { clamp } from '../../../../core/maths';
import { RADIANS } from '../camera';
import { css, mix, rgb } from '../pixels/colour';
import type { Stage } from '../stage';
import type { Cutout } from './cutouts';
import { breadthOf, type Hull } from './waterline';

const ANTIFOULING = rgb(0x64221a);

/** In metres. If her back is broken, each half rears by `fold` radians. */
export function drawWreck(
  context: CanvasRenderingContext2D,
  stage: Stage,
  { cutout, hull, fold }: { cutout: Cutout; hull: Hull; fold: number },
): void {
  const { picture, left, top, width, height } = cutout;
  const pixelsPerMetre = picture.width / width;
  const whole = { from: left, to: left + width };
  const pieces =
    fold === 0
      ? [whole]
      : [
          { ...whole, to: 0 },
          { ...whole, from: 0 },
        ];
  for (const { from, to } of pieces) {
    const side = Math.sign(from + to);
    context.save();
    // The halves draw apart as they rear, or their masts would cross.
    context.translate(side * fold * height * 0.5, 0);
    context.rotate(-side * fold);
    drawBottom(context, stage, hull, { aspectDegrees: cutout.aspectDegrees, from, to });
    const sourceWidth = (to - from) * pixelsPerMetre;
    context.drawImage(
      picture,
      (from - left) * pixelsPerMetre,
      0,
      sourceWidth,
      picture.height,
      from,
      top,
      to - from,
      height,
    );
    context.restore();
  }
}

/** Sheets end at the waterline, so the bottom that a sinking ship lifts into the air is painted. In metres. */
function drawBottom(
  context: CanvasRenderingContext2D,
  { light }: Stage,
  hull: Hull,
  { aspectDegrees, from, to }: { aspectDegrees: number; from: number; to: number },
): void {
  const half = 0.475 * breadthOf(hull, aspectDegrees);
  const forward = Math.sin(aspectDegrees * RADIANS) < 0 ? -1 : 1;
  const draught = clamp(hull.lengthMetres * 0.045, 1.6, 8);
  const colour = mix(ANTIFOULING, light.tint.colour, light.tint.share);
  const paint = context.createLinearGradient(0, 0, 0, draught);
  paint.addColorStop(0, css(colour));
  paint.addColorStop(1, css(mix(colour, rgb(0), 0.7)));
  context.save();
  context.beginPath();
  context.rect(from, -1, to - from, draught + 1);
  context.clip();
  context.scale(forward, 1);
  context.beginPath();
  context.moveTo(0.94 * half, -0.3);
  context.quadraticCurveTo(0.9 * half, draught, 0.75 * half, draught);
  context.lineTo(-0.62 * half, draught);
  context.quadraticCurveTo(-0.75 * half, 0.35 * draught, -0.88 * half, 0.3 * draught);
  // The rudder.
  context.lineTo(-0.89 * half, 0.95 * draught);
  context.lineTo(-0.95 * half, 0.95 * draught);
  context.lineTo(-0.96 * half, 0.2 * draught);
  context.lineTo(-half, -0.3);
  context.fillStyle = paint;
  context.fill();
  context.restore();
}
