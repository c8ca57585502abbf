// The front of an EMF burst: a wall of light on a ring of foam, found exactly for each column.
import type { Point } from '../../../../core/geometry';
import { smoothstep } from '../../../../core/maths';
import { EMF } from '../../../sim/emf';
import type { State } from '../../../sim/state';
import type { Motion } from '../../motion';
import { NEAR_METRES } from '../camera';
import { blend, brighten, pack, rgb, stepsOf } from '../pixels/colour';
import type { Raster } from '../pixels/raster';
import { sample } from '../pixels/tiles';
import { waveTile } from '../pixels/waveTile';
import type { Stage } from '../stage';
import { clarityAt } from '../weather/light';

export interface Front extends Point {
  id: number;
  radius: number;
  /** It fades a little over its last metres, but is plain for as long as it acts. */
  strength: number;
}

export const WALL_METRES = 13;
const FOAM = { widthMetres: 7, heightMetres: 1.1, colour: pack(...rgb(0xdcf6ff)) };
const STEPS = 128;
const BLUE = stepsOf(rgb(0x48b4ff), STEPS);
/** Whole tiles, so that the pattern closes round the ring. */
const TEXELS_PER_RADIAN = (6 * 256) / (2 * Math.PI);
const COLUMNS = 2;
/** The wall fades from this near on. Close to, it fills the picture for a moment, like a flash. */
const FADE_METRES = { usual: 40, gentle: 170 };

export function frontsOf({ waves }: State, motion: Motion): Front[] {
  return waves.map(({ id, x, y, radius }) => ({
    id,
    x,
    y,
    radius: Math.max(0, radius - EMF.metresPerSecond * motion.lagSeconds),
    strength: 1 - 0.6 * smoothstep(EMF.harmMetres, EMF.reachMetres, radius),
  }));
}

export function drawWavefront(raster: Raster, stage: Stage, front: Front): void {
  const { camera } = stage;
  const east = camera.x - front.x;
  const south = camera.y - front.y;
  const outside = east * east + south * south - front.radius * front.radius;
  for (let column = 0; column < raster.width; column += COLUMNS) {
    const aside = (column + COLUMNS / 2 - camera.width / 2) / camera.focal;
    const rayEast = camera.forwardX - camera.forwardY * aside;
    const raySouth = camera.forwardY + camera.forwardX * aside;
    const lengthSquared = 1 + aside * aside;
    const middle = -(east * rayEast + south * raySouth) / lengthSquared;
    const halfChord = Math.sqrt(middle * middle - outside / lengthSquared);
    for (let side = 1; side >= -1; side -= 2) {
      const distance = middle + side * halfChord;
      if (distance > NEAR_METRES) {
        const angle = Math.atan2(south + raySouth * distance, east + rayEast * distance);
        drawSlice(raster, stage, { column, distance, angle, strength: front.strength });
      }
    }
  }
}

interface Slice {
  column: number;
  distance: number;
  /** Round the ring. */
  angle: number;
  strength: number;
}

function drawSlice({ pixels, width, height }: Raster, stage: Stage, slice: Slice): void {
  const { camera, skyline, light, seconds } = stage;
  const { column, distance, angle } = slice;
  const strength = slice.strength * clarityAt(light, distance);
  const scale = camera.focal / distance;
  const waterRow = camera.horizon + camera.eyeMetres * scale;
  const floor = Math.min(height, skyline.rowBefore(camera, column, distance));
  const ripple = sample(
    waveTile(),
    angle * TEXELS_PER_RADIAN,
    camera.avoidsFlashes ? 0 : seconds * 14,
  );

  const rows = WALL_METRES * scale * (1 + 0.14 * ripple);
  const fadeMetres = camera.avoidsFlashes ? FADE_METRES.gentle : FADE_METRES.usual;
  const peak = (STEPS - 1) * strength * smoothstep(NEAR_METRES, fadeMetres, distance);
  const lastRow = Math.min(floor, waterRow);
  for (let row = Math.max(0, Math.ceil(waterRow - rows)); row < lastRow; row++) {
    const share = 1 - (waterRow - row) / rows;
    const glow = BLUE[(peak * share * share) | 0];
    const at = row * width + column;
    pixels[at] = brighten(pixels[at], glow);
    pixels[at + 1] = brighten(pixels[at + 1], glow);
  }

  const top = waterRow - 1 - FOAM.heightMetres * scale * (1 + 0.3 * ripple);
  const bottom =
    waterRow + 1 + (camera.eyeMetres * scale * FOAM.widthMetres) / (distance + FOAM.widthMetres);
  for (let row = Math.max(0, Math.ceil(top)); row < Math.min(floor, bottom); row++) {
    const down = (row - top) / (bottom - top);
    const lace = sample(waveTile(), angle * TEXELS_PER_RADIAN * 4, down * 24 + seconds * 9);
    const cover = Math.min(1, 5 * down * (1 - down) * (0.85 + 0.3 * lace));
    const share = cover > 0 ? (240 * strength * cover) | 0 : 0;
    const at = row * width + column;
    pixels[at] = blend(pixels[at], FOAM.colour, share);
    pixels[at + 1] = blend(pixels[at + 1], FOAM.colour, share);
  }
}
