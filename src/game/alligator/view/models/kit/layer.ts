import { BufferGeometry, Float32BufferAttribute, type Color, type Vector3 } from 'three';

/** The triangles of one draw call, as they are collected. */
export class Layer {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colours: number[] = [];
  readonly #uvs: number[] = [];
  readonly #indices: number[] = [];

  get vertexCount(): number {
    return this.#positions.length / 3;
  }

  addVertex(position: Vector3, normal: Vector3, colour: Color, uv: readonly number[]): void {
    this.#positions.push(position.x, position.y, position.z);
    this.#normals.push(normal.x, normal.y, normal.z);
    this.#colours.push(colour.r, colour.g, colour.b);
    this.#uvs.push(...uv);
  }

  /** The indices count from the next vertex to be added. */
  addTriangles(indices: readonly number[]): void {
    for (const index of indices) {
      this.#indices.push(this.vertexCount + index);
    }
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.#normals, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#colours, 3))
      .setAttribute('uv', new Float32BufferAttribute(this.#uvs, 2))
      .setIndex(this.#indices);
  }
}
