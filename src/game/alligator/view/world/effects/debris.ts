// The timbers that a blast throws up. They float where they fall.
import { BoxGeometry, Group, Mesh, MeshLambertMaterial, Vector3 } from 'three';
import { type Frame, mirrored, type Stage } from '../frame';
import { PARTICLES } from './kinds';

const TIMBERS = 26;
const GRAVITY = 9.8;
const FLOATING_SECONDS = 90;

interface Timber {
  mesh: Mesh;
  velocity: Vector3;
  /** Radians a second. */
  spin: number;
}

export class Debris {
  readonly root = new Group();
  readonly #stage: Stage;
  readonly #timbers: Timber[];
  #age = Infinity;

  constructor(stage: Stage) {
    const plank = new BoxGeometry(0.45, 0.2, 3);
    const wood = stage.wardrobe.materialFor(new MeshLambertMaterial({ color: 0x4a3826 }));
    this.#stage = stage;
    this.#timbers = Array.from({ length: TIMBERS }, () => ({
      mesh: mirrored(new Mesh(plank, wood)),
      velocity: new Vector3(),
      spin: 0,
    }));
    this.root.add(...this.#timbers.map(({ mesh }) => mesh));
  }

  throwFrom(at: Vector3): void {
    const { particles } = this.#stage;
    this.#age = 0;
    for (const timber of this.#timbers) {
      timber.mesh.position.copy(at).setY(at.y + 1);
      timber.mesh.scale.setScalar(particles.between(0.4, 1.3));
      timber.mesh.rotation.set(0, particles.between(0, Math.PI), 0, 'YXZ');
      timber.velocity.copy(particles.spread(11)).setY(particles.between(12, 29));
      timber.spin = particles.between(-7, 7);
    }
  }

  update({ elapsed }: Frame): void {
    const { state, particles } = this.#stage;
    this.#age += elapsed;
    this.root.visible = this.#age < FLOATING_SECONDS;
    if (!this.root.visible) {
      return;
    }
    for (const timber of this.#timbers) {
      const { position, rotation } = timber.mesh;
      if (timber.spin === 0) {
        position.y = state.tideMetres;
        continue;
      }
      timber.velocity.y -= GRAVITY * elapsed;
      position.addScaledVector(timber.velocity, elapsed);
      rotation.x += timber.spin * elapsed;
      if (position.y < state.tideMetres) {
        position.y = state.tideMetres;
        rotation.x = 0;
        timber.spin = 0;
        particles.emit(PARTICLES.spray, position, 0.6, new Vector3(0, 6, 0));
        particles.emit(PARTICLES.ripple, position, 1);
      }
    }
  }
}
