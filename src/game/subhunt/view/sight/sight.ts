import { COLOURS, faded } from '../paint/palette';
import type { Context } from '../paint/shapes';
import { write } from '../paint/text';
import type { Charted } from '../panel/chartPicture';
import { createCamera, type Viewpoint } from '../world/camera';
import { drawCrosshairs } from './crosshairs';
import { HALO, type SightFrame } from './frame';
import { drawEyepiece, LensCache } from './lens';
import { drawMiniScan } from './miniScan';
import { drawStrip } from './strip';
import { drawTape } from './tape';
import { drawTargets } from './targets';

/** The marks are laid out as if the picture were this high, and never shrink by much. */
const DESIGN_HEIGHT = { panel: 600, periscope: 820, camera: 820 };
const LEAST_SCALE = 0.72;

/** In CSS pixels. On a phone it keeps its least size, for which touch.css leaves room. */
const MINI_SCAN = { left: 10, top: 32, leastRadius: 50, heightShare: 0.1 };

export type SightReport = Omit<SightFrame, 'context' | 'camera'> & {
  viewpoint: Viewpoint;
  pixelRatio: number;
  /** For the small scan of the full-screen periscope. */
  charted?: Charted;
  /** The red light of a hit, from 0 to 1. */
  alarm: number;
  /** The failing light of a lost boat, from 0 to 1. */
  darkness: number;
};

/** The glass in front of the world, with its marks and words. */
export class Sight {
  readonly #vignette = new LensCache();
  readonly #glass = new LensCache();

  rebuildArtwork(): void {
    this.#vignette.forget();
    this.#glass.forget();
  }

  shadeBackdrop(context: Context): void {
    this.#vignette.lay(context, 'vignette');
  }

  draw(context: Context, report: SightReport): void {
    const { view, readings, viewpoint, display, pixelRatio, alarm, t } = report;
    const { width, height } = context.canvas;
    const glass = view === 'camera' ? 'monitor' : readings.periscope.glass;
    if (glass !== 'clear') {
      this.#glass.lay(context, glass);
    }
    if (alarm > 0.01) {
      context.fillStyle = faded(COLOURS.red, alarm * 0.45);
      context.fillRect(0, 0, width, height);
    }
    if (view === 'periscope') {
      drawEyepiece(context, width, height);
    }

    const scale =
      display.textScale *
      Math.max(LEAST_SCALE * pixelRatio, Math.min(height, width * 0.7) / DESIGN_HEIGHT[view]);
    const camera = createCamera(viewpoint, width / scale, height / scale);
    const frame = { ...report, context, camera };
    context.save();
    context.scale(scale, scale);
    if (glass === 'dead') {
      write(context, t('periscopeOut'), {
        x: camera.width / 2,
        y: camera.horizon,
        size: 30,
        room: camera.width * 0.8,
        colour: COLOURS.red,
        halo: HALO,
      });
    } else if (display.hasCrosshairs) {
      drawCrosshairs(frame);
    }
    drawTape(frame);
    if (view !== 'camera') {
      drawTargets(frame);
    }
    if (view !== 'panel') {
      drawStrip(frame, pixelRatio / scale);
    }
    context.restore();
    if (view === 'periscope' && report.charted) {
      const { left, top, leastRadius, heightShare } = MINI_SCAN;
      const radius = Math.max(leastRadius * pixelRatio, Math.min(width, height) * heightShare);
      const circle = { x: left * pixelRatio + radius, y: top * pixelRatio + radius, radius };
      drawMiniScan(context, circle, report.charted, frame);
    }
    if (report.darkness > 0) {
      context.fillStyle = faded('#120202', report.darkness);
      context.fillRect(0, 0, width, height);
    }
  }
}
