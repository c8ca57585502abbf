// Rain, snow and the motes under water: specks in a box that wraps round the eye.
import { BufferGeometry, DoubleSide, Float32BufferAttribute, Group, Mesh, Vector3 } from 'three';
import { scatter } from '../../../scatter';
import { ORDER, type Part, type Stage } from '../frame';
import { CORNERS, quadIndices } from '../quads';

interface Specks {
  count: number;
  boxMetres: number;
  /** Metres a second. */
  velocity: Vector3;
  wanderMetres: number;
  width: number;
  length: number;
  opacity: number;
}

const RAIN: Specks = {
  count: 1100,
  boxMetres: 9,
  velocity: new Vector3(1.6, -9, 0.8),
  wanderMetres: 0,
  width: 0.008,
  length: 0.2,
  opacity: 0.4,
};

const SNOW: Specks = {
  count: 1600,
  boxMetres: 11,
  velocity: new Vector3(0.7, -1.1, 0.3),
  wanderMetres: 0.3,
  width: 0.022,
  length: 0.022,
  opacity: 1.3,
};

const MOTES: Specks = {
  count: 260,
  boxMetres: 7,
  velocity: new Vector3(0.06, -0.02, 0.04),
  wanderMetres: 0.08,
  width: 0.011,
  length: 0.011,
  opacity: 0.6,
};

const VERTEX = /* glsl */ `
  attribute vec2 corner;
  uniform vec3 velocity;
  uniform float boxMetres, wanderMetres, width, span, opacity, clock;
  varying vec2 vCorner;
  varying vec4 vColour;

  void main() {
    vec3 moved = velocity * clock + wanderMetres * sin(clock * 0.9 + position.yzx * 60.0);
    // The box lies ahead of the eye, so that few specks are wasted.
    vec3 ahead = vec3(0.0, 0.0, -0.45) * mat3(viewMatrix);
    vec3 inBox = fract(position + (moved - cameraPosition) / boxMetres - ahead) - 0.5;
    vec3 offset = (inBox + ahead) * boxMetres;
    vec3 across = normalize(cross(offset, velocity));
    vec3 along = span > width ? normalize(velocity) : normalize(cross(across, offset));
    float metres = length(offset);
    float isInItsElement = float(isUnder == (heightOf(offset) < 0.0));
    float fade = smoothstep(0.6, 1.6, metres) * smoothstep(0.62, 0.45, length(inBox));
    vec3 lit = isUnder ? 0.3 + 1.3 * murk + flareAt(offset) : 0.3 + horizon;
    vColour = vec4(lit, opacity * fade * isInItsElement);
    vCorner = corner;
    gl_Position = clipOf(offset + (across * corner.x * width + along * corner.y * span) * fade);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec2 vCorner;
  varying vec4 vColour;

  void main() {
    gl_FragColor = vec4(vColour.rgb, vColour.a * max(0.0, 1.0 - dot(vCorner, vCorner)));
  }
`;

function speckGeometry(count: number): BufferGeometry {
  const positions: number[] = [];
  const corners: number[] = [];
  for (let speck = 0; speck < count; speck++) {
    for (const corner of CORNERS) {
      positions.push(scatter(speck, 1), scatter(speck, 2), scatter(speck, 3));
      corners.push(...corner);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('corner', new Float32BufferAttribute(corners, 2))
    .setIndex(quadIndices(count));
}

export function createDrift({ atmosphere, setting }: Stage): Part {
  const clock = { value: 0 };
  const meshOf = (specks: Specks, percent: number): Mesh => {
    const material = atmosphere.material({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      uniforms: {
        clock,
        velocity: { value: specks.velocity },
        boxMetres: { value: specks.boxMetres },
        wanderMetres: { value: specks.wanderMetres },
        width: { value: specks.width },
        span: { value: specks.length },
        opacity: { value: specks.opacity },
      },
    });
    const mesh = new Mesh(speckGeometry(Math.round((specks.count * percent) / 100)), material);
    mesh.frustumCulled = false;
    mesh.renderOrder = ORDER.weather;
    mesh.visible = percent > 0;
    return mesh;
  };
  const { rain, snow } = setting.weather;
  const falling = new Group().add(meshOf(RAIN, rain), meshOf(SNOW, snow));
  const motes = meshOf(MOTES, 100);
  return {
    root: new Group().add(falling, motes),
    update({ isUnder, view, elapsed }) {
      falling.visible = !isUnder;
      motes.visible = isUnder;
      clock.value += view.comfort.isCalm ? elapsed / 4 : elapsed;
    },
  };
}
