import { openAs } from '../../core/envelope';
import { InputError } from '../../core/inputError';
import { createId } from '../../library/formats';
import { Shelf } from '../../library/shelf';
import type { LevelSource } from '../levels/loadLevel';
import { packLevel, sourceOf } from '../levels/packedLevel';
import { DRAFT, type StoredDraft } from './draftFormat';
import { isSameMap } from './sameMap';

/** A custom mission. Its text may have faults. */
export interface Draft extends Pick<StoredDraft, 'id' | 'savedAt' | 'revision'> {
  source: LevelSource;
  /** Otherwise the browser refused it, and it lasts only until the page closes. */
  isStored: boolean;
}

export interface DraftList {
  /** The newest first. */
  drafts: Draft[];
  /** Such records are left where they are. */
  unreadableCount: number;
}

/** The custom missions of this browser, which all its players share. */
export class Drafts {
  readonly #shelf = new Shelf('subhunt-drafts');
  #writing: Promise<unknown> = Promise.resolve();

  /** A mission that is played at once has to wait for the edit before. */
  #inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.#writing.then(() => this.#shelf.reload()).then(work);
    this.#writing = done.catch(() => undefined);
    return done;
  }

  #draftOf(record: StoredDraft): Draft {
    const { id, savedAt, revision } = record;
    return { id, savedAt, revision, source: sourceOf(record), isStored: this.#shelf.isStored(id) };
  }

  async #put(id: string, source: LevelSource): Promise<Draft> {
    const record: StoredDraft = {
      format: 'subhunt-draft',
      version: 1,
      id,
      savedAt: new Date().toISOString(),
      revision: createId(),
      ...packLevel(source),
    };
    const isStored = await this.#shelf.put(id, record);
    return { id, savedAt: record.savedAt, revision: record.revision, source, isStored };
  }

  list(): Promise<DraftList> {
    return this.#inTurn(() => {
      const { readable, unreadableCount } = this.#shelf.read(DRAFT);
      const drafts = readable.map((record) => this.#draftOf(record));
      return {
        drafts: drafts.sort((one, other) => other.savedAt.localeCompare(one.savedAt)),
        unreadableCount,
      };
    });
  }

  open(id: string | undefined): Promise<Draft> {
    return this.#inTurn(() => {
      const found = this.#shelf.under('').find(([key]) => key === id);
      if (!found) {
        throw new InputError('draftGone');
      }
      return this.#draftOf(openAs(DRAFT, found[1]));
    });
  }

  /** What is already here is not added again, so a link that is opened twice is listed once. */
  add(source: LevelSource): Promise<Draft> {
    return this.#inTurn(() => {
      const twin = this.#shelf
        .read(DRAFT)
        .readable.filter(({ text }) => text === source.text)
        .map((record) => this.#draftOf(record))
        .find((draft) => isSameMap(draft.source.map, source.map));
      return twin ?? this.#put(createId(), source);
    });
  }

  /** Gives a function that saves each edit. If another tab has changed the draft, that version stays and ours goes on as a copy. */
  edit(opened: Draft): (source: LevelSource) => Promise<Draft> {
    let latest = opened;
    return (source) =>
      this.#inTurn(async () => {
        const { id, revision } = latest;
        const isOurs = this.#shelf.read(DRAFT).readable.some((each) => each.revision === revision);
        latest = await this.#put(isOurs || !this.#shelf.has(id) ? id : createId(), source);
        return latest;
      });
  }

  delete(id: string): Promise<void> {
    return this.#inTurn(() => this.#shelf.delete(id));
  }
}

export const drafts = new Drafts();
