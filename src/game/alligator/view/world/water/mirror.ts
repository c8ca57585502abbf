// What the water reflects, drawn small from an eye as far under it as the true one is above.
import {
  PerspectiveCamera,
  Plane,
  type Scene,
  Vector3,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { MIRRORED } from '../frame';

/** An image may serve again if the eye has turned and moved less than this since it was drawn. */
const STILL = { radians: 0.006, metres: 2 };

export class Mirror {
  readonly target = new WebGLRenderTarget(1, 1);
  readonly #camera = new PerspectiveCamera();
  readonly #drawnFrom = new PerspectiveCamera();
  #uses = Infinity;

  constructor() {
    this.#camera.layers.set(MIRRORED);
  }

  resize(width: number, height: number): void {
    if (width === this.target.width && height === this.target.height) {
      return;
    }
    this.target.setSize(width, height);
    this.#uses = Infinity;
  }

  /** Counts one more use of the image, and says whether it must be drawn anew for it. */
  isStale(eye: PerspectiveCamera, mostUses: number): boolean {
    const before = this.#drawnFrom;
    return (
      ++this.#uses > mostUses ||
      eye.zoom !== before.zoom ||
      eye.quaternion.angleTo(before.quaternion) * eye.zoom > STILL.radians ||
      eye.position.distanceTo(before.position) > STILL.metres
    );
  }

  draw(renderer: WebGLRenderer, scene: Scene, eye: PerspectiveCamera, tide: number): void {
    const camera = this.#camera;
    this.#drawnFrom.copy(eye);
    this.#uses = 1;
    const ahead = eye.getWorldDirection(new Vector3());
    camera.position.copy(eye.position).setY(2 * tide - eye.position.y);
    camera.up.set(0, 1, 0).applyQuaternion(eye.quaternion);
    camera.up.y *= -1;
    camera.lookAt(ahead.setY(-ahead.y).add(camera.position));
    camera.updateMatrixWorld();
    camera.projectionMatrix.copy(eye.projectionMatrix);
    this.#clipAt(tide);
    renderer.setRenderTarget(this.target);
    renderer.setClearColor(0, 0);
    renderer.render(scene, camera);
  }

  /** Tilts the near plane into the water's (Lengyel's method), so that nothing under it is drawn. */
  #clipAt(tide: number): void {
    const { matrixWorldInverse, projectionMatrix } = this.#camera;
    const { normal, constant } = new Plane(new Vector3(0, 1, 0), -tide).applyMatrix4(
      matrixWorldInverse,
    );
    const plane = new Vector4(normal.x, normal.y, normal.z, constant);
    const farCorner = new Vector4(Math.sign(plane.x), Math.sign(plane.y), 1, 1);
    farCorner.applyMatrix4(projectionMatrix.clone().invert());
    plane.multiplyScalar(2 / plane.dot(farCorner));
    const { elements } = projectionMatrix;
    elements[2] = plane.x;
    elements[6] = plane.y;
    elements[10] = plane.z + 1;
    elements[14] = plane.w;
  }
}
