import type { Comfort } from '../../../comfort';
import type { Point, Pose } from '../../../core/geometry';

export const RADIANS = Math.PI / 180;

/** Nothing nearer than this is drawn. */
export const NEAR_METRES = 6;

export interface Viewpoint extends Pose, Comfort {
  /** Above the sea; zero or less is under water. */
  eyeMetres: number;
  halfViewDegrees: number;
  /** Where the horizon lies, as a share of the height from the top. */
  horizonShare: number;
}

/** A viewpoint fitted to a picture. The horizon is always level, which is what makes rows cheap. */
export interface Camera extends Viewpoint {
  width: number;
  height: number;
  /** The first row of sea. */
  horizon: number;
  /** Pixels that one metre covers at a distance of one metre. */
  focal: number;
  /** The unit vector along the view. To its right is (-forwardY, forwardX). */
  forwardX: number;
  forwardY: number;
}

/** A point on the sea, in the picture. */
export interface Projection {
  x: number;
  y: number;
  /** Metres along the view. */
  distance: number;
  pixelsPerMetre: number;
}

export function createCamera(viewpoint: Viewpoint, width: number, height: number): Camera {
  // Field by field: a spread gives cameras of many shapes, which slows every pixel loop severalfold.
  return {
    x: viewpoint.x,
    y: viewpoint.y,
    heading: viewpoint.heading,
    eyeMetres: viewpoint.eyeMetres,
    halfViewDegrees: viewpoint.halfViewDegrees,
    horizonShare: viewpoint.horizonShare,
    isCalm: viewpoint.isCalm,
    avoidsFlashes: viewpoint.avoidsFlashes,
    width,
    height,
    horizon: Math.round(height * viewpoint.horizonShare),
    focal: width / 2 / Math.tan(viewpoint.halfViewDegrees * RADIANS),
    forwardX: Math.sin(viewpoint.heading * RADIANS),
    forwardY: -Math.cos(viewpoint.heading * RADIANS),
  };
}

/** Null if everything within `radiusMetres` of the point is out of the picture. */
export function project(camera: Camera, point: Point, radiusMetres: number): Projection | null {
  const east = point.x - camera.x;
  const south = point.y - camera.y;
  const distance = east * camera.forwardX + south * camera.forwardY;
  if (distance < NEAR_METRES) {
    return null;
  }
  const pixelsPerMetre = camera.focal / distance;
  const offset = (south * camera.forwardX - east * camera.forwardY) * pixelsPerMetre;
  if (Math.abs(offset) > camera.width / 2 + radiusMetres * pixelsPerMetre) {
    return null;
  }
  return {
    x: camera.width / 2 + offset,
    y: camera.horizon + camera.eyeMetres * pixelsPerMetre,
    distance,
    pixelsPerMetre,
  };
}

export function isMagnified({ halfViewDegrees }: Camera): boolean {
  return halfViewDegrees < 10;
}

/** The radians from the middle of the view to a column. */
export function angleOfColumn(camera: Camera, column: number): number {
  return Math.atan((column - camera.width / 2) / camera.focal);
}
