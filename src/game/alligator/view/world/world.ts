import type { Voyage } from '../../voyage';
import { Buffers } from './buffers';
import { Director } from './director';
import { vectorOf } from './frame';
import { Governor, TIERS } from './quality';
import type { WorldView } from './view';

/** The buffer is kept, for screenshots and the pictures of saves. */
const CONTEXT: WebGLContextAttributes = {
  antialias: false,
  alpha: false,
  preserveDrawingBuffer: true,
};

/** Null where there is no WebGL. */
export function createWorld(canvas: HTMLCanvasElement, voyage: Voyage): WorldView | null {
  const context = canvas.getContext('webgl2', CONTEXT);
  if (!context) {
    return null;
  }
  const buffers = new Buffers(canvas, context);
  const director = new Director(voyage, buffers.mirror.target.texture);
  const governor = new Governor();
  const { renderer } = buffers;
  const { camera } = director;
  let drawnAt = -Infinity;
  let isInside = false;
  // Shaders are compiled now, while the game is loading, and not in the middle of the first dive.
  for (const { scene, background } of director.rehearse(TIERS[0], buffers.begin(TIERS[0]))) {
    renderer.compile(scene, camera);
    buffers.show(scene, camera, background);
  }
  return {
    resize(width, height, pixelRatio) {
      buffers.size = { width: Math.max(1, width), height: Math.max(1, height), pixelRatio };
    },
    follow: (events) => director.follow(events),
    draw(view) {
      if (context.isContextLost()) {
        return;
      }
      const now = performance.now();
      governor.record(now - drawnAt);
      drawnAt = now;
      isInside = view.camera === 'inside';
      const tier = TIERS[governor.tier];
      const picture = director.compose(view, tier, buffers.begin(tier));
      if (picture.showsReflections && buffers.mirror.isStale(camera, tier.mirrorFrames)) {
        buffers.mirror.draw(renderer, picture.scene, camera, voyage.state.tideMetres);
      }
      buffers.show(picture.scene, camera, picture.background);
    },
    project(point, elevation) {
      const seen = vectorOf(point, elevation).applyMatrix4(camera.matrixWorldInverse);
      const isAhead = seen.z < 0;
      const { x, y } = seen.applyMatrix4(camera.projectionMatrix);
      const { width, height } = buffers.size;
      const isShown = !isInside && isAhead && Math.abs(x) <= 1 && Math.abs(y) <= 1;
      return isShown ? { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 } : null;
    },
    silhouetteOf(subject) {
      const box = director.silhouetteOf(subject);
      const { width, height } = buffers.size;
      return (
        box && {
          x: box.x * width,
          y: box.y * height,
          width: box.width * width,
          height: box.height * height,
        }
      );
    },
    wayTo(point, elevation) {
      const { x, y, z } = vectorOf(point, elevation).applyMatrix4(camera.matrixWorldInverse);
      // What is behind is found by turning round, not by looking up or down.
      return { x: x + Math.sign(x) * Math.max(0, z), y: -y };
    },
    get isContextLost() {
      return context.isContextLost();
    },
    dispose() {
      director.dispose();
      buffers.dispose();
    },
  };
}
