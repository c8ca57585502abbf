import type { Frame, Scene, Size } from './scene';

/** Laying out repaints all artwork, so it waits until a drag of the window's edge has settled. */
const SETTLE_SECONDS = 0.12;

/** The element that scenes draw into. It keeps the scene fitted to it, and knows when a still picture is stale. */
export class Stage {
  readonly element: HTMLElement;
  #scene: Scene | null = null;
  #size: Size = { width: 0, height: 0, pixelRatio: 1 };
  #layOutAt: number | null = null;
  #isStale = true;

  constructor(element: HTMLElement) {
    this.element = element;
    new ResizeObserver(() => this.#measure()).observe(element);
    for (const change of ['contextrestored', 'webglcontextlost', 'webglcontextrestored']) {
      element.addEventListener(change, () => this.rebuild(), { capture: true });
    }
    // A change of language can bring letters whose font comes only after they were first drawn.
    document.fonts.addEventListener('loadingdone', () => this.rebuild());
    this.#measure();
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    const before = this.#size;
    if (
      width !== before.width ||
      height !== before.height ||
      devicePixelRatio !== before.pixelRatio
    ) {
      this.#size = { width, height, pixelRatio: devicePixelRatio };
      this.#layOutAt = performance.now() / 1000 + SETTLE_SECONDS;
    }
  }

  show(scene: Scene | null): void {
    this.#scene?.dispose();
    this.#scene = scene;
    this.rebuild();
  }

  /** Has the next frame rebuild all cached artwork. */
  rebuild(): void {
    this.#layOutAt = 0;
  }

  /** Has the next frame drawn even if nothing moves. */
  touch(): void {
    this.#isStale = true;
  }

  /** Says whether it drew. A scene that stands still is drawn only when stale. */
  draw(frame: Frame, isMoving: boolean): boolean {
    if (devicePixelRatio !== this.#size.pixelRatio) {
      this.#measure();
    }
    if (this.#layOutAt !== null && frame.seconds >= this.#layOutAt) {
      this.#layOutAt = null;
      this.#isStale = true;
      this.#scene?.resize(this.#size);
    }
    if (!this.#scene || !(isMoving || this.#isStale)) {
      return false;
    }
    this.#isStale = false;
    this.#scene.draw(frame);
    return true;
  }
}
