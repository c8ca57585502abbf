// The land and the river bed: small tiles near the eye and ever larger ones beyond.
import { type BufferGeometry, type Material, Mesh, type Vector3 } from 'three';
import { type Part, setMirrored, type Stage } from '../frame';
import type { Country } from './country';
import { gapTo, Patches, quarteredWithin, type Square } from './patches';
import { buildTile, type Tile } from './tile';

const TILE_METRES = { least: 72, most: 4608 };
/** At a detail of 1, a tile is split when the eye is within this share of its size. */
const SPLIT_SHARE = 0.5;
/** From above, the bed shows through this much water. */
const SHOAL_METRES = 0.9;
/** A far, flat tile that would be thinner than this in a picture is left out of it. */
const LEAST_PIXELS = 0.7;

const VARYINGS = /* glsl */ `
  varying vec3 vOffset, vLit;
  #if IS_UNDER == 0
    varying vec3 vVeil;
  #endif
`;

const VERTEX = /* glsl */ `
  ${VARYINGS}

  void main() {
    vOffset = offsetOf(position);
    #if IS_UNDER
      vLit = color;
    #else
      vec4 veil = veilAt(vOffset);
      vec3 paint = mix(color, vec3(0.93), 0.9 * snow * step(0.4, heightOf(vOffset)));
      // The eye sees little colour by night.
      paint = mix(paint, vec3(0.85 * paint.g), 0.6 * (1.0 - daylight));
      vLit = paint * (lightOn(normal) + flareAt(vOffset)) * (1.0 - veil.a);
      vVeil = veil.rgb * veil.a;
    #endif
    gl_Position = clipOf(vOffset);
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}

  void main() {
    vec2 spot = vOffset.xz + noiseOrigin;
    #if IS_UNDER
      vec4 grain = texture2D(noise, spot / 9.0);
      // The lines of equal slope, moving through the waves, pass for the net of sunlight.
      float crest = max(0.0, 1.0 - 5.0 * abs(fract(1.6 * grain.r + grain.b + seconds * 0.2) - 0.5));
      vec3 light = vec3(0.2, 0.26, 0.26) + 1.2 * murk + 0.45 * crest * crest * key.g;
      vec3 colour = vLit * (0.1 + 0.8 * grain.a + 0.6 * grain.b + 0.4 * grain.g) * (light + flareAt(vOffset));
      float metres = length(vOffset);
      gl_FragColor = vec4(mix(colour, murkTowards(vOffset), murkOver(metres)), 1.0);
    #else
      vec4 grain = texture2D(noise, spot / 30.0, -1.0);
      float height = heightOf(vOffset);
      float wet = clamp(1.5 - 5.0 * height, 0.0, 1.0);
      vec3 colour = vLit * (0.55 + 0.45 * (grain.a + grain.b) - 0.25 * wet) + vVeil;
      gl_FragColor = vec4(sunk(colour, height * 2.2 / ${SHOAL_METRES}), 1.0);
    #endif
  }
`;

export function tilesAround(eye: Vector3, metres: number, detail: number): Square[] {
  const isTooCoarse = (size: number, gap: number) =>
    size > TILE_METRES.least && gap <= size * SPLIT_SHARE * detail;
  return quarteredWithin(eye, metres, TILE_METRES.most, isTooCoarse);
}

class TileMesh extends Mesh<BufferGeometry, Material> {
  readonly tile: Tile;

  constructor(tile: Tile, material: Material) {
    super(tile.geometry, material);
    this.tile = tile;
  }
}

/** From its near edge at the water to its top or its far edge, as an eye above the water sees it. */
export function radiansCovered(
  square: Square,
  highest: number,
  eye: Vector3,
  tide: number,
): number {
  const gap = gapTo(square, eye);
  const depthShare = square.size / (gap + square.size);
  return (highest - tide + SHOAL_METRES + (eye.y - tide) * depthShare) / gap;
}

export function createTerrain({ atmosphere, state }: Stage, country: Country): Part {
  const material = atmosphere.material({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    vertexColors: true,
  });
  const tiles = new Patches((square) => new TileMesh(buildTile(country, square), material));
  return {
    root: tiles.root,
    update({ eye, sightMetres, tier, isUnder, pixelsPerRadian }) {
      const tide = state.tideMetres;
      for (const [square, mesh] of tiles.show(tilesAround(eye, sightMetres, tier.detail))) {
        const { highest, indicesAbove } = mesh.tile;
        const indices = indicesAbove(isUnder ? -Infinity : tide - SHOAL_METRES);
        const pixels = pixelsPerRadian * radiansCovered(square, highest, eye, tide);
        mesh.geometry.setDrawRange(0, indices);
        mesh.visible = indices > 0 && (isUnder || pixels > LEAST_PIXELS);
        setMirrored(mesh, pixels * tier.mirrorShare > LEAST_PIXELS);
      }
    },
  };
}
