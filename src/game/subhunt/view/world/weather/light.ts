import { smoothstep } from '../../../../core/maths';
import type { LightId } from '../../../sim/level';
import { addLight, dimmed, mix, rgb, type Rgb } from '../pixels/colour';
import { type Climate, CLIMATES } from './climates';
import { type Weather, WEATHERS } from './weathers';

export interface Light {
  /** The sun, or the moon. */
  sun: { bearing: number; elevationDegrees: number; colour: Rgb; isMoon?: boolean };
  /** What the sun adds to the sky around it, and how brightly it glitters on the sea. */
  glow: Rgb;
  glitter: number;
  /** The sky at the horizon, a little above it, and high up. */
  sky: readonly [Rgb, Rgb, Rgb];
  clouds: { cover: number; lit: Rgb; shaded: Rgb };
  water: Rgb;
  foam: Rgb;
  haze: Rgb;
  /** At this distance the haze has taken about two thirds of a colour. */
  hazeMetres: number;
  /** Light from the whole sky, and from the sun; 255 leaves a colour as it is. */
  ambient: Rgb;
  direct: Rgb;
  /** Sprites are baked in white daylight, and take this much of this colour. */
  tint: { colour: Rgb; share: number };
  /** From 0, broad day, to 1, night: lamps shine and stars come out. */
  darkness: number;
  hasAurora: boolean;
  weather: Weather;
  climate: Climate;
}

/** `look.ts` changes each light for a mission's own weather and climate. */
const FAIR = { hasAurora: false, weather: WEATHERS.clear, climate: CLIMATES.temperate };

/** As shares of the range of sight: a ship is plain up to the first, and gone at the second. */
const PLAIN_SHARE = 0.75;
const GONE_SHARE = 1.15;

export const LIGHTS: Record<LightId, Light> = {
  dawn: {
    ...FAIR,
    darkness: 0.35,
    sun: { bearing: 80, elevationDegrees: 5.6, colour: rgb(0xfffef4) },
    glow: rgb(0xa87428),
    glitter: 1.1,
    sky: [rgb(0xe4ac8c), rgb(0x8494b8), rgb(0x2c5494)],
    clouds: { cover: 0.42, lit: rgb(0xffd9bc), shaded: rgb(0x74709a) },
    water: rgb(0x072c42),
    foam: rgb(0xf6e8e2),
    haze: rgb(0xb4a0b0),
    hazeMetres: 4200,
    ambient: rgb(0x8890b0),
    direct: rgb(0xf0b070),
    tint: { colour: rgb(0x2c1828), share: 0.16 },
  },
  noon: {
    ...FAIR,
    darkness: 0,
    sun: { bearing: 195, elevationDegrees: 42, colour: rgb(0xffffff) },
    glow: rgb(0x8a8a78),
    glitter: 1,
    sky: [rgb(0xc8e0ee), rgb(0x7db4e4), rgb(0x2466c0)],
    clouds: { cover: 0.4, lit: rgb(0xffffff), shaded: rgb(0x93a8c6) },
    water: rgb(0x034060),
    foam: rgb(0xf8fdff),
    haze: rgb(0xa4c4e0),
    hazeMetres: 5600,
    ambient: rgb(0x7888a0),
    direct: rgb(0xc8b898),
    tint: { colour: rgb(0x203040), share: 0.04 },
  },
  sunset: {
    ...FAIR,
    darkness: 0.6,
    sun: { bearing: 274, elevationDegrees: 4.6, colour: rgb(0xfff4d0) },
    glow: rgb(0xe08c1c),
    glitter: 1.1,
    sky: [rgb(0xdc7a48), rgb(0x7c5070), rgb(0x202858)],
    clouds: { cover: 0.5, lit: rgb(0xf89a70), shaded: rgb(0x4c3660) },
    water: rgb(0x101c34),
    foam: rgb(0xf6cfc0),
    haze: rgb(0x9c6068),
    hazeMetres: 4400,
    ambient: rgb(0x786c94),
    direct: rgb(0xf88848),
    tint: { colour: rgb(0x300c10), share: 0.32 },
  },
  moonlight: {
    ...FAIR,
    darkness: 1,
    sun: { bearing: 130, elevationDegrees: 7.5, colour: rgb(0xf0f6ff), isMoon: true },
    glow: rgb(0x48607c),
    glitter: 1.1,
    sky: [rgb(0x4c6c94), rgb(0x243c64), rgb(0x0c1834)],
    clouds: { cover: 0.36, lit: rgb(0x7890b8), shaded: rgb(0x141e36) },
    water: rgb(0x05182a),
    foam: rgb(0xa8c4e0),
    haze: rgb(0x2c4260),
    hazeMetres: 5000,
    ambient: rgb(0x344468),
    direct: rgb(0x506888),
    tint: { colour: rgb(0x0c1c38), share: 0.42 },
  },
  aurora: {
    ...FAIR,
    hasAurora: true,
    darkness: 1,
    sun: { bearing: 200, elevationDegrees: 8, colour: rgb(0xf0f6ff), isMoon: true },
    glow: rgb(0x386860),
    glitter: 0.9,
    sky: [rgb(0x347068), rgb(0x123844), rgb(0x0a1430)],
    clouds: { cover: 0.04, lit: rgb(0x488880), shaded: rgb(0x102830) },
    water: rgb(0x04242e),
    foam: rgb(0xa8d8d0),
    haze: rgb(0x285858),
    hazeMetres: 6000,
    ambient: rgb(0x3c6874),
    direct: rgb(0x508078),
    tint: { colour: rgb(0x08242c), share: 0.38 },
  },
  glow: {
    ...FAIR,
    darkness: 0.65,
    sun: { bearing: 250, elevationDegrees: 7, colour: rgb(0xf4ffc0) },
    glow: rgb(0x889820),
    glitter: 0.9,
    sky: [rgb(0xd8e070), rgb(0x84905c), rgb(0x30184c)],
    clouds: { cover: 0.45, lit: rgb(0x94a050), shaded: rgb(0x2c1440) },
    water: rgb(0x0c182c),
    foam: rgb(0xd4ecac),
    haze: rgb(0x686c5c),
    hazeMetres: 5000,
    ambient: rgb(0x58506c),
    direct: rgb(0x8ca44c),
    tint: { colour: rgb(0x181420), share: 0.2 },
  },
};

/** The clear sky away from the sun, at an elevation in radians. */
export function skyColour({ sky: [horizon, low, high] }: Light, elevation: number): Rgb {
  return mix(
    mix(horizon, low, 1 - Math.exp(-elevation / 0.055)),
    high,
    smoothstep(0, 0.42, elevation),
  );
}

/** How much of the sun's glow reaches a point of sky this many radians beside and above it. */
export function glowAt(beside: number, above: number): number {
  const core = beside * beside + above * above;
  const band = beside * beside + 9 * above * above;
  return 0.62 / (1 + core / 0.0009) + 0.36 / (1 + band / 0.07);
}

export function hazeAt(light: Light, metres: number): number {
  return 1 - Math.exp(-metres / light.hazeMetres);
}

/** What the light does to level ground, as a filter. */
export function daylightOf({ ambient, direct }: Light): Rgb {
  return dimmed(addLight(ambient, direct, 0.62), 1 / 255);
}

/** How much of a ship shows at a range, from 1 to 0. */
export function clarityAt({ weather }: Light, metres: number): number {
  return 1 - smoothstep(PLAIN_SHARE, GONE_SHARE, metres / weather.sightMetres);
}
