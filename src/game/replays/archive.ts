import { InputError } from '../core/inputError';
import { Shelf } from '../library/shelf';
import { REPLAY, type Replay } from './replay';

/** Each source has its own room, so that neither demos nor files push out a player's own runs. */
export const MOST_KEPT: Record<Replay['source'], number> = {
  played: 12,
  unfinished: 3,
  demo: 1,
  imported: 6,
};

/** The latest recordings. One that the browser will not store lasts until the page closes. */
export class Archive {
  readonly #shelf = new Shelf('subhunt-replays');
  /** Records that this release cannot read, which are left as they are. */
  unreadableCount = 0;

  /** The newest first. */
  async list(): Promise<Replay[]> {
    await this.#shelf.reload();
    const { readable, unreadableCount } = this.#shelf.read(REPLAY);
    this.unreadableCount = unreadableCount;
    return readable.sort((one, other) => other.keptAt.localeCompare(one.keptAt));
  }

  async find(id: string): Promise<Replay> {
    const replay = (await this.list()).find((each) => each.id === id);
    if (!replay) {
      throw new InputError('replayGone');
    }
    return replay;
  }

  async keep(replay: Replay): Promise<void> {
    await this.#shelf.put(replay.id, replay);
    const others = (await this.list()).filter(
      ({ id, source }) => source === replay.source && id !== replay.id,
    );
    // What is on the disk does not give way to what will be gone after a reload.
    const rivals = others.filter(({ id }) => this.isStored(id) === this.isStored(replay.id));
    for (const { id } of rivals.slice(MOST_KEPT[replay.source] - 1)) {
      await this.discard(id);
    }
  }

  isStored(id: string): boolean {
    return this.#shelf.isStored(id);
  }

  discard(id: string): Promise<void> {
    return this.#shelf.delete(id);
  }
}
