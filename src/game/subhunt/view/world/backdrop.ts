import type { Chart } from '../../sim/chart';
import type { Camera } from './camera';
import { FoamLayer, type FoamPatch } from './foam';
import { Land } from './land';
import type { Light } from './light';
import { Sea } from './sea';
import { Sky } from './sky';

/** All that is drawn pixel by pixel: sky, sea, foam and land, in that order. */
export class Backdrop {
  readonly land: Land | null;
  readonly #sky: Sky;
  readonly #sea: Sea;
  readonly #foam: FoamLayer;
  #image = new ImageData(1, 1);

  constructor(light: Light, chart: Chart | null) {
    this.#sky = new Sky(light);
    this.#sea = new Sea(light);
    this.#foam = new FoamLayer(light);
    this.land = chart && new Land(chart, light);
  }

  draw(
    context: CanvasRenderingContext2D,
    camera: Camera,
    seconds: number,
    foam: Iterable<FoamPatch>,
  ): void {
    const { width, height } = camera;
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    const raster = { width, height, pixels: new Int32Array(this.#image.data.buffer) };
    this.#sky.draw(raster, camera, seconds);
    this.#sea.draw(raster, camera, seconds);
    this.#foam.draw(raster, camera, foam);
    this.land?.draw(raster, camera);
    context.putImageData(this.#image, 0, 0);
  }
}
