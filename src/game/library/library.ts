import { formatOf, openAs, readJson } from '../core/envelope';
import { inFile, InputError } from '../core/inputError';
import { isMissionId } from '../missions';
import { type GameStore, publish } from '../store';
import { BEST, type Best, contestOf } from './bests';
import {
  type Backup,
  BACKUP,
  createId,
  type Profile,
  PROFILE,
  type Save,
  SAVE,
  WIN,
  type Win,
} from './formats';
import { Shelf } from './shelf';

/** What the menus may do with it. */
export interface LibraryActions {
  chooseProfile(id: string): void;
  /** With no id it makes a new profile, and chooses it. */
  nameProfile(name: string, id?: string): Promise<void>;
  deleteProfile(id: string): Promise<void>;
  deleteSave(id: string): Promise<void>;
  backup(): Backup;
  /** Takes a save or a whole profile. A fault is an `InputError`, and changes nothing. */
  importFile(name: string, bytes: Uint8Array): Promise<'save' | 'profile'>;
}

/** More than one automatic save is kept, so that a glance at another mission loses nothing. */
const SAVES_KEPT = { auto: 3, quick: 1, named: Infinity };

/** An author's many tries of one mission share a slot, or they would crowd out every other run. */
function takesSlotOf(save: Save, older: Save): boolean {
  if (save.kind !== 'auto') {
    return older.name === save.name;
  }
  const draft = save.particulars?.draft;
  return draft ? older.particulars?.draft === draft : older.runId === save.runId;
}

/** The players of this browser, with their wins, bests and saves. Each is a record of its own, so two tabs never overwrite each other. */
export class Library implements LibraryActions {
  readonly #shelf = new Shelf();
  readonly #store: GameStore;
  readonly #remember: (profileId: string) => void;
  readonly opened: Promise<void>;

  constructor(store: GameStore, remember: (profileId: string) => void) {
    this.#store = store;
    this.#remember = remember;
    this.opened = this.refresh();
  }

  async refresh(): Promise<void> {
    await this.#shelf.reload();
    await this.#settle();
  }

