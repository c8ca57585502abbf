// The canvas and its buffers at the tier in force.
import {
  type Color,
  LinearSRGBColorSpace,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  type PerspectiveCamera,
  PlaneGeometry,
  type Scene,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { disposeOf } from './dispose';
import { bufferSize, type Size, type Tier } from './quality';
import { Mirror } from './water/mirror';

export class Buffers {
  readonly renderer: WebGLRenderer;
  readonly mirror = new Mirror();
  /** In CSS pixels. */
  size = { width: 1, height: 1, pixelRatio: 1 };
  #isSmoothed = false;
  /** A context's own antialiasing cannot be switched, so the higher tiers draw here first. */
  readonly #smooth = new WebGLRenderTarget(1, 1);
  readonly #copy = new Mesh(
    new PlaneGeometry(2, 2),
    new MeshBasicMaterial({ map: this.#smooth.texture, depthTest: false }),
  );
  readonly #copyCamera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    // The shaders give the screen's colours themselves, the same in a buffer as on the canvas.
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
  }

  /** Sizes the buffers for a new frame, and gives the picture's size. */
  begin(tier: Tier): Size {
    const { renderer } = this;
    const { width, height } = bufferSize(this.size, tier);
    if (renderer.domElement.width !== width || renderer.domElement.height !== height) {
      renderer.setSize(width, height, false);
    }
    this.mirror.resize(Math.ceil(width * tier.mirrorShare), Math.ceil(height * tier.mirrorShare));
    this.#isSmoothed = tier.samples > 0;
    this.#smooth.samples = tier.samples;
    this.#smooth.setSize(this.#isSmoothed ? width : 1, this.#isSmoothed ? height : 1);
    return { width, height };
  }

  show(scene: Scene, camera: PerspectiveCamera, background: Color): void {
    const { renderer } = this;
    renderer.setRenderTarget(this.#isSmoothed ? this.#smooth : null);
    renderer.setClearColor(background, 1);
    renderer.render(scene, camera);
    if (this.#isSmoothed) {
      renderer.setRenderTarget(null);
      renderer.render(this.#copy, this.#copyCamera);
    }
  }

  dispose(): void {
    disposeOf(this.#copy);
    this.#smooth.dispose();
    this.mirror.target.dispose();
    this.renderer.dispose();
    // A browser allows only a few contexts, and would otherwise keep this one until it is collected.
    this.renderer.forceContextLoss();
  }
}
