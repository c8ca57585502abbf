import {
  type Box3,
  DoubleSide,
  FloatType,
  type BufferGeometry,
  Matrix4,
  Mesh,
  NearestFilter,
  OrthographicCamera,
  RedFormat,
  ShaderMaterial,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

/** Stores nearness rather than depth, so that the cleared value 0 shades nothing. */
const NEARNESS = new ShaderMaterial({
  side: DoubleSide,
  vertexShader: `void main() {
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`,
  fragmentShader: `void main() {
    gl_FragColor = vec4(1.0 - gl_FragCoord.z);
  }`,
});

/** A square atlas of shadow maps, one for each direction that light comes from. */
export class ShadowAtlas {
  readonly target: WebGLRenderTarget;
  /** From model space to atlas position (x, y) and nearness (z). */
  readonly matrices: Matrix4[];
  readonly #cellsPerSide: number;
  readonly #mesh: Mesh;
  readonly #bounds: Box3;

  constructor(options: {
    geometry: BufferGeometry;
    bounds: Box3;
    cellsPerSide: number;
    pixels: number;
  }) {
    this.#cellsPerSide = options.cellsPerSide;
    this.#bounds = options.bounds;
    this.#mesh = new Mesh(options.geometry, NEARNESS);
    this.matrices = Array.from({ length: options.cellsPerSide ** 2 }, () => new Matrix4());
    this.target = new WebGLRenderTarget(options.pixels, options.pixels, {
      type: FloatType,
      format: RedFormat,
      minFilter: NearestFilter,
      magFilter: NearestFilter,
    });
    this.target.scissorTest = true;
  }

  cast(renderer: WebGLRenderer, directions: Vector3[]): void {
    const share = 1 / this.#cellsPerSide;
    const size = this.target.width * share;
    directions.forEach((direction, index) => {
      const column = index % this.#cellsPerSide;
      const row = Math.floor(index / this.#cellsPerSide);
      const camera = this.#cameraFrom(direction);
      this.target.viewport.set(column * size, row * size, size, size);
      this.target.scissor.copy(this.target.viewport);
      renderer.setRenderTarget(this.target);
      renderer.render(this.#mesh, camera);
      this.matrices[index]
        .makeScale(share / 2, share / 2, -0.5)
        .setPosition((column + 0.5) * share, (row + 0.5) * share, 0.5)
        .multiply(camera.projectionMatrix)
        .multiply(camera.matrixWorldInverse);
    });
  }

  #cameraFrom(direction: Vector3): OrthographicCamera {
    const camera = new OrthographicCamera();
    camera.position.copy(direction);
    camera.lookAt(new Vector3());
    camera.updateMatrixWorld();
    const seen = this.#bounds.clone().applyMatrix4(camera.matrixWorldInverse).expandByScalar(1);
    camera.left = seen.min.x;
    camera.right = seen.max.x;
    camera.bottom = seen.min.y;
    camera.top = seen.max.y;
    camera.near = -seen.max.z;
    camera.far = -seen.min.z;
    camera.updateProjectionMatrix();
    return camera;
  }
}
