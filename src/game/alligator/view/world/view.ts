// What the owner of the canvas asks of the world, and what it gets back.
import type { Comfort } from '../../../comfort';
import type { Box, Point } from '../../../core/geometry';
import type { LandmarkId } from '../../chart/landmarkTable';
import type { VoyageEvent } from '../../sim/events';

export const CAMERAS = ['tower', 'inside', 'outside', 'diver', 'tow', 'target'] as const;
export type CameraId = (typeof CAMERAS)[number];

/** A model that may be named, by its id or its index. */
export type Subject = `landmark ${LandmarkId}` | `force ${number}` | `boat ${number}`;

export interface View {
  camera: CameraId;
  /** To the right of the boat's or the diver's heading. The outside cameras orbit by it. */
  lookDegrees: number;
  /** Upwards from the camera's usual pitch. */
  pitchDegrees: number;
  /** 1 is the naked eye, and 4 a spyglass. */
  zoom: number;
  /** From 0 for the tick before to 1 for the latest. */
  blend: number;
  /** A real clock for waves, smoke and spray. They stand still while it does. */
  seconds: number;
  comfort: Comfort;
  showsCollision: boolean;
  /** For the `tow` camera: 1 is at the release point. */
  towShare: number;
}

export interface WorldView {
  /** In CSS pixels. The canvas's own size is left to its style, as the buffer is scaled. */
  resize(width: number, height: number, pixelRatio: number): void;
  /** To be called after every tick. */
  follow(events: readonly VoyageEvent[]): void;
  draw(view: View): void;
  /** Where a spot was in the last frame, in CSS pixels; null if it was out of the picture. */
  project(point: Point, elevation: number): Point | null;
  /** What it covered in the last frame, in CSS pixels; null if it was not ahead. */
  silhouetteOf(subject: Subject): Box | null;
  /** Which way to look for a spot: a direction on the screen, of no particular length. */
  wayTo(point: Point, elevation: number): Point;
  /** While this holds, nothing is drawn. The picture comes back by itself. */
  readonly isContextLost: boolean;
  dispose(): void;
}
