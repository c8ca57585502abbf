// The woods along the shores, as painted groves that turn to face the eye.
import { BufferGeometry, Float32BufferAttribute, type Material, Mesh } from 'three';
import { clamp } from '../../../../core/maths';
import { elevationAt } from '../../../chart/depth';
import { mirrored, type Part, type Stage } from '../frame';
import { CORNERS, INDICES_PER_QUAD, quadIndices } from '../quads';
import type { Country } from './country';
import { GROVES, groveTexture } from './groves';
import {
  gapTo,
  Patches,
  type Plot,
  plotsIn,
  quarteredWithin,
  quartersOf,
  type Square,
} from './patches';

const SQUARE = { metres: 1200, cells: 40 };
/** Where the woods are at their thinnest, squares are joined into ones this wide, to save draw calls. */
const JOINED_METRES = 2 * SQUARE.metres;
const GROVE = { halfWidth: 24, height: 24, sunk: 2, clearOfWater: 18 };
/** Seen from the water, the groves behind this strip are hidden, and only a few are planted. */
const SHORE_METRES = 85;
const INLAND_SHARE = 0.07;
const TOWN_SHARE = 0.12;
/** Beyond this, groves are drawn fewer and wider. */
const THINNING_METRES = 700;
const FEWEST_SHARE = 0.22;
const RANGE_METRES = 7500;

const VARYINGS = /* glsl */ `
  varying vec2 vUv;
  varying vec3 vLight;
  varying vec4 vVeil;
`;

const VERTEX = /* glsl */ `
  ${VARYINGS}
  attribute vec4 form;
  uniform float thinningMetres;

  void main() {
    vec3 offset = offsetOf(position);
    vec2 towards = normalize(offset.xz);
    float widening = sqrt(clamp(length(offset) / thinningMetres, 1.0, ${1 / FEWEST_SHARE}));
    offset += vec3(-towards.y * form.x * widening, form.y, towards.x * form.x * widening);
    vUv = vec2(form.z, step(0.1, form.y));
    vec3 facing = normalize(vec3(-towards.x, 0.8, -towards.y));
    vLight = (lightOn(facing) + flareAt(offset)) * form.w;
    vVeil = veilAt(offset);
    gl_Position = clipOf(offset);
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D groves;

  void main() {
    vec4 leaves = texture2D(groves, vUv);
    if (leaves.a < 0.45) discard;
    vec3 paint = mix(leaves.rgb, vec3(0.85), snow * clamp(4.0 * leaves.g - 0.9, 0.0, 0.8));
    gl_FragColor = vec4(mix(paint * vLight, vVeil.rgb, vVeil.a), 1.0);
  }
`;

function hasGrove(country: Country, plot: Plot): boolean {
  const cover = country.coverAt(plot);
  const isPlanted = cover === 'wood' || (cover === 'town' && plot.luck(1) < TOWN_SHARE);
  return (
    isPlanted &&
    (plot.luck(1) < INLAND_SHARE || country.hasWaterWithin(plot, SHORE_METRES)) &&
    !country.hasWaterWithin(plot, GROVE.clearOfWater)
  );
}

function buildGroves(country: Country, square: Square, material: Material): Mesh | null {
  const plots = (square.size === JOINED_METRES ? quartersOf(square) : [square])
    .flatMap((part) => plotsIn(part, SQUARE.cells))
    .filter((plot) => hasGrove(country, plot))
    // Shuffled, so that any first part of them is evenly spread.
    .sort((one, other) => one.luck(2) - other.luck(2));
  if (plots.length === 0) {
    return null;
  }
  const positions: number[] = [];
  const forms: number[] = [];
  for (const plot of plots) {
    const scale = 0.75 + 0.4 * plot.luck(3);
    const grove = Math.floor(plot.luck(4) * GROVES);
    const foot = elevationAt(country.chart, plot) - GROVE.sunk;
    for (const [right, up] of CORNERS) {
      positions.push(plot.x - square.x, foot, plot.y - square.y);
      forms.push(right * GROVE.halfWidth * scale, up > 0 ? GROVE.height * scale : 0);
      forms.push((grove + (1 + right) / 2) / GROVES, 0.85 + 0.3 * plot.luck(5));
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('form', new Float32BufferAttribute(forms, 4))
    .setIndex(quadIndices(plots.length));
  geometry.computeBoundingSphere();
  if (geometry.boundingSphere) {
    geometry.boundingSphere.radius += 2 * GROVE.halfWidth;
  }
  return mirrored(new Mesh(geometry, material));
}

export function createTreeLine({ atmosphere }: Stage, country: Country): Part {
  const thinningMetres = { value: THINNING_METRES };
  const material = atmosphere.material({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { thinningMetres, groves: { value: groveTexture(country.isWinter) } },
  });
  const patches = new Patches((square) => buildGroves(country, square, material));
  return {
    root: patches.root,
    update({ eye, sightMetres, tier, isUnder }) {
      patches.root.visible = !isUnder;
      if (isUnder) {
        return;
      }
      thinningMetres.value = THINNING_METRES * tier.detail;
      const thinnestMetres = thinningMetres.value / FEWEST_SHARE;
      const squares = quarteredWithin(
        eye,
        Math.min(RANGE_METRES, sightMetres),
        JOINED_METRES,
        (size, gap) => size > SQUARE.metres && gap < thinnestMetres,
      );
      for (const [square, { geometry }] of patches.show(squares)) {
        const share = clamp(thinningMetres.value / gapTo(square, eye), FEWEST_SHARE, 1);
        const groves = geometry.attributes.position.count / CORNERS.length;
        geometry.setDrawRange(0, Math.ceil(groves * share) * INDICES_PER_QUAD);
      }
    },
  };
}
