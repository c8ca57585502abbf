// Turns the voyage and a view into the scene and camera of one frame. It needs no WebGL.
import { type Color, MathUtils, PerspectiveCamera, type Scene, type Texture } from 'three';
import { type Box, distanceBetween } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { WIRE_METRES } from '../../model/attack';
import { visibilityOf } from '../../model/weather';
import type { VoyageEvent } from '../../sim/events';
import type { Setting } from '../../sim/setting';
import type { Voyage } from '../../voyage';
import { LOOM_METRES } from './air/sharedShader';
import { lightAt } from './air/light';
import { brighten, lightningAt } from './air/lightning';
import { Cabin, CABIN_BACKGROUND } from './cabin';
import { shotOf } from './cameras';
import { disposeOf } from './dispose';
import { isRiver } from './land/country';
import { Outdoors } from './outdoors';
import { type Placed, type Poses, posesBetween, posesOf } from './poses';
import type { Size, Tier } from './quality';
import { Shake } from './shake';
import { expectedSpectacle, type Spectacle, spectacleAt } from './spectacle';
import { towedPose } from './tow';
import type { Subject, View } from './view';

export interface Picture {
  scene: Scene;
  background: Color;
  showsReflections: boolean;
}

/** Metres. */
const CLIPPING = {
  cabin: { near: 0.05, far: 20 },
  water: { near: 0.3, far: 2 * LOOM_METRES },
  air: { near: 0.3, far: 40_000 },
};
/** On a river, the banks hide all that is far. */
const FARTHEST_METRES = { open: 11_000, river: 2600 };
/** So many times the visibility, the haze has hidden everything. */
const HIDDEN_VISIBILITIES = 2.2;
const LONGEST_FRAME_SECONDS = 0.25;
/** A narrower picture is given a taller view, so that it still shows this much across. */
const NARROWEST_ASPECT = 1.2;

const REHEARSAL: View = {
  camera: 'outside',
  lookDegrees: 0,
  pitchDegrees: 0,
  zoom: 1,
  blend: 1,
  seconds: 0,
  comfort: { isCalm: true, avoidsFlashes: true },
  showsCollision: false,
  towShare: 1,
};

function sightInAir({ chart, weather }: Setting): number {
  const farthest = FARTHEST_METRES[isRiver(chart) ? 'river' : 'open'];
  return Math.min(farthest, HIDDEN_VISIBILITIES * visibilityOf(weather));
}

export class Director {
  readonly camera = new PerspectiveCamera();
  readonly #voyage: Voyage;
  readonly #outdoors: Outdoors;
  readonly #cabin: Cabin;
  readonly #shake = new Shake();
  #before: Poses;
  #after: Poses;
  #spectacle: Spectacle | null = null;
  /** Where the diver was lost. His camera stays with him. */
  #fallen: Placed | null = null;
  #seconds: number | null = null;

  constructor(voyage: Voyage, mirror: Texture) {
    this.#voyage = voyage;
    this.#outdoors = new Outdoors(voyage, mirror);
    this.#cabin = new Cabin(voyage);
    this.#after = posesOf(voyage.state);
    this.#before = this.#after;
  }

  follow(events: readonly VoyageEvent[]): void {
    this.#before = this.#after;
    this.#after = posesOf(this.#voyage.state);
    this.#outdoors.follow(events);
    const [boat] = this.#voyage.state.boats;
    for (const event of events) {
      this.#shake.follow(event, this.#voyage.state);
      if (event.type === 'blast' && distanceBetween(event.at, boat) <= WIRE_METRES) {
        this.#spectacle = spectacleAt(this.#voyage, event.at, event.of);
      }
      if (event.type === 'diverLost' && event.boat === 0) {
        this.#fallen = this.#before.boats[0].diver;
      }
    }
  }

