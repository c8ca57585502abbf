import { Color, Matrix3, Matrix4, type Vector3 } from 'three';
import { Layer } from './layer';
import { COLOURS, speckle, type Paint, type Tint } from './paint';
import { PLAIN_SPOT, tileMetres, type Pattern } from './patterns';
import { matrixOf, pointOf, vector, type Placement, type Point } from './space';

export interface Vertex {
  position: Vector3;
  normal: Vector3;
  /** Along and across the pattern's courses, in metres. */
  uv: readonly [number, number];
}

/** A run of vertices that a puppet moves as one. */
export interface Part {
  start: number;
  end: number;
}

/** Standing rigging shows from afar; ratlines and other fine rope only from close by. */
export type RopeWeight = 'stout' | 'fine';

const GRIME = 0.14;
const UNDERSIDE_SHADE = 0.3;

/** Collects a model's shapes, so that they become one mesh. */
export class Sketch {
  readonly solid = new Layer();
  readonly glow = new Layer();
  readonly ropes: Record<RopeWeight, Vector3[]> = { stout: [], fine: [] };
  readonly lanterns: Vector3[] = [];
  readonly muzzles: Vector3[] = [];
  #matrix = new Matrix4();

  constructor(readonly pattern?: Pattern) {}

  /** What `draw` adds is moved, turned and scaled. Placements nest. */
  place(placement: Placement, draw: () => void): void {
    const outer = this.#matrix;
    this.#matrix = outer.clone().multiply(matrixOf(placement));
    draw();
    this.#matrix = outer;
  }

  part(draw: () => void): Part {
    const start = this.solid.vertexCount;
    draw();
    return { start, end: this.solid.vertexCount };
  }

  /** Where a point of the current placement lies in the model. */
  locate(point: Point): Vector3 {
    return vector(point).applyMatrix4(this.#matrix);
  }

  rope(path: readonly Point[], weight: RopeWeight = 'stout'): void {
    for (let index = 1; index < path.length; index++) {
      this.ropes[weight].push(this.locate(path[index - 1]), this.locate(path[index]));
    }
  }

  add(vertices: readonly Vertex[], triangles: readonly number[], paint: Paint): void {
    if (typeof paint !== 'object') {
      this.#addTo(this.solid, vertices, triangles, paint);
    } else if ('patterned' in paint) {
      this.#addTo(this.solid, vertices, triangles, paint.patterned, this.pattern);
    } else {
      this.#addTo(this.solid, vertices, triangles, COLOURS.glass);
      this.#addTo(this.glow, vertices, triangles, paint.glowing);
    }
  }

  #addTo(
    layer: Layer,
    vertices: readonly Vertex[],
    triangles: readonly number[],
    tint: Tint,
    pattern?: Pattern,
  ): void {
    const normalMatrix = new Matrix3().getNormalMatrix(this.#matrix);
    layer.addTriangles(triangles);
    for (const vertex of vertices) {
      const point = pointOf(vertex.position);
      const position = this.locate(point);
      const normal = vertex.normal.clone().applyNormalMatrix(normalMatrix);
      const grime = 1 - GRIME * speckle(pointOf(position));
      const daylight = 1 + UNDERSIDE_SHADE * Math.min(0, normal.y);
      const colour = new Color(typeof tint === 'number' ? tint : tint(point));
      const uv = vertex.uv.map((metres) => (pattern ? metres / tileMetres(pattern) : PLAIN_SPOT));
      layer.addVertex(position, normal, colour.multiplyScalar(grime * daylight), uv);
    }
  }
}
