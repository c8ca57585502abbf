// Puts the models into the world's own light and haze. It lights vertices, not pixels, which is
// what lets a machine with no GPU draw them.
import {
  Color,
  LineBasicMaterial,
  LineSegments,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  type ShaderMaterial,
} from 'three';
import type { Atmosphere } from './air/atmosphere';
import { LOOM_METRES } from './air/sharedShader';
import { coarsenWithRange } from './coarsen';

/** A pixel is its pattern times `vLit`, plus the veil that lies before it. */
const VARYINGS = /* glsl */ `
  varying vec3 vLit, vVeil;
  varying float vHeight;
  #ifdef PATTERNED
    varying vec2 vUv;
  #endif
`;

const VERTEX = /* glsl */ `
  ${VARYINGS}
  uniform vec3 tint;
  #ifdef ROOTED
    attribute vec3 root;
    uniform float rangeMetres, sway;
  #endif

  void main() {
    vec3 local = position;
    #ifdef ROOTED
      // A plant grows out of the ground as it comes into range, and ducks away from the eye.
      vec3 stem = position - root;
      if (isUnder) stem.xz += sway * stem.y * stem.y * sin(seconds + root.x + stem.y);
      float range = distance(root.xz + modelMatrix[3].xz, cameraPosition.xz);
      local = root + stem * clamp(min(4.0 - 4.0 * range / rangeMetres, 0.5 * range - 0.4), 0.0, 1.0);
    #endif
    vec4 seen = modelViewMatrix * vec4(local, 1.0);
    vec3 offset = seen.xyz * mat3(viewMatrix);
    vec4 veil = veilAt(offset);
    // Ships and forts stand out of a thin haze more than the woods do.
    veil.a *= veil.a;
    vec3 paint = tint;
    #ifdef USE_COLOR
      paint *= color;
    #endif
    paint = sqrt(paint);
    vHeight = heightOf(offset);
    #ifdef UNLIT
      veil.a *= veil.a;
    #else
      vec3 facing = normalize(mat3(modelMatrix) * normal);
      if (isUnder) {
        paint *= (0.8 + 0.35 * facing.y) * (0.45 + 1.1 * murk.g + 0.4 * murk) + flareAt(offset);
      } else {
        paint = mix(paint, vec3(0.9), snow * step(0.6, facing.y) * step(0.8, vHeight) * 0.75);
        paint *= lightOn(facing) + flareAt(offset);
      }
    #endif
    if (isUnder) {
      float metres = length(offset);
      veil.a = murkOver(metres);
      #ifndef ROOTED
        veil.rgb *= 1.0 - 0.5 * smoothstep(${LOOM_METRES}.0, 15.0, metres);
      #endif
    }
    vLit = paint * (1.0 - veil.a);
    vVeil = veil.rgb * veil.a;
    #ifdef PATTERNED
      vUv = uv;
    #endif
    gl_Position = projectionMatrix * seen;
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D pattern;
  uniform float opacity;

  void main() {
    vec3 colour = vLit;
    #ifdef PATTERNED
      colour *= sqrt(texture2D(pattern, vUv).rgb);
    #endif
    colour += vVeil;
    gl_FragColor = vec4(isUnder ? colour : sunk(colour, vHeight), opacity);
  }
`;

type Plain = MeshLambertMaterial | MeshBasicMaterial | LineBasicMaterial;

function isPlain(material: unknown): material is Plain {
  return [MeshLambertMaterial, MeshBasicMaterial, LineBasicMaterial].some(
    (kind) => material instanceof kind,
  );
}

export class Wardrobe {
  readonly #atmosphere: Atmosphere;
  readonly #materials = new Map<string, Material>();

  constructor(atmosphere: Atmosphere) {
    this.#atmosphere = atmosphere;
  }

  /** Changes the materials of a model in place. */
  dress<T extends { root: Object3D }>(model: T): T {
    model.root.traverse((object) => {
      const isDrawn = object instanceof Mesh || object instanceof LineSegments;
      if (object instanceof Mesh) {
        coarsenWithRange(object);
      }
      if (isDrawn && isPlain(object.material)) {
        object.material = this.materialFor(object.material);
      }
    });
    return model;
  }

  materialFor(plain: Plain): Material {
    const { type, map, color, side, opacity, vertexColors } = plain;
    const name = [type, map?.uuid, color.toArray(), side, opacity, vertexColors].join();
    const material = this.#materials.get(name) ?? this.#tailor(plain);
    this.#materials.set(name, material);
    return material;
  }

  /** For plants and stones whose vertices have a `root`. Set its `rangeMetres` before drawing. */
  rooted(sway: number): ShaderMaterial {
    return this.#atmosphere.material({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      vertexColors: true,
      defines: { ROOTED: true },
      uniforms: {
        tint: { value: new Color(0xffffff) },
        opacity: { value: 1 },
        sway: { value: sway },
        rangeMetres: { value: 1 },
      },
    });
  }

  #tailor(plain: Plain): Material {
    const { map, color, side, opacity, vertexColors, transparent, depthWrite } = plain;
    const { polygonOffset, polygonOffsetUnits } = plain;
    return this.#atmosphere.material({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      defines: { PATTERNED: map !== null, UNLIT: !(plain instanceof MeshLambertMaterial) },
      uniforms: { tint: { value: color }, pattern: { value: map }, opacity: { value: opacity } },
      side,
      vertexColors,
      transparent,
      depthWrite,
      polygonOffset,
      polygonOffsetUnits,
    });
  }
}
