import { InputError } from '../core/inputError';
import type { MissionRequest, Snapshot } from '../scene';
import type { Award, MissionResult } from '../store';
import { createId, type Forfeit, isIntact, type Save, sealed, type Win } from './formats';
import { isOpen, medalsGained } from './honours';
import type { Library } from './library';

/** One run's dealings with the library: what it started from, its saves, and what it earns. */
export class Logbook {
  readonly #library: Library;
  readonly #request: MissionRequest;
  readonly #runId: string;
  #forfeit: Forfeit | null;
  readonly resumed: Save | null;

  constructor(library: Library, request: MissionRequest) {
    const { mission, difficulty, seed, saveId, isDemo, isReturn } = request;
    const asked = library.saves.find(({ id }) => id === saveId);
    const interrupted = library.saves.find(
      (save) =>
        save.kind === 'auto' &&
        save.mission === mission &&
        save.difficulty === difficulty &&
        save.seed === seed,
    );
    this.#library = library;
    this.#request = request;
    this.resumed = (isReturn && !isDemo ? interrupted : null) ?? asked ?? null;
    if (saveId && !this.resumed) {
      throw new InputError('saveGone');
    }
    this.#runId = this.resumed?.runId ?? createId();
    this.#forfeit = this.#firstForfeit();
  }

  #firstForfeit(): Forfeit | null {
    const save = this.resumed;
    if (save) {
      return save.profileId === this.#library.profile.id && isIntact(save)
        ? save.forfeit
        : 'borrowed';
    }
    if (this.#request.isDemo) {
      return 'demo';
    }
    return isOpen(this.#request.mission, this.#library.wins) ? null : 'practice';
  }

  get isDemo(): boolean {
    return this.#request.isDemo;
  }

  forfeit(reason: Forfeit): void {
    this.#forfeit ??= reason;
  }

  /** Says whether it reached the disk. */
  save(kind: Save['kind'], name: string | null, snapshot: Snapshot): Promise<boolean> {
    const { mission, difficulty, seed } = this.#request;
    return this.#library.addSave(
      sealed({
        format: 'subhunt-save',
        version: 1,
        id: createId(),
        kind,
        name,
        savedAt: new Date().toISOString(),
        profileId: this.#library.profile.id,
        runId: this.#runId,
        forfeit: this.#forfeit,
        mission,
        difficulty,
        seed,
        ...snapshot,
      } as const),
    );
  }

  /** Closes the run: there is nothing left to continue, and a win goes on record. */
  async finish({ outcome, seconds, feats }: MissionResult): Promise<Award> {
    const library = this.#library;
    const { mission, difficulty } = this.#request;
    const before = library.wins;
    let award: Award = { medals: [], withheld: outcome === 'won' ? this.#forfeit : null };
    if (outcome === 'won' && !this.#forfeit) {
      const win: Win = sealed({
        format: 'subhunt-win',
        version: 1,
        profileId: library.profile.id,
        runId: this.#runId,
        mission,
        difficulty,
        seconds,
        feats,
      });
      award = (await library.addWin(win))
        ? { medals: medalsGained(before, win), withheld: null }
        : { medals: [], withheld: 'counted' };
    }
    for (const { id } of library.saves.filter(
      ({ kind, runId }) => kind === 'auto' && runId === this.#runId,
    )) {
      await library.deleteSave(id);
    }
    return award;
  }
}
