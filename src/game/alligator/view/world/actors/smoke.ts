import { Vector3 } from 'three';
import type { Model, ShipModel } from '../../models';
import { PARTICLES } from '../effects/kinds';
import type { Frame, Stage } from '../frame';

/** Puffs a second. */
const RATES = { banked: 1.3, underWay: 3 };
const PUFF = { radius: 0.8, velocity: new Vector3(0, 3, 0) };

export function smokeFunnel(
  { particles }: Stage,
  frame: Frame,
  model: Model | ShipModel,
  speed: number,
): void {
  if (!('funnel' in model) || !model.funnel || frame.isUnder) {
    return;
  }
  const mouth = model.root.localToWorld(model.funnel.clone());
  for (let due = particles.due(RATES[speed > 0 ? 'underWay' : 'banked'], frame); due > 0; due--) {
    particles.emit(PARTICLES.coalSmoke, mouth, PUFF.radius, PUFF.velocity);
  }
}
