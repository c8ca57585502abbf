// The land and the river bed: small tiles near the eye and ever larger ones beyond.
import { type BufferGeometry, type Material, Mesh, type Vector3 } from 'three';
import { mirrored, type Part, type Stage } from '../frame';
import type { Country } from './country';
import { gapTo, Patches, type Square, squaresWithin } from './patches';
import { buildTile, type Tile } from './tile';

const TILE_METRES = { least: 72, most: 4608 };
/** At a detail of 1, a tile is split when the eye is within this share of its size. */
const SPLIT_SHARE = 0.5;
/** From above, the bed shows through this much water. */
const SHOAL_METRES = 0.9;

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

/** They cover all within `metres` of the eye, and do not overlap. */
export function tilesAround(eye: Vector3, metres: number, detail: number): Square[] {
  const split = (square: Square): Square[] => {
    const { x, y, size } = square;
    const gap = gapTo(square, eye);
    if (gap > metres) {
      return [];
    }
    if (size <= TILE_METRES.least || gap > size * SPLIT_SHARE * detail) {
      return [square];
    }
    const half = size / 2;
    return [0, half].flatMap((east) =>
      [0, half].flatMap((south) => split({ x: x + east, y: y + south, size: half })),
    );
  };
  return squaresWithin(eye, metres, TILE_METRES.most).flatMap(split);
}

class TileMesh extends Mesh<BufferGeometry, Material> {
  readonly indicesAbove: Tile['indicesAbove'];

  constructor({ geometry, indicesAbove }: Tile, material: Material) {
    super(geometry, material);
    this.indicesAbove = indicesAbove;
  }
}

export function createTerrain({ atmosphere, state }: Stage, country: Country): Part {
  const material = atmosphere.material({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    vertexColors: true,
  });
  const tiles = new Patches((square) =>
    mirrored(new TileMesh(buildTile(country, square), material)),
  );
  return {
    root: tiles.root,
    update({ eye, sightMetres, tier, isUnder }) {
      for (const tile of tiles.show(tilesAround(eye, sightMetres, tier.detail))) {
        const indices = tile.indicesAbove(isUnder ? -Infinity : state.tideMetres - SHOAL_METRES);
        tile.geometry.setDrawRange(0, indices);
        tile.visible = indices > 0;
      }
    },
  };
}