  /** Sees to it that there is a profile, and publishes the one that is chosen. */
  async #settle(): Promise<void> {
    if (this.#shelf.read(PROFILE, 'profile/').readable.length === 0) {
      await this.#putProfile({ format: 'subhunt-profile', version: 1, id: createId(), name: null });
    }
    const profiles = this.#shelf.read(PROFILE, 'profile/');
    const profile = this.profile;
    const wins = this.#shelf.read(WIN, `win/${profile.id}/`);
    const bests = this.#shelf.read(BEST, `best/${profile.id}/`);
    const saves = this.#shelf.read(SAVE, `save/${profile.id}/`);
    publish(this.#store, {
      library: {
        profile,
        profiles: profiles.readable,
        wins: wins.readable,
        bests: bests.readable.sort((one, other) => other.wonAt.localeCompare(one.wonAt)),
        saves: saves.readable.sort((one, other) => other.savedAt.localeCompare(one.savedAt)),
        unreadableCount: [profiles, wins, bests, saves].reduce(
          (sum, each) => sum + each.unreadableCount,
          0,
        ),
        isUnstored: this.#shelf.hasFailed,
      },
    });
  }

  get profile(): Profile {
    const { readable } = this.#shelf.read(PROFILE, 'profile/');
    return (
      readable.find(({ id }) => id === this.#store.getState().settings.profileId) ?? readable[0]
    );
  }

  get saves(): readonly Save[] {
    return this.#store.getState().library?.saves ?? [];
  }

  get wins(): readonly Win[] {
    return this.#store.getState().library?.wins ?? [];
  }

  get bests(): readonly Best[] {
    return this.#store.getState().library?.bests ?? [];
  }

  #putProfile(profile: Profile): Promise<boolean> {
    return this.#shelf.put(`profile/${profile.id}`, profile);
  }

  chooseProfile(id: string): void {
    this.#remember(id);
    void this.#settle();
  }

  async nameProfile(name: string, id = createId()): Promise<void> {
    await this.#putProfile({ format: 'subhunt-profile', version: 1, id, name });
    this.chooseProfile(id);
  }

  async deleteProfile(id: string): Promise<void> {
    await this.#shelf.reload();
    const records = [`win/${id}/`, `best/${id}/`, `save/${id}/`, `profile/${id}`].flatMap(
      (prefix) => this.#shelf.under(prefix),
    );
    await Promise.all(records.map(([key]) => this.#shelf.delete(key)));
    await this.#settle();
  }

  /** Says whether it is new: a run counts once, however often it is loaded and won. */
  async addWin(win: Win): Promise<boolean> {
    await this.#shelf.reload();
    const key = `win/${win.profileId}/${win.runId}`;
    const isNew = !this.#shelf.has(key);
    if (isNew) {
      await this.#shelf.put(key, win);
    }
    await this.#settle();
    return isNew;
  }

  /** It replaces only a lower score, and never a record that cannot be read. */
  async #putBest(profileId: string, best: Best): Promise<void> {
    const key = `best/${profileId}/${contestOf(best)}`;
    const standing = this.#shelf.read(BEST, key).readable.at(0);
    if (standing ? standing.score < best.score : !this.#shelf.has(key)) {
      await this.#shelf.put(key, best);
    }
  }

  async offerBest(best: Best): Promise<void> {
    await this.#shelf.reload();
    await this.#putBest(this.profile.id, best);
    await this.#settle();
  }

  /** Says whether it reached the disk. An older save gives way only to one that did. */
  async addSave(save: Save): Promise<boolean> {
    const prefix = `save/${this.profile.id}/`;
    const alike = this.saves.filter(({ kind }) => kind === save.kind);
    const superseded = alike.filter((older) => takesSlotOf(save, older));
    const surplus = alike
      .filter((each) => !superseded.includes(each))
      .slice(SAVES_KEPT[save.kind] - 1);
    const isStored = await this.#shelf.put(prefix + save.id, save);
    for (const { id } of [...superseded, ...surplus]) {
      if (isStored) {
        await this.#shelf.delete(prefix + id);
      } else {
        this.#shelf.forgetUnstored(prefix + id);
      }
    }
    await this.#settle();
    return isStored;
  }

  async deleteSave(id: string): Promise<void> {
    await this.#shelf.delete(`save/${this.profile.id}/${id}`);
    await this.#settle();
  }

  backup(): Backup {
    return {
      format: 'subhunt-backup',
      version: 1,
      profile: this.profile,
      wins: [...this.wins],
      bests: [...this.bests],
      saves: [...this.saves],
    };
  }

  importFile(name: string, bytes: Uint8Array): Promise<'save' | 'profile'> {
    return inFile(name, async () => {
      const data = readJson(bytes);
      if (formatOf(data) === BACKUP.name) {
        await this.#restore(openAs(BACKUP, data));
        return 'profile';
      }
      const save = openAs(SAVE, data);
      if (!isMissionId(save.mission)) {
        throw new InputError('missionGone', { mission: save.mission });
      }
      await this.#shelf.put(`save/${this.profile.id}/${save.id}`, save);
      await this.#settle();
      return 'save';
    });
  }

  /** A backup keeps its profile's id, which is what keeps its saves the player's own. Only a lower best is replaced. */
  async #restore({ profile, wins, bests, saves }: Backup): Promise<void> {
    await this.#shelf.reload();
    const records: [string, unknown][] = [
      [`profile/${profile.id}`, profile],
      ...wins.map((win): [string, unknown] => [`win/${profile.id}/${win.runId}`, win]),
      ...saves.map((save): [string, unknown] => [`save/${profile.id}/${save.id}`, save]),
    ];
    await Promise.all(
      records
        .filter(([key]) => !this.#shelf.has(key))
        .map(([key, record]) => this.#shelf.put(key, record)),
    );
    await Promise.all(bests.map((best) => this.#putBest(profile.id, best)));
    this.chooseProfile(profile.id);
  }
}
