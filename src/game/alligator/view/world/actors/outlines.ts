// The edges of the collision volumes, drawn over everything.
import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments } from 'three';
import type { Voyage } from '../../../voyage';
import { ORDER, type Part } from '../frame';

export function createOutlines(voyage: Pick<Voyage, 'collisionOutlines' | 'state'>): Part {
  const material = new LineBasicMaterial({
    color: 0xffe860,
    depthTest: false,
    transparent: true,
    opacity: 0.6,
  });
  const root = new LineSegments(new BufferGeometry(), material);
  root.frustumCulled = false;
  root.renderOrder = ORDER.weather;
  let drawnTick = -1;
  return {
    root,
    update({ view, eye }) {
      root.visible = view.showsCollision;
      if (!root.visible || drawnTick === voyage.state.tick) {
        return;
      }
      const origin = eye.toArray();
      const ends = voyage.collisionOutlines().map((value, at) => value - origin[at % 3]);
      drawnTick = voyage.state.tick;
      root.position.copy(eye);
      root.geometry.dispose();
      root.geometry = new BufferGeometry();
      root.geometry.setAttribute('position', new Float32BufferAttribute(ends, 3));
    },
  };
}
