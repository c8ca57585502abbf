// The colour of a piece of sea depends only on how steeply we look down at it and how it is
// tilted, so both are tabulated once for each light.
import { smoothstep } from '../../../../core/maths';
import { RADIANS } from '../camera';
import { addLight, blend, dimmed, mix, pack, rgb } from '../pixels/colour';
import { glowAt, type Light, skyColour } from '../weather/light';

export const TILT_STEPS = 128;
/** The table spans this many standard deviations of tilt either way. */
const TILT_SPAN = 4;

const ANGLE_STEPS = 160;
const STEEPEST_RADIANS = 0.9;

/** Radians of tilt in one standard deviation. */
const CHOPPINESS = 0.068;
/** We see more of the faces that lean towards us than of those that lean away. */
const LEAN_RADIANS = 0.118;

/** Faces that lean away further than this are white. */
const BREAKING_DEVIATIONS = { calm: 4.2, gale: 1.25 };

const AURORA = rgb(0x18a060);

function auroraAt(elevation: number): number {
  return Math.exp(-(((elevation - 0.16) / 0.1) ** 2));
}

/** Levels of sunshine, from none to straight under the sun. */
export const SHINE_STEPS = 16;

/** Where the colours for looking down at this angle begin. They are denser near the horizon. */
export function coloursFor(depression: number): number {
  const step = Math.floor(Math.sqrt(depression / STEEPEST_RADIANS) * ANGLE_STEPS);
  return Math.min(ANGLE_STEPS - 1, step) * SHINE_STEPS * TILT_STEPS;
}

/** Packed colours by angle, then by shine, then by tilt. */
export function tabulateSea(light: Light): Int32Array {
  const colours = new Int32Array(ANGLE_STEPS * SHINE_STEPS * TILT_STEPS);
  const sunElevation = light.sun.elevationDegrees * RADIANS;
  const sparkle = mix(light.sun.colour, light.glow, 0.45);
  const clouds = mix(light.clouds.lit, light.clouds.shaded, 0.15);
  const cloudiness = 0.85 * smoothstep(0.3, 1.1, light.clouds.cover);
  const breaking =
    BREAKING_DEVIATIONS.calm +
    (BREAKING_DEVIATIONS.gale - BREAKING_DEVIATIONS.calm) * light.weather.whitecaps;
  for (let angleStep = 0; angleStep < ANGLE_STEPS; angleStep++) {
    const depression = ((angleStep + 0.5) / ANGLE_STEPS) ** 2 * STEEPEST_RADIANS;
    for (let tiltStep = 0; tiltStep < TILT_STEPS; tiltStep++) {
      const deviations = ((2 * tiltStep) / TILT_STEPS - 1) * TILT_SPAN;
      const tilt = LEAN_RADIANS + deviations * CHOPPINESS;
      const grazing = Math.max(0.015, depression * 0.8 + tilt);
      const fresnel = 0.02 + 0.9 * (1 - Math.sin(Math.min(grazing, 1.5))) ** 5;
      const mirrored = Math.max(0.01, depression * 0.8 + 1.7 * tilt);

      // The more a face leans towards us, the deeper we look into the water.
      const body = dimmed(light.water, 1.12 - 0.12 * deviations);
      const sky = mix(skyColour(light, mirrored), clouds, cloudiness);
      const water = mix(
        body,
        light.hasAurora ? addLight(sky, AURORA, auroraAt(mirrored)) : sky,
        fresnel,
      );
      const colour = mix(
        water,
        light.foam,
        0.95 * smoothstep(breaking - 0.25, breaking + 1.35, -deviations),
      );
      const glint = Math.exp(-(((mirrored - sunElevation) / 0.11) ** 2)) * light.glitter;
      const warmed = addLight(
        colour,
        light.glow,
        1.7 * fresnel * glowAt(0, (mirrored - sunElevation) / 3),
      );

      const plain = pack(...colour);
      const sunlit = pack(...addLight(warmed, sparkle, glint * Math.min(1, 1.15 * fresnel)));
      for (let shine = 0; shine < SHINE_STEPS; shine++) {
        const share = Math.round((256 * shine) / (SHINE_STEPS - 1));
        colours[(angleStep * SHINE_STEPS + shine) * TILT_STEPS + tiltStep] = blend(
          plain,
          sunlit,
          share,
        );
      }
    }
  }
  return colours;
}
