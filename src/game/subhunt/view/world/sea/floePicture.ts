import { contextOf, createCanvas } from '../../../../canvas';
import { fillPolygon } from '../../paint/shapes';
import { css, filtered, mix, rgb } from '../pixels/colour';
import { scatter } from '../pixels/tiles';
import { daylightOf, type Light } from '../weather/light';

/** Its sizes are in pixels. */
export const FLOE = {
  width: 192,
  height: 64,
  waterRow: 44,
  variants: 6,
  dabs: 650,
};

/** A slab with a broken rim and a few blocks on it, over its own foot seen through the water. */
export function paintFloe(light: Light, variant: number): HTMLCanvasElement {
  const picture = createCanvas(FLOE.width, FLOE.height);
  const context = contextOf(picture);
  const inLight = (hex: number, alpha = 1): string =>
    css(mix(filtered(rgb(hex), daylightOf(light)), light.foam, 0.15), alpha);
  const slab = (
    middle: { x: number; y: number },
    radius: number,
    thickness: number,
    seed: number,
  ): void => {
    const corners = 9;
    const rim = Array.from({ length: corners }, (_, corner) => {
      const angle = (2 * Math.PI * (corner + 0.7 * scatter(seed, corner))) / corners;
      const reach = radius * (0.55 + 0.45 * scatter(corner, seed));
      const foot = {
        x: middle.x + reach * Math.cos(angle),
        y: middle.y + 0.12 * reach * Math.sin(angle),
      };
      return {
        foot,
        top: {
          x: middle.x + 0.86 * reach * Math.cos(angle),
          y: foot.y - thickness * (0.3 + 1.3 * scatter(seed, corner + corners)),
        },
      };
    });
    rim.slice(0, corners / 2 + 1).forEach((from, corner) => {
      const to = rim[corner + 1];
      const below = [to, from].map(({ foot }) => ({ x: foot.x, y: foot.y + 0.7 * thickness }));
      fillPolygon(context, [from.foot, to.foot, ...below], inLight(0x58d0dc, 0.3));
      fillPolygon(
        context,
        [from.foot, to.foot, to.top, from.top],
        inLight([0x78a8cc, 0xa4cce4, 0x8cbcdc][(corner + seed) % 3]),
      );
    });
    const snow = context.createLinearGradient(middle.x - radius, 0, middle.x + radius, 0);
    snow.addColorStop(0, inLight(0xffffff));
    snow.addColorStop(1, inLight(0xd4e4f4));
    fillPolygon(
      context,
      rim.map(({ top }) => top),
      snow,
    );
  };
  slab({ x: FLOE.width / 2, y: FLOE.waterRow - 2 }, FLOE.width / 2 - 2, 7, variant);
  for (let block = 0; block < variant % 4; block++) {
    const x = FLOE.width * (0.3 + 0.4 * scatter(variant, 40 + block));
    slab(
      { x, y: FLOE.waterRow - 9 + 2 * block },
      34 - 8 * block,
      17 - 3 * block,
      10 * variant + block + 7,
    );
  }
  roughen(context, variant, [inLight(0xffffff, 0.5), inLight(0x6c9cc4, 0.16)]);
  return picture;
}

/** Drifts and hollows, so that its faces are not flat. */
function roughen(
  context: CanvasRenderingContext2D,
  variant: number,
  colours: readonly string[],
): void {
  context.globalCompositeOperation = 'source-atop';
  for (let dab = 0; dab < FLOE.dabs; dab++) {
    const seed = variant * FLOE.dabs + dab;
    const radius = 1 + 9 * scatter(seed, 3) ** 3;
    context.beginPath();
    context.ellipse(
      FLOE.width * scatter(seed, 1),
      (FLOE.waterRow + 2) * Math.sqrt(scatter(seed, 2)),
      radius,
      0.5 + radius / 7,
      0,
      0,
      2 * Math.PI,
    );
    context.fillStyle = colours[Number(dab % 3 !== 0)];
    context.fill();
  }
}
