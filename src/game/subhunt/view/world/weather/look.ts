// A mission's look: its light, as its climate and its weather change it.
import { lerp } from '../../../../core/maths';
import type { Level } from '../../../sim/level';
import { type Climate, CLIMATES } from './climates';
import { addLight, dimmed, filtered, mix, type Rgb } from '../pixels/colour';
import { type Light, LIGHTS } from './light';
import { isThick, type Weather, WEATHERS } from './weathers';

const WHITE: Rgb = [1, 1, 1];
/** Cloud is a little blue, and keeps this much of the hour's own hue. */
const SLATE: Rgb = [0.9, 1, 1.1];
const HUE_SHARE = 0.5;
/** Of the distance at which the land is lost. */
const HAZE_SHARE = 0.5;

export function lightFor(level: Pick<Level, 'light' | 'weather' | 'climate'>): Light {
  const light = inClimate(LIGHTS[level.light], CLIMATES[level.climate]);
  const weather = WEATHERS[level.weather];
  return inWeather(light, light.sun.isMoon ? torn(weather) : weather);
}

/** Under closed cloud a night would be too black to play in, so the moon and the stars get through. */
function torn(weather: Weather): Weather {
  const { cloudCover, overcast, sunshine } = weather;
  return {
    ...weather,
    cloudCover: 0.4 * cloudCover,
    overcast: 0.4 * overcast,
    sunshine: lerp(sunshine, 1, 0.8),
  };
}

function inClimate(light: Light, climate: Climate): Light {
  // Low light has come through more air, and takes more of its colour.
  const tinge = (colour: Rgb): Rgb =>
    filtered(colour, mix(WHITE, climate.air, light.sun.isMoon ? 0.5 : 0.25 + 1.3 * light.darkness));
  const [horizon, low, high] = light.sky;
  const { clouds } = light;
  return {
    ...light,
    climate,
    sky: [tinge(horizon), tinge(low), tinge(high)],
    clouds: { ...clouds, lit: tinge(clouds.lit) },
    haze: tinge(light.haze),
    water: filtered(light.water, climate.water),
  };
}

function brightnessOf([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.55 * green + 0.15 * blue;
}

function inWeather(light: Light, weather: Weather): Light {
  const { overcast, sunshine, sightMetres, landReach } = weather;
  const [horizon, low, high] = light.sky;
  // Night is as dark as can be played in, so cloud takes nothing more from it.
  const brightness = lerp(weather.brightness, 1.25, light.darkness ** 2);
  const grey = dimmed(mix(dimmed(SLATE, brightnessOf(horizon)), horizon, HUE_SHARE), brightness);
  const greyed = (colour: Rgb, shade: number): Rgb => mix(colour, dimmed(grey, shade), overcast);
  const gloom = Math.max(0, 1 - brightness);
  return {
    ...light,
    weather,
    glow: dimmed(light.glow, sunshine),
    glitter: light.glitter * sunshine ** 2,
    sky: [greyed(horizon, 1), greyed(low, 0.85), greyed(high, 0.6)],
    clouds: {
      cover: light.clouds.cover + weather.cloudCover,
      lit: greyed(light.clouds.lit, 1.15),
      shaded: greyed(light.clouds.shaded, lerp(0.85, 0.25, Math.min(1, 1.2 * weather.cloudCover))),
    },
    water: dimmed(
      mix(light.water, dimmed(SLATE, brightnessOf(light.water)), 0.5 * overcast),
      1 - 0.6 * gloom,
    ),
    foam: dimmed(light.foam, 1 - 0.3 * gloom),
    haze: isThick(weather) ? greyed(horizon, 0.95) : greyed(light.haze, 0.95),
    hazeMetres: isThick(weather) ? HAZE_SHARE * landReach * sightMetres : light.hazeMetres,
    ambient: dimmed(addLight(light.ambient, light.direct, 0.3 * (1 - sunshine)), 1 - 0.7 * gloom),
    direct: dimmed(light.direct, 0.15 + 0.85 * sunshine),
    tint: { ...light.tint, share: light.tint.share + 0.55 * gloom * (1 - light.tint.share) },
    darkness: Math.min(1, light.darkness + gloom),
  };
}
