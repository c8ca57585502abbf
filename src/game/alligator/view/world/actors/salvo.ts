import { Vector3 } from 'three';
import { seenFrom } from '../../../../core/geometry';
import { FORCES } from '../../../model/forces';
import type { WorldNews } from '../../../sim/events';
import type { Model } from '../../models';
import { discharge } from '../effects/bursts';
import { type Stage, vectorOf } from '../frame';

const SECONDS_BETWEEN_GUNS = 0.2;
/** Where a model with no guns fires from. */
const SHOULDER = new Vector3(0, 1.5, 0);

/** The flash and smoke of each gun that bears, one after the other. */
export function fireSalvo(
  { setting, state, particles }: Stage,
  model: Model,
  { force, kind, to, barrels }: Extract<WorldNews, { type: 'gunfire' }>,
): void {
  const { weapon } = FORCES[setting.forces[force].kind];
  const mark = vectorOf(to, state.tideMetres);
  const side = Math.sign(seenFrom(state.units[force], to).right);
  const bearing = model.muzzles.filter(({ x }) => !weapon?.isBroadside || x * side > 0);
  for (let barrel = 0; barrel < barrels; barrel++) {
    const local = bearing.at(barrel % bearing.length) ?? SHOULDER;
    const muzzle = model.root.localToWorld(local.clone());
    const aim = mark.clone().sub(muzzle).normalize();
    discharge(particles, kind, muzzle, aim, barrel * SECONDS_BETWEEN_GUNS);
  }
}
