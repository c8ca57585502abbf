import { BackSide, Mesh, SphereGeometry } from 'three';
import { ORDER, type Part, type Stage } from '../frame';

/** For all that is drawn on the sky. */
export const SKY_SHARED = /* glsl */ `
  vec2 cloudSpot(vec3 direction) {
    return direction.xz / (abs(direction.y) + 0.14) * 0.16 + seconds * vec2(0.0012, 0.0005);
  }

  /** Above 0 there is cloud. */
  float cloudDepth(vec4 grain) {
    return grain.b + 0.13 * (grain.a - 0.5) - mix(0.72, 0.14, overcast);
  }

  float coverOf(float depth) {
    return clamp(depth * 7.0, 0.0, 1.0);
  }

  /** Fog lies in a layer, so it is thinnest overhead. */
  float fogTowards(vec3 direction) {
    return hazeOver(70.0 / (max(direction.y, 0.0) + 0.004));
  }
`;

/** Puts a direction on the far plane, behind all else. */
export const ON_THE_SKY = /* glsl */ `
  vec4 onTheSky(vec3 direction) {
    vec4 clip = clipOf(direction);
    return vec4(clip.xy, clip.w * 0.999999, clip.w);
  }
`;

const VARYINGS = /* glsl */ `
  varying vec3 vClear, vCloud;
  varying vec2 vSpot;
  varying float vShown;
`;

const VERTEX = /* glsl */ `
  ${VARYINGS}
  ${SKY_SHARED}
  ${ON_THE_SKY}

  void main() {
    // The rows crowd towards the horizon, where the colours change fastest.
    vec3 direction = normalize(vec3(position.x, position.y * abs(position.y), position.z));
    vec3 low = horizonTowards(direction);
    float height = max(direction.y, 0.0);
    float fog = fogTowards(direction);
    float nearKey = max(dot(direction, keyDirection), 0.0);
    vec3 aura = glitter * (0.16 * pow(nearKey, 40.0) + 0.06 * pow(nearKey, 6.0));
    vec3 band = mix(horizon, low, exp(-height * 4.0));
    vClear = mix(mix(zenith, band, exp(-height * 4.2)) + aura, low, fog);
    vCloud = cloud + 0.5 * (low - horizon) + aura;
    vShown = (1.0 - fog) * smoothstep(0.0, 0.07, height);
    vSpot = cloudSpot(direction);
    gl_Position = onTheSky(direction);
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  ${SKY_SHARED}

  void main() {
    vec4 grain = texture2D(noise, vSpot, -1.0);
    float depth = cloudDepth(grain);
    // The slope of the waves serves to light one side of each billow.
    float relief = dot(grain.rg - 0.5, keyDirection.xz);
    float shade = clamp(depth * mix(2.6, 1.6, overcast) + 0.25 * relief, 0.0, 1.0);
    vec3 billow = mix(vCloud, 0.3 * vCloud + 0.22 * zenith + 0.32 * horizon, shade);
    gl_FragColor = vec4(mix(vClear, billow, coverOf(depth) * vShown), 1.0);
  }
`;

/** Just enough to meet the water's edge. Any more would show through the water as a pale band. */
const BELOW_HORIZON_RADIANS = 0.045;

export function createSky({ atmosphere }: Stage): Part {
  const dome = new SphereGeometry(
    1,
    40,
    15,
    0,
    2 * Math.PI,
    0,
    Math.PI / 2 + BELOW_HORIZON_RADIANS,
  );
  const root = new Mesh(
    dome,
    atmosphere.material({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      side: BackSide,
      depthWrite: false,
    }),
  );
  root.frustumCulled = false;
  root.renderOrder = ORDER.sky;
  return {
    root,
    update({ isUnder }) {
      root.visible = !isUnder;
    },
  };
}
