import { shallow } from 'zustand/vanilla/shallow';
import { FixedStep } from './core/fixedStep';
import { Hud } from './hud';
import { ControlState } from './input/controlState';
import type { Session } from './scene';
import { type GameStore, publish } from './store';

/** A session in time: it turns frames into ticks, and ticks into HUD lines and readings in the store. */
export class Play {
  readonly session: Session;
  readonly controls = new ControlState();
  readonly hud = new Hud();
  readonly clock: FixedStep;
  readonly #store: GameStore;
  framesDrawn = 0;

  constructor(session: Session, store: GameStore) {
    this.session = session;
    this.clock = new FixedStep(session.ticksPerSecond);
    this.#store = store;
  }

  advance(frameSeconds: number): void {
    const { session, hud } = this;
    for (let due = this.clock.advance(frameSeconds); due > 0; due--) {
      hud.advance(1 / session.ticksPerSecond);
      for (const message of session.tick(this.controls.take())) {
        hud.say(message);
      }
    }
  }

  publish(): void {
    const layout = this.session.layout();
    const shown = this.#store.getState().layout;
    const isSameLayout = shown?.view === layout.view && shallow(shown.window, layout.window);
    publish(this.#store, {
      ...this.session.report(),
      hudLines: this.hud.lines,
      layout: isSameLayout ? shown : layout,
    });
  }
}
