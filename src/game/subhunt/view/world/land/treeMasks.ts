// Trees are in the backdrop, under the sprites. Where one stands before a ship, it is cut out of her.
import { contextOf, createCanvas } from '../../../../canvas';
import type { Projection } from '../camera';
import type { Stage } from '../stage';
import type { TreePicture } from './treeShapes';

const MOST_TREES = 70;
const masks = new WeakMap<TreePicture, HTMLCanvasElement>();

function maskOf(picture: TreePicture): HTMLCanvasElement {
  let mask = masks.get(picture);
  if (!mask) {
    const side = 1 << picture.bits;
    const image = new ImageData(side, side);
    new Int32Array(image.data.buffer).set(picture.corners.map((corners) => corners << 24));
    mask = createCanvas(side, side);
    contextOf(mask).putImageData(image, 0, 0);
    masks.set(picture, mask);
  }
  return mask;
}

export function cutOutTrees(
  context: CanvasRenderingContext2D,
  { camera, skyline }: Stage,
  at: Projection,
  width: number,
): void {
  const { focal, horizon } = camera;
  const middle = (at.x - camera.width / 2) / focal;
  const inFront = skyline.trees.filter(
    ({ distance, left, side }) =>
      distance < at.distance && Math.abs(left + side / 2 - middle) < (side + width / focal) / 2,
  );
  context.globalCompositeOperation = 'destination-out';
  for (const { picture, left, top, side } of inFront.slice(-MOST_TREES)) {
    context.drawImage(
      maskOf(picture),
      camera.width / 2 + left * focal,
      horizon + top * focal,
      side * focal,
      side * focal,
    );
  }
  context.globalCompositeOperation = 'source-over';
}
