// Where the things that have names stand in the picture, so that no sign is laid over one.
import { Box2, Box3, type Camera, type Object3D, Vector2, Vector3 } from 'three';
import type { Box } from '../../../core/geometry';
import type { Subject } from './view';

const ENDS = ['min', 'max'] as const;

export class Silhouettes {
  readonly #known = new Map<Subject, { root: Object3D; corners: Vector3[] }>();

  /** Call it before the model is moved or scaled. */
  add(subject: Subject, root: Object3D): void {
    const bounds = new Box3().setFromObject(root);
    const corners = ENDS.flatMap((x) =>
      ENDS.flatMap((y) => ENDS.map((z) => new Vector3(bounds[x].x, bounds[y].y, bounds[z].z))),
    );
    this.#known.set(subject, { root, corners });
  }

  /** In shares of the picture from its top left. Null if any of it is behind the eye. */
  of(subject: Subject, camera: Camera): Box | null {
    const known = this.#known.get(subject);
    if (!known) {
      return null;
    }
    const outline = new Box2();
    known.root.updateWorldMatrix(false, false);
    for (const corner of known.corners) {
      const seen = corner
        .clone()
        .applyMatrix4(known.root.matrixWorld)
        .applyMatrix4(camera.matrixWorldInverse);
      if (seen.z >= 0) {
        return null;
      }
      const { x, y } = seen.applyMatrix4(camera.projectionMatrix);
      outline.expandByPoint(new Vector2((1 + x) / 2, (1 - y) / 2));
    }
    const { min, max } = outline;
    return { x: min.x, y: min.y, width: max.x - min.x, height: max.y - min.y };
  }
}
