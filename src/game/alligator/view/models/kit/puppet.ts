import { Sphere, Vector3, type BufferGeometry, type Matrix4 } from 'three';
import { solidMesh, type SolidMesh } from './model';
import type { Part, Sketch } from './sketch';

/** Moves the rigid parts of one mesh, so that a whole crew is a single draw call. */
export class Puppet {
  readonly mesh: SolidMesh;
  readonly #atRest: BufferGeometry;

  /** No part may move farther than `reachMetres` from the origin. */
  constructor(sketch: Sketch, reachMetres: number) {
    this.mesh = solidMesh(sketch);
    this.#atRest = this.mesh.geometry.clone();
    this.mesh.geometry.boundingSphere = new Sphere(new Vector3(), reachMetres);
  }

  move({ start, end }: Part, matrix: Matrix4): void {
    const { position, normal } = this.mesh.geometry.attributes;
    const rest = this.#atRest.attributes;
    const moved = new Vector3();
    for (let index = start; index < end; index++) {
      moved.fromBufferAttribute(rest.position, index).applyMatrix4(matrix);
      position.setXYZ(index, moved.x, moved.y, moved.z);
      moved.fromBufferAttribute(rest.normal, index).transformDirection(matrix);
      normal.setXYZ(index, moved.x, moved.y, moved.z);
    }
    position.needsUpdate = true;
    normal.needsUpdate = true;
    this.mesh.geometry.boundingBox = null;
  }
}
