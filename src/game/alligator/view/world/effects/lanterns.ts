import type { Color, Vector3 } from 'three';
import type { Model } from '../../models';
import { shown } from '../air/light';
import type { Frame, Stage } from '../frame';

const LANTERN_COLOUR = shown(0xffa040);
const HALO_METRES = 1.5;
/** However far a lantern is, its halo spans this much. */
const LEAST_RADIANS = 0.009;
const LEAST_DARKNESS = 0.15;

export function isLampTime({ light }: Pick<Frame, 'light'>): boolean {
  return light.darkness >= LEAST_DARKNESS;
}

/** A light that shows from afar. `size` is 1 for a ship's lantern. */
export function showLight(
  { sprites, state }: Stage,
  { eye, light, isUnder, view }: Frame,
  at: Vector3,
  size = 1,
  colour: Color = LANTERN_COLOUR,
): void {
  if (isUnder || !isLampTime({ light }) || at.y < state.tideMetres) {
    return;
  }
  const metres = eye.distanceTo(at);
  const radius = size * Math.max(HALO_METRES, (metres * LEAST_RADIANS) / view.zoom);
  // The halo stands before its lantern, or the lantern's own glass and mast would hide it.
  const before = at.clone().lerp(eye, Math.min(0.5, (3 * radius) / metres));
  sprites.add(before, { radius, colour, opacity: 1.5 * light.darkness });
}

export function showLanterns(stage: Stage, frame: Frame, model: Model, size = 1): void {
  model.setLanterns(isLampTime(frame));
  for (const lantern of model.lanterns) {
    showLight(stage, frame, model.root.localToWorld(lantern.clone()), size);
  }
}
