// All that is outside the boat, as one scene.
import { Scene, type Texture } from 'three';
import type { VoyageEvent } from '../../sim/events';
import { ticksIn } from '../../sim/time';
import type { Voyage } from '../../voyage';
import { createBoat } from './actors/boat';
import { createHazards } from './actors/hazards';
import { createObstruction } from './actors/obstruction';
import { createOutlines } from './actors/outlines';
import { createTugs } from './actors/tug';
import { createUnit } from './actors/unit';
import { Atmosphere } from './air/atmosphere';
import { createDrift } from './air/drift';
import { createHeavens } from './air/heavens';
import { createBolts } from './air/lightning';
import { createSky } from './air/sky';
import { disposeOf } from './dispose';
import { createBlasts } from './effects/blasts';
import { Particles } from './effects/particles';
import { createShots } from './effects/shots';
import { Sprites } from './effects/sprites';
import type { Frame, Part, Stage } from './frame';
import { Country } from './land/country';
import { createGrowth } from './land/growth';
import { createLandmarks } from './land/landmarks';
import { createTerrain } from './land/terrain';
import { createTowns } from './land/towns';
import { createTreeLine } from './land/treeLine';
import { Silhouettes } from './silhouettes';
import { Wardrobe } from './wardrobe';
import { createLife } from './water/life';
import { createSurface } from './water/surface';

const FRESH_TICKS = ticksIn(20);

function eachPresent(
  things: readonly { isPresent: boolean }[],
  create: (index: number) => Part,
): Part[] {
  return things.flatMap(({ isPresent }, index) => (isPresent ? create(index) : []));
}

export class Outdoors {
  readonly scene = new Scene();
  readonly silhouettes = new Silhouettes();
  readonly #stage: Stage;
  readonly #parts: Part[];
  #news: { event: VoyageEvent; tick: number }[] = [];

  constructor(voyage: Voyage, mirror: Texture) {
    const { setting, state } = voyage;
    const atmosphere = new Atmosphere(voyage);
    const country = new Country(setting);
    const stage = {
      setting,
      state,
      atmosphere,
      wardrobe: new Wardrobe(atmosphere),
      sprites: new Sprites(atmosphere),
      particles: new Particles(),
      silhouettes: this.silhouettes,
    };
    this.#stage = stage;
    this.#parts = [
      createSky(stage),
      createHeavens(stage),
      createDrift(stage),
      createBolts(stage),
      createSurface(stage, mirror),
      createLife(stage),
      createTerrain(stage, country),
      createTreeLine(stage, country),
      ...createGrowth(stage, country),
      createTowns(stage, country),
      createLandmarks(stage),
      ...state.boats.map((_, index) => createBoat(stage, index)),
      ...eachPresent(state.units, (index) => createUnit(stage, index)),
      ...eachPresent(state.obstructions, (index) => createObstruction(stage, index)),
      createHazards(stage),
      ...createTugs(stage),
      createShots(stage),
      createBlasts(stage),
      createOutlines(voyage),
    ];
    this.scene.add(stage.sprites.mesh, ...this.#parts.map(({ root }) => root));
  }

  /** Effects start with the next frame. What happened long before it, unwatched, is not acted out late. */
  follow(events: readonly VoyageEvent[]): void {
    const { tick } = this.#stage.state;
    this.#news = this.#news.filter((news) => tick - news.tick < FRESH_TICKS);
    this.#news.push(...events.map((event) => ({ event, tick })));
  }

  update(frame: Frame): void {
    const { atmosphere, sprites, particles, state } = this.#stage;
    atmosphere.update(frame);
    sprites.begin(frame.eye);
    for (const { event } of this.#news.splice(0)) {
      for (const part of this.#parts) {
        part.follow?.(event);
      }
    }
    for (const part of this.#parts) {
      part.update(frame);
    }
    particles.advance(frame.elapsed, state.tideMetres);
    particles.draw(sprites, frame, atmosphere);
    sprites.end();
  }

  dispose(): void {
    disposeOf(this.scene);
    this.#stage.atmosphere.dispose();
  }
}
