// A scout tower's beam, as wide and as long as the one that the lookout sees by.
import {
  AdditiveBlending,
  BackSide,
  ConeGeometry,
  FrontSide,
  Group,
  MathUtils,
  Mesh,
  PlaneGeometry,
  type Vector3,
} from 'three';
import { bearingTo } from '../../../../core/geometry';
import { turnBetween } from '../../../../core/maths';
import { LAMP_METRES } from '../../../model/sight';
import { LAMP } from '../../../sim/enemy/lookouts';
import { shown } from '../air/light';
import { isLampTime, showLight } from '../effects/lanterns';
import { type Frame, ORDER, pointUnder, type Stage, yawOf } from '../frame';

const COLOUR = shown(0xffe6b0);
const HALF_WIDTH_METRES = LAMP_METRES * Math.tan(MathUtils.degToRad(LAMP.halfBeamDegrees));
const HALF_HEIGHT_METRES = 20;
/** The size of the light, and what it adds when it looks straight at the eye. */
const GLARE = { usual: 1.5, added: 6, gentle: 1.5 };
const DAZZLE = { brightness: 0.7, metres: 25 };

const VARYINGS = /* glsl */ `
  uniform vec3 colour;
  uniform float strength;
  varying vec3 vOffset;
  varying vec2 vSpot;
  varying float vClear;
`;

/** Both shapes run one unit along -z from the lamp. */
const VERTEX = /* glsl */ `
  ${VARYINGS}

  void main() {
    vOffset = offsetOf(position);
    vSpot = vec2(position.x, -position.z);
    vClear = 1.0 - pow(hazeOver(length(vOffset)), 3.0);
    #ifdef IN_AIR
      // A beam is brightest where the line of sight runs longest through it.
      vec3 fromAxis = vOffset - offsetOf(vec3(0.0, 0.0, position.z));
      vec3 axis = normalize(mat3(modelMatrix) * vec3(0.0, 0.0, 1.0));
      vec3 aside = normalize(cross(axis, vOffset));
      vSpot.x = dot(normalize(fromAxis + 1e-4), aside);
    #endif
    gl_Position = clipOf(vOffset);
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}

  void main() {
    float along = vSpot.y;
    #ifdef IN_AIR
      float light = (1.0 - vSpot.x * vSpot.x) * (1.0 - along) * 0.5 / (1.0 + 5.0 * along);
      light *= smoothstep(0.0, 3.0, heightOf(vOffset));
    #else
      float across = vSpot.x / along;
      float waves = texture2D(noise, (vOffset.xz + noiseOrigin) / 12.0 + seconds * 0.03, -1.5).a;
      float light = (1.0 - across * across) * smoothstep(0.03, 0.15, along) *
        smoothstep(1.0, 0.6, along) * 0.6 * waves * (1.6 - along);
    #endif
    gl_FragColor = vec4(colour * max(light, 0.0) * strength * vClear, 1.0);
  }
`;

function fan(): PlaneGeometry {
  const geometry = new PlaneGeometry(2, 1, 1, 6).rotateX(-Math.PI / 2).translate(0, 0, -0.5);
  const { position } = geometry.attributes;
  for (let index = 0; index < position.count; index++) {
    position.setX(index, -position.getX(index) * position.getZ(index));
  }
  return geometry;
}

export class Lamp {
  readonly root = new Group();
  readonly #stage: Stage;
  readonly #strength = { value: 0 };
  readonly #beam: Mesh;
  readonly #pool: Mesh;

  constructor(stage: Stage) {
    const material = (isInAir: boolean) =>
      stage.atmosphere.material({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        defines: { IN_AIR: isInAir },
        uniforms: { colour: { value: COLOUR }, strength: this.#strength },
        transparent: true,
        depthWrite: false,
        blending: AdditiveBlending,
        side: isInAir ? BackSide : FrontSide,
      });
    const cone = new ConeGeometry(1, 1, 16, 6, true).translate(0, -0.5, 0).rotateX(Math.PI / 2);
    this.#stage = stage;
    this.#beam = new Mesh(cone, material(true));
    this.#beam.scale.set(HALF_WIDTH_METRES, HALF_HEIGHT_METRES, LAMP_METRES);
    this.#pool = new Mesh(fan(), material(false));
    this.#pool.scale.set(HALF_WIDTH_METRES, 1, LAMP_METRES);
    this.#pool.renderOrder = ORDER.wakes;
    this.root.add(this.#beam, this.#pool);
  }

  shine(frame: Frame, from: Vector3, bearing: number): void {
    const { eye, light, view, isUnder } = frame;
    const { state, atmosphere } = this.#stage;
    this.root.visible = isLampTime(frame) && !isUnder;
    if (!this.root.visible) {
      return;
    }
    this.root.position.copy(from);
    this.root.rotation.y = yawOf(bearing);
    this.#pool.position.y = state.tideMetres - from.y;
    this.#beam.rotation.x = this.#pool.position.y / LAMP_METRES / 2;
    this.#strength.value = light.darkness;

    const offAxis = turnBetween(bearing, bearingTo(pointUnder(from), pointUnder(eye)));
    const facing = Math.exp(-((offAxis / LAMP.halfBeamDegrees) ** 2));
    const added = view.comfort.avoidsFlashes ? GLARE.gentle : GLARE.added;
    showLight(this.#stage, frame, from, GLARE.usual + added * facing, COLOUR);
    if (eye.distanceTo(from) < LAMP_METRES) {
      const dazzle = COLOUR.clone().multiplyScalar(DAZZLE.brightness * facing * light.darkness);
      atmosphere.shine(frame, eye, dazzle, DAZZLE.metres);
    }
  }
}
