import type { Level } from './mix';
import { createGain } from './mixer';
import type { Player } from './music/player';
import { Outlet } from './outlet';

export const FADE_OUT_SECONDS = 2.4;

/** Shorter than the fade out, so that a tune's first bar is heard. */
const FADE_IN_SECONDS = 1.5;
/** Time constants to fall by 50 dB. */
const FADE_CONSTANTS = 6;

interface Deck {
  id: string;
  fader: GainNode;
  /** Null while it loads, and for good if that fails. */
  player: Player | null;
}

/** Keeps one tune playing, and cross-fades to the next. */
export class Jukebox {
  private readonly context: BaseAudioContext;
  private readonly outlet: Outlet;
  private deck: Deck | null = null;

  constructor(context: BaseAudioContext, level: Level) {
    this.context = context;
    this.outlet = new Outlet(context, level);
  }

  setLevel(level: Level): void {
    this.outlet.setLevel(level);
  }

  play(id: string | null): void {
    const last = this.deck;
    if (id === (last?.id ?? null)) {
      return;
    }
    if (last) {
      this.retire(last);
    }
    this.deck = null;
    if (id !== null) {
      this.deck = { id, fader: createGain(this.context, last?.player ? 0 : 1), player: null };
      // With no file, no network or no AudioWorklet, the game goes on without music.
      this.start(this.deck).catch(() => undefined);
    }
  }

  private async start(deck: Deck): Promise<void> {
    const { loadTune } = await import('./music/player');
    const startPlayer = await loadTune(this.context, deck.id);
    if (deck !== this.deck) {
      return;
    }
    deck.player = startPlayer(deck.fader);
    deck.fader.connect(this.outlet.input);
    this.fade(deck, 1, FADE_IN_SECONDS);
  }

  private retire(deck: Deck): void {
    this.fade(deck, 0, FADE_OUT_SECONDS);
    setTimeout(() => {
      deck.player?.stop();
      deck.fader.disconnect();
    }, 1000 * FADE_OUT_SECONDS);
  }

  private fade({ fader }: Deck, gain: number, seconds: number): void {
    fader.gain.setTargetAtTime(gain, this.context.currentTime, seconds / FADE_CONSTANTS);
  }
}
