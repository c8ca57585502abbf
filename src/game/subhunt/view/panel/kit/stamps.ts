import { contextOf, createCanvas } from '../../../../canvas';
import type { Box, Point } from '../../../../core/geometry';
import type { Context } from '../../paint/shapes';
import type { Painter } from '../instrument';
import { placed, type Placement } from './figures';

/** Copies a picture pixel for pixel to the device pixel nearest `corner`: no resampling. */
export function stamp(context: Context, picture: HTMLCanvasElement, corner: Point): void {
  const { a: scale, e: originX, f: originY } = context.getTransform();
  context.save();
  context.resetTransform();
  context.drawImage(
    picture,
    Math.round(originX + corner.x * scale),
    Math.round(originY + corner.y * scale),
  );
  context.restore();
}

function bake(box: Box, scale: number, paint: Painter): HTMLCanvasElement {
  const picture = createCanvas(Math.ceil(box.width * scale), Math.ceil(box.height * scale));
  const context = contextOf(picture);
  context.scale(scale, scale);
  context.translate(-box.x, -box.y);
  paint(context);
  return picture;
}

/** Wraps a costly painter: it runs once, when first needed, and is stamped from then on. */
export function sprite(box: Box, paint: Painter): Painter {
  let picture: HTMLCanvasElement | undefined;
  return (context) => {
    picture ??= bake(box, context.getTransform().a, paint);
    stamp(context, picture, box);
  };
}

/** A sprite that is drawn round the origin, and can be shown at any angle. */
export function turningSprite(
  box: Box,
  paint: Painter,
): (context: Context, placement: Placement) => void {
  let picture: HTMLCanvasElement | undefined;
  return (context, placement) => {
    const { a: scale } = context.getTransform();
    const baked = (picture ??= bake(box, scale, paint));
    placed(context, placement, () => {
      context.drawImage(baked, box.x, box.y, baked.width / scale, baked.height / scale);
    });
  };
}
