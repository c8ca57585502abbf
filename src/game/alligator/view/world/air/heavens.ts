// The sun, the moon in its phase, and the stars. Clouds and fog hide them.
import {
  AdditiveBlending,
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  PlaneGeometry,
  Points,
  Vector3,
} from 'three';
import { moonAt, sunAt } from '../../../chart/sky';
import { scatter } from '../../../scatter';
import { directionOf, ORDER, type Part, type Stage } from '../frame';
import { ON_THE_SKY, SKY_SHARED } from './sky';

const STARS = 2400;
/** A coarser picture has fewer, as each is a whole pixel of it. */
const PIXELS_A_STAR = 150;
/** This share of them crowd along the Milky Way. */
const GALAXY_SHARE = 0.4;
const SECONDS_PER_TURN = 86_164;
/** The disc's radius and its halo's, in radians. The discs are several times life size. */
const DISC = { radius: 0.024, halo: 0.11 };
const GLOWING = { transparent: true, depthWrite: false, blending: AdditiveBlending };

const STAR_VERTEX = /* glsl */ `
  ${SKY_SHARED}
  ${ON_THE_SKY}
  attribute float brightness;
  uniform float darkness, pointPixels;
  varying vec3 vColour;

  void main() {
    vec3 direction = mat3(modelMatrix) * position;
    float cover = coverOf(0.05 + cloudDepth(textureLod(noise, cloudSpot(direction), 0.0)));
    float clear = (1.0 - cover) * (1.0 - fogTowards(direction)) * smoothstep(0.0, 0.2, direction.y);
    vec3 hue = mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.9, 0.75), fract(brightness * 97.0));
    vColour = hue * brightness * clear * darkness * darkness;
    gl_PointSize = pointPixels * (0.8 + 0.8 * brightness);
    gl_Position = onTheSky(direction);
  }
`;

const STAR_FRAGMENT = /* glsl */ `
  varying vec3 vColour;

  void main() {
    gl_FragColor = vec4(vColour, 1.0);
  }
`;

const DISC_VARYINGS = /* glsl */ `
  ${SKY_SHARED}
  uniform vec3 towards, sunward;
  uniform bool isMoon;
  varying vec3 vDirection, vLitFrom;
  varying vec2 vSpot;
`;

const DISC_VERTEX = /* glsl */ `
  ${DISC_VARYINGS}
  ${ON_THE_SKY}

  void main() {
    vec3 right = normalize(cross(towards, vec3(0.0, 1.0, 0.0)));
    vec3 up = cross(right, towards);
    vSpot = position.xy * ${DISC.halo / DISC.radius};
    vDirection = towards + (right * position.x + up * position.y) * ${DISC.halo};
    vLitFrom = vec3(dot(sunward, right), dot(sunward, up), -dot(sunward, towards));
    gl_Position = onTheSky(vDirection);
  }
`;

const DISC_FRAGMENT = /* glsl */ `
  ${DISC_VARYINGS}

  void main() {
    float radius = length(vSpot);
    float disc = smoothstep(1.0, 0.9, radius);
    float halo = pow(max(0.0, 1.0 - radius * ${DISC.radius / DISC.halo}), 3.0);
    vec3 colour = (key + 0.35) * (1.6 * disc + 0.8 * halo);
    if (isMoon) {
      vec3 normal = vec3(vSpot, sqrt(max(0.0, 1.0 - radius * radius)));
      float lit = smoothstep(-0.04, 0.14, dot(normal, vLitFrom));
      float seas = smoothstep(0.35, 0.6, textureLod(noise, vSpot * 0.2 + 0.3, 1.0).b);
      float face = disc * (0.04 + lit * (0.6 + 0.22 * seas));
      colour = vec3(1.0, 0.92, 0.7) * face + vec3(0.1, 0.12, 0.14) * halo * (1.0 + vLitFrom.z);
      colour *= 1.0 - 0.7 * daylight;
    }
    vec3 direction = normalize(vDirection);
    float cover = coverOf(cloudDepth(textureLod(noise, cloudSpot(direction), 0.0)));
    float fog = hazeOver(60.0 / (max(direction.y, 0.0) + 0.04));
    float clear = (1.0 - cover * (0.6 + 0.4 * overcast)) * (1.0 - fog);
    gl_FragColor = vec4(colour * clear * step(0.0, direction.y), 1.0);
  }
`;

function starField(): BufferGeometry {
  const positions: number[] = [];
  const brightnesses: number[] = [];
  for (let star = 0; star < STARS; star++) {
    const isInGalaxy = scatter(star, 5) < GALAXY_SHARE;
    const across = (2 * scatter(star, 1) - 1) * (isInGalaxy ? 0.25 * scatter(star, 4) : 1);
    const around = 2 * Math.PI * scatter(star, 2);
    positions.push(...new Vector3().setFromSphericalCoords(1, Math.acos(across), around));
    brightnesses.push(0.1 + (isInGalaxy ? 0.25 : 0.9) * scatter(star, 3) ** 5);
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('brightness', new Float32BufferAttribute(brightnesses, 1));
}

export function createHeavens({ atmosphere, setting, state }: Stage): Part {
  const night = { darkness: { value: 0 }, pointPixels: { value: 1 } };
  const stars = new Points(
    starField(),
    atmosphere.material({
      ...GLOWING,
      vertexShader: STAR_VERTEX,
      fragmentShader: STAR_FRAGMENT,
      uniforms: night,
    }),
  );
  const sunward = { value: new Vector3() };
  const moonward = { value: new Vector3() };
  const discs = [sunward, moonward].map((towards) => {
    const material = atmosphere.material({
      ...GLOWING,
      vertexShader: DISC_VERTEX,
      fragmentShader: DISC_FRAGMENT,
      uniforms: { towards, sunward, isMoon: { value: towards === moonward } },
    });
    return new Mesh(new PlaneGeometry(2, 2), material);
  });
  const root = new Group().add(stars, ...discs);
  for (const body of root.children) {
    body.frustumCulled = false;
    body.renderOrder = ORDER.heavens;
  }
  const pole = directionOf(0, setting.chart.north);
  return {
    root,
    update({ isUnder, light, tier }) {
      const sun = sunAt(setting.sky, state.seconds);
      const moon = moonAt(setting.sky, state.seconds);
      root.visible = !isUnder;
      sunward.value = directionOf(sun.azimuth, sun.altitude);
      moonward.value = directionOf(moon.azimuth, moon.altitude);
      stars.visible = light.darkness > 0;
      stars.geometry.setDrawRange(0, Math.min(STARS, Math.round(tier.pixels / PIXELS_A_STAR)));
      stars.setRotationFromAxisAngle(pole, (-2 * Math.PI * state.seconds) / SECONDS_PER_TURN);
      night.darkness.value = light.darkness;
      night.pointPixels.value = Math.max(1, Math.sqrt(tier.pixels) / 900);
    },
  };
}