  compose(view: View, tier: Tier, buffer: Size): Picture {
    const voyage = this.#voyage;
    const elapsed = this.#advanceClock(view.seconds);
    const poses = posesBetween(this.#before, this.#after, clamp(view.blend, 0, 1));
    if (view.camera === 'tow') {
      poses.boats[0] = towedPose(voyage, poses.boats[0], view.towShare);
    }
    if (view.camera === 'diver') {
      poses.boats[0].diver ??= this.#fallen;
    }
    const light = lightAt(voyage.setting, voyage.state.seconds);
    brighten(light, lightningAt(voyage.setting.weather, view.seconds, view.comfort));

    const isExpecting = view.camera === 'target' && !this.#spectacle;
    const spectacle = isExpecting ? expectedSpectacle(voyage) : this.#spectacle;
    const { eye, direction, fovDegrees } = shotOf(voyage, poses.boats[0], view, spectacle);
    const isUnder = eye.y < voyage.state.tideMetres;
    // Smoke drifts and ships sink while the captain is below, too.
    this.#outdoors.update({
      view,
      poses,
      light,
      tier,
      buffer,
      eye,
      isUnder,
      elapsed,
      sightMetres: isUnder ? LOOM_METRES : sightInAir(voyage.setting),
      pixelsPerRadian: (buffer.height * view.zoom) / MathUtils.degToRad(fovDegrees),
    });

    if (view.camera === 'inside') {
      this.#cabin.update(view, poses.boats[0], light);
      this.#cabin.aim(this.camera, view);
      this.#focus(view, buffer, CLIPPING.cabin, elapsed);
      return { scene: this.#cabin.scene, background: CABIN_BACKGROUND, showsReflections: false };
    }
    this.camera.position.copy(eye);
    this.camera.lookAt(direction.add(eye));
    this.camera.fov = fovDegrees;
    this.#focus(view, buffer, CLIPPING[isUnder ? 'water' : 'air'], elapsed);
    const background = isUnder ? light.murk : light.deep;
    return { scene: this.#outdoors.scene, background, showsReflections: !isUnder };
  }

  /** Pictures that between them need every shader: from either side of the surface, and of the cabin. */
  *rehearse(tier: Tier, buffer: Size): Iterable<Pick<Picture, 'scene' | 'background'>> {
    const { setting, state } = this.#voyage;
    const poses = this.#after;
    const light = lightAt(setting, state.seconds);
    const eye = this.camera.position.copy(poses.boats[0].position).setY(state.tideMetres - 1);
    const frame = { view: REHEARSAL, poses, light, tier, buffer, eye, elapsed: 0 };
    const sight = { sightMetres: LOOM_METRES, pixelsPerRadian: buffer.height };
    for (const isUnder of [true, false]) {
      this.#outdoors.update({ ...frame, ...sight, isUnder });
      yield { scene: this.#outdoors.scene, background: light.murk };
    }
    this.#cabin.update(REHEARSAL, poses.boats[0], light);
    this.#cabin.aim(this.camera, REHEARSAL);
    yield { scene: this.#cabin.scene, background: CABIN_BACKGROUND };
  }

  /** In shares of the last picture. */
  silhouetteOf(subject: Subject): Box | null {
    return this.#outdoors.silhouettes.of(subject, this.camera);
  }

  /** Gives the real seconds since the last frame. */
  #advanceClock(seconds: number): number {
    const elapsed = clamp(seconds - (this.#seconds ?? seconds), 0, LONGEST_FRAME_SECONDS);
    this.#seconds = seconds;
    if (this.#spectacle) {
      this.#spectacle.seconds += elapsed;
    }
    return elapsed;
  }

  #focus(view: View, buffer: Size, clipping: { near: number; far: number }, elapsed: number): void {
    const camera = Object.assign(this.camera, clipping);
    this.#shake.apply(camera, view, elapsed);
    camera.aspect = buffer.width / buffer.height;
    camera.zoom = view.zoom * Math.min(1, camera.aspect / NARROWEST_ASPECT);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  dispose(): void {
    this.#outdoors.dispose();
    disposeOf(this.#cabin.scene);
  }
}
