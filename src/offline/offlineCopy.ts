// The page's side of the service worker.
import { createStore } from 'zustand/vanilla';
import { ask } from './requests';

export interface OfflineState {
  copy: 'none' | 'saving' | 'ready' | 'failed';
  /** `held`: the player has accepted it, but another tab still uses the old one. */
  newRelease: 'none' | 'offered' | 'updating' | 'held';
}

const QUIET_MILLISECONDS = 700;

/** A request that reaches the old worker as it stops wakes it, and Chromium then waits half a minute. */
function untilNothingIsFetched(): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      observer.disconnect();
      resolve();
    };
    let timer = setTimeout(finish, QUIET_MILLISECONDS);
    const observer = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(finish, QUIET_MILLISECONDS);
    });
    observer.observe({ type: 'resource' });
  });
}

function stateAfter(worker: ServiceWorker, ...passing: ServiceWorkerState[]): Promise<string> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!passing.includes(worker.state)) {
        resolve(worker.state);
      }
    };
    worker.addEventListener('statechange', look);
    look();
  });
}

export class OfflineCopy {
  readonly store = createStore<OfflineState>(() => ({ copy: 'none', newRelease: 'none' }));
  #registration: ServiceWorkerRegistration | null = null;

  /** Saves the game if it is not saved yet, and looks for a new release. */
  async refresh(): Promise<void> {
    try {
      if (this.store.getState().copy !== 'ready') {
        await this.#register();
      }
      await this.#registration?.update();
    } catch {
      // Plain HTTP, a private window or no network: the game is none the worse.
    }
  }

  async #register(): Promise<void> {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    const { active, waiting, installing } = registration;
    this.#registration = registration;
    registration.onupdatefound = () => void this.#offerOnceInstalled(registration.installing);
    void this.#offerOnceInstalled(waiting ?? installing);
    const worker = active ?? waiting ?? installing;
    if (!active) {
      this.store.setState({ copy: 'saving' });
    }
    if (
      !worker ||
      (await stateAfter(worker, 'installing', 'installed', 'activating')) !== 'activated'
    ) {
      this.store.setState({ copy: 'failed' });
      return;
    }
    const isSameRelease = await ask(worker, { wish: 'serve', script: import.meta.url });
    this.store.setState({ copy: 'ready' });
    if (!active && !isSameRelease) {
      // The site changed between the page and its copy.
      this.store.setState({ newRelease: 'offered' });
    }
  }

  async #offerOnceInstalled(worker: ServiceWorker | null): Promise<void> {
    const replacesAnother = Boolean(this.#registration?.active);
    if (worker && replacesAnother && (await stateAfter(worker, 'installing')) === 'installed') {
      this.store.setState({ newRelease: 'offered' });
    }
  }

  /** Reloads the page with the new release, unless another tab would lose the old one. */
  async update(): Promise<void> {
    this.store.setState({ newRelease: 'updating' });
    await untilNothingIsFetched();
    const waiting = this.#registration?.waiting;
    if (waiting) {
      if (!(await ask(waiting, { wish: 'takeOver' }))) {
        this.store.setState({ newRelease: 'held' });
        return;
      }
      await stateAfter(waiting, 'installed');
    }
    location.reload();
  }
}
