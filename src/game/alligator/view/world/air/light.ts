// The colours of an hour in its weather. All are as they appear on the screen, not linear.
import { Color, LinearSRGBColorSpace, type Vector3 } from 'three';
import { clamp } from '../../../../core/maths';
import { moonAt, sunAt } from '../../../chart/sky';
import { seeingAt } from '../../../model/sight';
import { overcastOf } from '../../../model/weather';
import type { Setting } from '../../../sim/setting';
import { directionOf } from '../frame';
import { isRiver } from '../land/country';

export const SHADES = [
  'zenith',
  'horizon',
  'glow',
  'key',
  'ambient',
  'deep',
  'murk',
  'cloud',
] as const;
type Palette = Record<(typeof SHADES)[number], Color>;

export interface Light extends Palette {
  /** From 0 at night to 1 by day. */
  daylight: number;
  /** How strongly lanterns and stars show, from 0 to 1. */
  darkness: number;
  /** Towards the sun, or the moon by night. */
  keyDirection: Vector3;
  /** The colour of the path that it lays on the water. */
  glitter: Color;
}

/** The sun's altitude, then the `SHADES`. Night is far brighter than life, for a projector. */
const HOURS = [
  [-14, 0x102048, 0x4a6aa0, 0x000000, 0x3c465a, 0x7484b0, 0x122844, 0x184454, 0x6278a8],
  [-8, 0x172a5e, 0x5a6ca4, 0x602c04, 0x3e3e50, 0x7882b0, 0x142844, 0x194654, 0x7672a4],
  [-3, 0x284286, 0x9686a8, 0xa04c00, 0x5a3c34, 0x8886ae, 0x182c44, 0x1b4a56, 0xd9848a],
  [1, 0x37589a, 0xc4a0a0, 0x9a4c00, 0xc46c30, 0x8a86a2, 0x1a3340, 0x1d5056, 0xffb48a],
  [8, 0x3f72b8, 0xcbc8c6, 0x553410, 0xc0935a, 0x9096ac, 0x1b424c, 0x266a66, 0xffe6c8],
  [25, 0x336fc4, 0xbad6ea, 0x14120a, 0x9c8e70, 0x9ca6b8, 0x1a4c56, 0x2f8078, 0xffffff],
] as const;

const MOONLIGHT = { key: 0x46505e, glow: 0x182030, glitter: 0xc8d0d8, cloud: 0x30343c };
/** What the silt of the upper rivers does to the colour of water. */
const SILT = new Color(1.7, 0.92, 0.62);
/** So much fog, rain or snow leaves no sunshine. */
const THICK_PERCENT = 65;
const MOON_TAKES_OVER_DEGREES = -9;
/** With neither sun nor moon, the shapes of things are still lit from here. */
const STARLIGHT_DIRECTION = directionOf(140, 45);

export function shown(hex: number): Color {
  return new Color().setHex(hex, LinearSRGBColorSpace);
}

function paletteAt(altitude: number): Palette {
  const next = HOURS.findIndex(([from]) => from > altitude);
  const later = next < 0 ? HOURS.length - 1 : Math.max(1, next);
  const [from, to] = [HOURS[later - 1], HOURS[later]];
  const share = clamp((altitude - from[0]) / (to[0] - from[0]), 0, 1);
  const shades = SHADES.map((name, at) => [
    name,
    shown(from[at + 1]).lerp(shown(to[at + 1]), share),
  ]);
  return Object.fromEntries(shades) as Palette;
}

/** Cloud and fog take the colour out of the sky and the edge off the light. */
function dull(palette: Palette, gloom: number, wet: number, daylight: number): void {
  const { r, g, b } = palette.horizon;
  const grey = new Color(0.95, 1, 1.05).multiplyScalar(((r + g + b) / 3) * (1 - 0.3 * wet));
  palette.horizon.lerp(grey, gloom * (0.35 + 0.55 * daylight));
  palette.zenith.lerp(palette.horizon.clone().multiplyScalar(0.62), gloom);
  palette.cloud.lerp(palette.horizon, gloom);
  palette.glow.multiplyScalar(1 - 0.75 * gloom);
  palette.key.multiplyScalar(1 - 0.6 * gloom);
  palette.deep.lerp(grey.multiplyScalar(0.28), 0.6 * gloom * daylight);
  palette.murk.multiplyScalar(1 - 0.2 * gloom * daylight);
}

export function lightAt(setting: Setting, seconds: number): Light {
  const { sky, weather } = setting;
  const { fog, rain, snow } = weather;
  const sun = sunAt(sky, seconds);
  const moon = moonAt(sky, seconds);
  const { daylight } = seeingAt(setting, weather, seconds);
  const palette = paletteAt(sun.altitude);
  const glitter = palette.key.clone().multiplyScalar(2 * clamp(sun.altitude + 1, 0, 1));
  let keyDirection = directionOf(sun.azimuth, Math.max(2, sun.altitude));
  if (sun.altitude < MOON_TAKES_OVER_DEGREES) {
    const risen = clamp(moon.altitude / 3, 0, 1) * Math.sqrt(moon.lit);
    const moonlight = risen * clamp((MOON_TAKES_OVER_DEGREES - sun.altitude) / 3, 0, 1);
    if (moonlight > 0) {
      keyDirection = directionOf(moon.azimuth, moon.altitude);
    } else if (sun.altitude < HOURS[0][0]) {
      keyDirection = STARLIGHT_DIRECTION;
    }
    for (const name of ['key', 'glow', 'cloud'] as const) {
      palette[name].add(shown(MOONLIGHT[name]).multiplyScalar(moonlight));
    }
    glitter.copy(shown(MOONLIGHT.glitter)).multiplyScalar(moonlight);
  }
  if (isRiver(setting.chart)) {
    for (const water of [palette.deep, palette.murk]) {
      water.multiply(SILT.clone().lerp(shown(0xffffff), 0.6 * (1 - daylight)));
    }
  }
  const gloom = Math.max(
    overcastOf(weather) ** 2.5,
    Math.min(1, Math.max(fog, rain, snow) / THICK_PERCENT),
  );
  dull(palette, gloom, rain / 100, daylight);
  glitter.multiplyScalar(1 - gloom);
  const darkness = clamp((2 - sun.altitude) / 10, 0, 1);
  return { ...palette, daylight, darkness, keyDirection, glitter };
}
