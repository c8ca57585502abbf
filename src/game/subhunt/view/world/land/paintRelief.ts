// Colours and lights the height field: surf, beach, meadow, wood and rock.
import { smoothstep } from '../../../../core/maths';
import { TILE_METRES } from '../../../sim/chart';
import { RADIANS } from '../camera';
import { dimmed, mix, pack, rgb, type Rgb } from '../pixels/colour';
import { sample } from '../pixels/tiles';
import type { Light } from '../weather/light';
import { FACES_EAST, IS_WOOD, type Relief, ridgeTile } from './relief';

const SURF = rgb(0xf4f8f8);

function lit(ground: Rgb, { ambient, direct }: Light, sunshine: number): Rgb {
  return [
    (ground[0] * (ambient[0] + direct[0] * sunshine)) / 255,
    (ground[1] * (ambient[1] + direct[1] * sunshine)) / 255,
    (ground[2] * (ambient[2] + direct[2] * sunshine)) / 255,
  ];
}

export function paintRelief(
  { width, height, cellsPerTile, metres, colours, trees, surfaces }: Relief,
  light: Light,
): void {
  colours.fill(pack(...lit(SURF, light, 0.6)));
  const cellMetres = TILE_METRES / cellsPerTile;
  const ridges = ridgeTile();
  const { ground, woodedness, bareSlope, cliffMetres } = light.climate;
  // A sun on the horizon would leave all level ground black, so the land is lit from a little higher.
  const elevation = Math.max(20, light.sun.elevationDegrees) * RADIANS;
  const sunEast = Math.sin(light.sun.bearing * RADIANS) * Math.cos(elevation);
  const sunSouth = -Math.cos(light.sun.bearing * RADIANS) * Math.cos(elevation);
  for (let cell = width; cell < width * (height - 1); cell++) {
    const above = metres[cell];
    if (above <= 0) {
      continue;
    }
    const slopeEast = (metres[cell + 1] - metres[cell - 1]) / (2 * cellMetres);
    const slopeSouth = (metres[cell + width] - metres[cell - width]) / (2 * cellMetres);
    const steepness = Math.sqrt(slopeEast * slopeEast + slopeSouth * slopeSouth);
    const facing =
      (Math.sin(elevation) - slopeEast * sunEast - slopeSouth * sunSouth) /
      Math.sqrt(1 + steepness * steepness);
    const patch = sample(
      ridges,
      (cell % width) * cellMetres * 0.13 + 90,
      (cell / width) * cellMetres * 0.13,
    );

    const isIce = above < 1.25 * cliffMetres;
    const steep = smoothstep(
      bareSlope - 0.12,
      bareSlope + 0.2,
      steepness + above / 900 + patch * 0.1,
    );
    const wooded =
      woodedness === 0 ? 0 : smoothstep(-0.3, 0.3, patch - above / 200 + 5 * (woodedness - 0.5));
    const forest = smoothstep(2.4, 5, above) * wooded * (1 - steep);
    const shore = mix(SURF, ground.beach, smoothstep(0.1, 0.5, above));
    const soil = mix(mix(shore, ground.meadow, smoothstep(2.2, 3.6, above)), ground.wood, forest);
    const colour = mix(soil, isIce ? ground.beach : ground.rock, steep);

    // Against the sun a hill would be one flat shadow, so the sky lights it from one side, and its spurs more than its gullies.
    const side =
      (slopeEast * sunSouth - slopeSouth * sunEast) / Math.sqrt(1 + steepness * steepness);
    const around =
      (metres[cell - 1] + metres[cell + 1] + metres[cell - width] + metres[cell + width]) / 4;
    const openness =
      1.14 + 0.26 * side + Math.max(-0.2, Math.min(0.12, (0.8 * (above - around)) / cellMetres));
    colours[cell] = pack(...dimmed(lit(colour, light, Math.max(0, facing) + 0.08), openness));
    trees[cell] = forest * 255;
    const contrast =
      36 + 40 * smoothstep(2, 5, above) + 150 * Math.max(forest, steep * (isIce ? 0.45 : 1.15));
    const flags =
      (Math.abs(slopeEast) > Math.abs(slopeSouth) ? FACES_EAST : 0) | (forest > 0.4 ? IS_WOOD : 0);
    surfaces[cell] = (contrast & ~(FACES_EAST | IS_WOOD)) | flags;
  }
}
