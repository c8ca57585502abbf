import type { Chart } from '../../sim/chart';
import type { Camera } from './camera';
import { FoamLayer, type FoamPatch } from './sea/foam';
import { Land } from './land/land';
import type { Light } from './weather/light';
import { Raster } from './pixels/raster';
import { Sea } from './sea/sea';
import { Shoals } from './sea/shoals';
import { Sky } from './sky/sky';
import { Skyline } from './land/skyline';

/** All that is drawn pixel by pixel: sky, sea, shoals, foam and land, in that order. */
export class Backdrop {
  readonly skyline = new Skyline();
  readonly #land: Land | null;
  readonly #shoals: Shoals | null;
  readonly #sky: Sky;
  readonly #sea: Sea;
  readonly #foam: FoamLayer;
  #raster = new Raster(1, 1);

  constructor(light: Light, chart: Chart | null) {
    this.#sky = new Sky(light);
    this.#sea = new Sea(light);
    this.#foam = new FoamLayer(light);
    this.#shoals = chart && new Shoals(chart, light);
    this.#land = chart && new Land(chart, light);
  }

  /** The raster is its own, and is painted over by the next call. */
  paint(camera: Camera, seconds: number, foam: Iterable<FoamPatch>): Raster {
    const { width, height } = camera;
    if (this.#raster.width !== width || this.#raster.height !== height) {
      this.#raster = new Raster(width, height);
    }
    const raster = this.#raster;
    this.#sky.draw(raster, camera, seconds);
    this.#sea.draw(raster, camera, seconds);
    this.#shoals?.draw(raster, camera);
    this.#foam.draw(raster, camera, foam);
    this.#land?.draw(raster, camera, this.skyline);
    return raster;
  }

  draw(
    context: CanvasRenderingContext2D,
    camera: Camera,
    seconds: number,
    foam: Iterable<FoamPatch>,
  ): void {
    this.paint(camera, seconds, foam).putOn(context);
  }
}
