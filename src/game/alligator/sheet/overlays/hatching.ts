import { createContext } from '../../../canvas';
import { type Context, drawLine } from '../pen';

const REPEAT_PIXELS = 8;

const swatches = new Map<string, HTMLCanvasElement>();

/** Fine diagonal ruling, to fill an area with. */
export function hatching(context: Context, ink: string): CanvasPattern | string {
  let swatch = swatches.get(ink);
  if (!swatch) {
    const ruler = createContext(REPEAT_PIXELS, REPEAT_PIXELS);
    const ends = [0, REPEAT_PIXELS].map((along) => ({ x: along, y: along }));
    drawLine(ruler, ends, { ink });
    swatch = ruler.canvas;
    swatches.set(ink, swatch);
  }
  return context.createPattern(swatch, 'repeat') ?? ink;
}
