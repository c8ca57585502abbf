// Keeps the values that every shader shares, and makes the materials that read them.
import { Color, ShaderMaterial, type ShaderMaterialParameters, Vector2, Vector3 } from 'three';
import { overcastOf, visibilityOf } from '../../../model/weather';
import type { World } from '../../../sim/setting';
import { disposeOfMaterial } from '../dispose';
import type { Frame } from '../frame';
import { noiseTexture } from '../noise';
import { SHADES } from './light';
import { SHARED, VERTEX_SHARED } from './sharedShader';

/** At the limit of visibility, e to the minus this of a thing's own colour is left. */
const HAZE_AT_LIMIT = 2;
const MURK_AT_LIMIT = 1.3;
/** Every scale at which the noise lies on the chart divides this. */
const NOISE_PERIOD_METRES = 5040;

type Shader = ShaderMaterialParameters & { vertexShader: string; fragmentShader: string };

const COLOURS = [...SHADES, 'glitter'] as const;

function fadedOver(colour: Color, reaches: number): Color {
  return colour.clone().multiplyScalar(1 / (1 + reaches * reaches));
}

export class Atmosphere {
  readonly uniforms;
  #isUnder = false;
  readonly #world: World;
  readonly #materials: ShaderMaterial[] = [];

  constructor(world: World) {
    const { weather, raid } = world.setting;
    this.#world = world;
    this.uniforms = {
      ...(Object.fromEntries(COLOURS.map((name) => [name, { value: new Color() }])) as Record<
        (typeof COLOURS)[number],
        { value: Color }
      >),
      noise: { value: noiseTexture() },
      noiseOrigin: { value: new Vector2() },
      keyDirection: { value: new Vector3() },
      flare: { value: new Color() },
      flarePosition: { value: new Vector3() },
      flareMetres: { value: 1 },
      hazePerMetre: { value: HAZE_AT_LIMIT / visibilityOf(weather) },
      murkPerMetre: { value: MURK_AT_LIMIT / raid.clarityMetres },
      overcast: { value: overcastOf(weather) },
      snow: { value: Math.min(1, weather.snow / 45) },
      tide: { value: 0 },
      seconds: { value: 0 },
      daylight: { value: 0 },
      keyBearing: { value: new Vector2() },
    };
  }

  /** A material whose shaders may use all of the above. */
  material({ vertexShader, fragmentShader, uniforms, defines, ...rest }: Shader): ShaderMaterial {
    const material = new ShaderMaterial({
      ...rest,
      defines: { ...defines, IS_UNDER: Number(this.#isUnder) },
      uniforms: { ...this.uniforms, ...uniforms },
      vertexShader: SHARED + VERTEX_SHARED + vertexShader,
      fragmentShader: SHARED + fragmentShader,
    });
    this.#materials.push(material);
    return material;
  }

  update({ light, view, eye, isUnder }: Frame): void {
    const { uniforms } = this;
    for (const name of COLOURS) {
      uniforms[name].value.copy(light[name]);
    }
    uniforms.keyDirection.value.copy(light.keyDirection);
    uniforms.noiseOrigin.value.set(eye.x % NOISE_PERIOD_METRES, eye.z % NOISE_PERIOD_METRES);
    uniforms.flare.value.setScalar(0);
    uniforms.tide.value = this.#world.state.tideMetres;
    uniforms.seconds.value = view.seconds % NOISE_PERIOD_METRES;
    uniforms.daylight.value = light.daylight;
    uniforms.keyBearing.value.set(light.keyDirection.x, light.keyDirection.z).normalize();
    if (isUnder !== this.#isUnder) {
      this.#crossSurface(isUnder);
    }
  }

  /** Each shader is compiled once for either side: a software rasteriser pays for both arms of a branch. */
  #crossSurface(isUnder: boolean): void {
    this.#isUnder = isUnder;
    for (const material of this.#materials) {
      material.defines.IS_UNDER = Number(isUnder);
      material.needsUpdate = true;
    }
  }

  /** As the shaders' function of the same name. */
  flareAt(position: Vector3): Color {
    const { flare, flarePosition, flareMetres } = this.uniforms;
    return fadedOver(flare.value, position.distanceTo(flarePosition.value) / flareMetres.value);
  }

  /** Offers a light for this frame. There is only one: that which is brightest at the eye. */
  shine({ eye }: Frame, position: Vector3, colour: Color, metres: number): void {
    const { flare, flarePosition, flareMetres } = this.uniforms;
    if (fadedOver(colour, eye.distanceTo(position) / metres).g > this.flareAt(eye).g) {
      flare.value.copy(colour);
      flarePosition.value.copy(position);
      flareMetres.value = metres;
    }
  }

  /** Frees every material that it made, also one that nothing wears just now. */
  dispose(): void {
    for (const material of this.#materials) {
      disposeOfMaterial(material);
    }
  }
}
