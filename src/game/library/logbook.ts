import { InputError } from '../core/inputError';
import { isBuiltIn } from '../missions';
import { isSameLevel, particularsIn } from '../particulars';
import { PATROL_EDITION, readTerms } from '../patrolTerms';
import type { MissionRequest, Snapshot } from '../scene';
import type { Award, Result } from '../store';
import { createId, type Forfeit, isIntact, type Save, sealed, type Win } from './formats';
import { isOpen, medalsGained } from './honours';
import type { Library } from './library';

function isOf(request: MissionRequest, save: Save): boolean {
  const { mission, difficulty, seed } = request;
  const isSameRun = save.difficulty === difficulty && save.seed === seed;
  return save.mission === mission && isSameLevel(request, save.particulars) && isSameRun;
}

function saveToResume(saves: readonly Save[], request: MissionRequest): Save | null {
  const { saveId, isDemo, openedAt } = request;
  // A link that names another mission than its save would be credited with that one.
  const asked = saves.find((save) => save.id === saveId && isOf(request, save));
  if (openedAt === undefined || isDemo) {
    if (saveId && !asked) {
      throw new InputError('saveGone');
    }
    return asked ?? null;
  }
  const since = saves.filter((save) => isOf(request, save) && save.savedAt > openedAt);
  // By now the link's save may have been replaced, or have ended with its run, which then starts anew.
  const successor = saveId ? since.at(0) : null;
  return since.find(({ kind }) => kind === 'auto') ?? asked ?? successor ?? null;
}

function forfeitIn(save: Save, profileId: string): Forfeit | null {
  if (save.profileId !== profileId || !isIntact(save)) {
    return 'borrowed';
  }
  const isOutdated = save.mission === 'patrol' && save.edition !== PATROL_EDITION;
  return save.forfeit ?? (isOutdated ? 'otherEdition' : null);
}

/** One run's dealings with the library: what it started from, its saves, and what it earns. */
export class Logbook {
  readonly #library: Library;
  readonly #request: MissionRequest;
  readonly runId: string;
  #forfeit: Forfeit | null;
  readonly resumed: Save | null;

  constructor(library: Library, request: MissionRequest) {
    this.#library = library;
    this.#request = request;
    this.resumed = saveToResume(library.saves, request);
    this.runId = this.resumed?.runId ?? createId();
    this.#forfeit = this.#firstForfeit();
  }

  #firstForfeit(): Forfeit | null {
    if (this.resumed) {
      return forfeitIn(this.resumed, this.#library.profile.id);
    }
    const { isDemo, mission } = this.#request;
    if (isDemo) {
      return 'demo';
    }
    if (mission === 'custom') {
      return 'custom';
    }
    return isBuiltIn(mission) && !isOpen(mission, this.#library.wins) ? 'practice' : null;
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
        runId: this.runId,
        forfeit: this.#forfeit,
        mission,
        difficulty,
        seed,
        particulars: particularsIn(this.#request),
        edition: mission === 'patrol' ? (this.resumed?.edition ?? PATROL_EDITION) : undefined,
        ...snapshot,
      } as const),
    );
  }

  /** Closes the run: there is nothing left to continue, and a win goes on record. */
  async finish(result: Result): Promise<Award> {
    const award = await this.#award(result);
    // Tries that were given up with Start again go too, or the title would offer to continue them.
    const spent = this.#library.saves.filter(
      (save) => !this.isDemo && save.kind === 'auto' && isOf(this.#request, save),
    );
    for (const { id } of spent) {
      await this.#library.deleteSave(id);
    }
    return award;
  }

  async #award(result: Result): Promise<Award> {
    if (result.outcome === 'lost' || this.#forfeit) {
      return { medals: [], withheld: result.outcome === 'won' ? this.#forfeit : null };
    }
    if (this.#request.mission !== 'patrol') {
      return this.#recordWin(result);
    }
    if ('points' in result && result.points !== undefined) {
      await this.#recordScore(result.points, result.seconds);
    }
    return { medals: [], withheld: null };
  }

  async #recordWin({ seconds, feats }: Result): Promise<Award> {
    const { mission, difficulty } = this.#request;
    const { wins: before, profile } = this.#library;
    const win: Win = sealed({
      format: 'subhunt-win',
      version: 1,
      profileId: profile.id,
      runId: this.runId,
      mission,
      difficulty,
      seconds,
      feats,
    });
    return (await this.#library.addWin(win))
      ? { medals: medalsGained(before, win), withheld: null }
      : { medals: [], withheld: 'counted' };
  }

  #recordScore(score: number, seconds: number): Promise<void> {
    return this.#library.offerBest({
      format: 'subhunt-best',
      version: 1,
      edition: PATROL_EDITION,
      ...readTerms(this.#request),
      score,
      seconds: Math.floor(seconds),
      wonAt: new Date().toISOString(),
    });
  }
}
