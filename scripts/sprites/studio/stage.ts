import {
  Box3,
  DoubleSide,
  FloatType,
  MathUtils,
  Matrix4,
  Mesh,
  NearestFilter,
  OrthographicCamera,
  ShaderMaterial,
  Vector2,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { Livery } from '../kit/livery';
import { GOLDEN_ANGLE, type Model } from '../kit/model';
import type { Paint } from '../kit/paints';
import type { Photograph } from './picture';
import {
  LIGHTING_FRAGMENT_SHADER,
  LIGHTING_VERTEX_SHADER,
  SKY_CELLS_PER_SIDE,
  SKY_LIGHTS,
  SURVEY_SHADERS,
} from './shaders';
import { ShadowAtlas } from './shadows';
import { liveryTexture, noiseTexture, paletteTexture } from './textures';
import { tilesOver } from './tiles';

/** As the camera sees it: from the left, above and in front. */
const TO_SUN = new Vector3(-0.67, 0.55, 0.5).normalize();
/** A frame that is also shown flipped must not be lit from one side. */
const TO_MIDDLE_SUN = new Vector3(0, 0.74, 0.67).normalize();
const SURVEY = new ShaderMaterial({ ...SURVEY_SHADERS, side: DoubleSide });

const TO_SKY = Array.from({ length: SKY_LIGHTS }, (_, index) => {
  const rise = 0.12 + (0.85 * index) / SKY_LIGHTS;
  return new Vector3().setFromSphericalCoords(1, Math.acos(rise), index * GOLDEN_ANGLE);
});

interface Film {
  pixelsPerMetre: number;
  /** Edges and anchor fall on this grid, so that shrinking keeps the anchor exact. */
  gridPixels: number;
  isMirrored: boolean;
}

/**
 * One model under a sun that follows the camera and a sky that stays. Lighting is a pass of its
 * own over the covered tiles only, because the software renderer shades even hidden surfaces.
 */
export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #film: Film;
  readonly #bounds = new Box3();
  readonly #mesh: Mesh;
  readonly #lighting: ShaderMaterial;
  readonly #survey: WebGLRenderTarget;
  readonly #surveyPixels: Float32Array;
  readonly #screenToModel = new Matrix4();
  readonly #sun: ShadowAtlas;
  readonly #sky: ShadowAtlas;
  readonly #target: WebGLRenderTarget;
  readonly #pixels: Uint8Array;
  readonly #toSun = new Vector3();
  readonly #toViewer = new Vector3();
  readonly #rowsBelowAnchor: number;
  readonly #belowRadians: number;

  constructor(renderer: WebGLRenderer, model: Model, film: Film) {
    this.#renderer = renderer;
    this.#film = film;
    const { geometry, paints } = model.assembly.merge();
    this.#mesh = new Mesh(geometry, SURVEY);
    const bounds = this.#bounds.setFromObject(this.#mesh);
    if (!model.isWhole) {
      bounds.min.y = 0;
    }
    const corner = bounds.max.clone().max(bounds.min.clone().negate());
    const radius = Math.hypot(corner.x, corner.z);
    this.#belowRadians = MathUtils.degToRad(model.belowDegrees ?? 0);
    const tiltMetres = radius * Math.sin(this.#belowRadians);
    this.#rowsBelowAnchor = this.#pixelsFor(tiltMetres - bounds.min.y);
    const width = 2 * this.#pixelsFor(radius);
    const height = this.#pixelsFor(bounds.max.y + tiltMetres) + this.#rowsBelowAnchor;
    this.#target = new WebGLRenderTarget(width, height, { depthBuffer: false });
    this.#pixels = new Uint8Array(width * height * 4);
    this.#survey = new WebGLRenderTarget(width, height, {
      type: FloatType,
      minFilter: NearestFilter,
      magFilter: NearestFilter,
    });
    this.#surveyPixels = new Float32Array(width * height * 4);

    renderer.setClearColor(0, 0);
    this.#sun = new ShadowAtlas({ geometry, bounds, cellsPerSide: 1, pixels: 1536 });
    this.#sky = new ShadowAtlas({
      geometry,
      bounds,
      cellsPerSide: SKY_CELLS_PER_SIDE,
      pixels: 3072,
    });
    this.#sky.cast(renderer, TO_SKY);
    this.#lighting = this.#createLighting(model, paints);
  }

  /** `bearing` is where the viewer stands, in radians clockwise from the bow. */
  photograph(bearing: number): Photograph {
    const { pixelsPerMetre, isMirrored } = this.#film;
    const camera = new OrthographicCamera();
    this.#toViewer.set(Math.cos(bearing), -Math.tan(this.#belowRadians), Math.sin(bearing));
    this.#toViewer.normalize();
    camera.position.copy(this.#toViewer);
    camera.lookAt(new Vector3());
    camera.updateMatrixWorld();
    const seen = this.#bounds.clone().applyMatrix4(camera.matrixWorldInverse);
    const anchorX = this.#pixelsFor(-seen.min.x);
    const anchorY = this.#rowsBelowAnchor;
    const width = anchorX + this.#pixelsFor(seen.max.x);
    const { height } = this.#target;
    camera.left = -anchorX / pixelsPerMetre;
    camera.right = (width - anchorX) / pixelsPerMetre;
    camera.bottom = -anchorY / pixelsPerMetre;
    camera.top = (height - anchorY) / pixelsPerMetre;
    camera.near = -seen.max.z - 1;
    camera.far = -seen.min.z + 1;
    camera.updateProjectionMatrix();

    this.#toSun.copy(isMirrored ? TO_MIDDLE_SUN : TO_SUN).transformDirection(camera.matrixWorld);
    this.#sun.cast(this.#renderer, [this.#toSun]);
    this.#expose(camera, width);
    return { pixels: this.#pixels, width, height, anchorX, anchorY };
  }

  dispose(): void {
    this.#target.dispose();
    this.#survey.dispose();
    this.#sun.target.dispose();
    this.#sky.target.dispose();
    this.#mesh.geometry.dispose();
  }

  #expose(camera: OrthographicCamera, width: number): void {
    const renderer = this.#renderer;
    const survey = this.#survey;
    const target = this.#target;
    const { height } = target;
    survey.viewport.set(0, 0, width, height);
    renderer.setRenderTarget(survey);
    renderer.render(this.#mesh, camera);
    renderer.readRenderTargetPixels(survey, 0, 0, width, height, this.#surveyPixels);

    const tiles = new Mesh(
      tilesOver({ pixels: this.#surveyPixels, width, height }),
      this.#lighting,
    );
    tiles.frustumCulled = false;
    this.#screenToModel.multiplyMatrices(camera.matrixWorld, camera.projectionMatrixInverse);
    target.viewport.copy(survey.viewport);
    renderer.setRenderTarget(target);
    renderer.render(tiles, camera);
    renderer.readRenderTargetPixels(target, 0, 0, width, height, this.#pixels);
    tiles.geometry.dispose();
  }

  #pixelsFor(metres: number): number {
    const { pixelsPerMetre, gridPixels } = this.#film;
    return Math.ceil((metres * pixelsPerMetre) / gridPixels) * gridPixels;
  }

  #createLighting(model: Model, paints: Paint[]): ShaderMaterial {
    const livery = model.livery ?? new Livery({ length: 1, height: 1, colour: '#ffffff' });
    return new ShaderMaterial({
      vertexShader: LIGHTING_VERTEX_SHADER,
      fragmentShader: LIGHTING_FRAGMENT_SHADER,
      uniforms: {
        survey: { value: this.#survey.texture },
        screenToModel: { value: this.#screenToModel },
        palette: { value: paletteTexture(paints) },
        livery: { value: liveryTexture(livery) },
        liveryMetres: { value: new Vector2(livery.length, livery.height) },
        noise: { value: noiseTexture() },
        sunMap: { value: this.#sun.target.texture },
        sunMatrix: { value: this.#sun.matrices[0] },
        toSun: { value: this.#toSun },
        skyMap: { value: this.#sky.target.texture },
        skyMatrices: { value: this.#sky.matrices },
        toSky: { value: TO_SKY },
        toViewer: { value: this.#toViewer },
        bounce: { value: model.bounce ?? 0 },
        sizeMetres: { value: this.#bounds.getSize(new Vector3()).length() },
      },
    });
  }
}
