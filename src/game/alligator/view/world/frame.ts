// What the parts of the world share. The scene is in chart metres: x east, y up and z south.
import { MathUtils, type Object3D, Vector3 } from 'three';
import type { Point } from '../../../core/geometry';
import type { VoyageEvent } from '../../sim/events';
import type { Setting } from '../../sim/setting';
import type { State } from '../../sim/state';
import type { Atmosphere } from './air/atmosphere';
import type { Light } from './air/light';
import type { Particles } from './effects/particles';
import type { Sprites } from './effects/sprites';
import type { Poses } from './poses';
import type { Size, Tier } from './quality';
import type { Silhouettes } from './silhouettes';
import type { View } from './view';
import type { Wardrobe } from './wardrobe';

/** What a part is built from. */
export interface Stage {
  setting: Setting;
  state: State;
  atmosphere: Atmosphere;
  wardrobe: Wardrobe;
  sprites: Sprites;
  particles: Particles;
  silhouettes: Silhouettes;
}

export interface Frame {
  view: View;
  poses: Poses;
  light: Light;
  tier: Tier;
  buffer: Size;
  eye: Vector3;
  isUnder: boolean;
  /** Nothing farther than this can be seen. */
  sightMetres: number;
  /** How many pixels of the buffer a metre covers when it is one metre away. */
  pixelsPerRadian: number;
  /** Real seconds since the last frame. */
  elapsed: number;
}

export interface Part {
  root: Object3D;
  update(frame: Frame): void;
  follow?(event: VoyageEvent): void;
}

/** The layer of what the water mirrors. */
export const MIRRORED = 1;

/** The sky is the last of the solid things, so that no pixel is painted twice. The rest show through. */
export const ORDER = { sky: 1, heavens: -3, water: -2, wakes: -1, sprites: 1, weather: 2 };

const SMALLEST_PIXELS = 2.5;

export function mirrored<T extends Object3D>(object: T): T {
  object.traverse(({ layers }) => layers.enable(MIRRORED));
  return object;
}

export function setMirrored({ layers }: Object3D, isMirrored: boolean): void {
  layers[isMirrored ? 'enable' : 'disable'](MIRRORED);
}

export function vectorOf({ x, y }: Point, elevation: number): Vector3 {
  return new Vector3(x, elevation, y);
}

export function pointUnder({ x, z }: Vector3): Point {
  return { x, y: z };
}

/** The turn about y that points a model's front along a bearing. */
export function yawOf(bearing: number): number {
  return -MathUtils.degToRad(bearing);
}

export function directionOf(azimuth: number, altitude: number): Vector3 {
  const fromZenith = MathUtils.degToRad(90 - altitude);
  return new Vector3().setFromSphericalCoords(1, fromZenith, Math.PI + yawOf(azimuth));
}

/** False for what is lost in the haze, or too small to be worth its triangles. */
export function isInSight(frame: Frame, position: Vector3, sizeMetres: number): boolean {
  const metres = frame.eye.distanceTo(position);
  const isLargeEnough = sizeMetres * frame.pixelsPerRadian > SMALLEST_PIXELS * metres;
  return isLargeEnough && metres - sizeMetres / 2 < frame.sightMetres;
}
