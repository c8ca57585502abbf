import { type IDBPDatabase, openDB } from 'idb';
import { type Format, openAs } from '../core/envelope';
import { isKiosk } from '../storage/kiosk';

const STORE = 'records';

/**
 * IndexedDB, with a copy in memory. Where the browser blocks storage or has no room, the copy
 * alone carries on, so that the game plays and everything can still be exported. A kiosk has
 * only the copy.
 */
export class Shelf {
  readonly #database: string;
  #records = new Map<string, unknown>();
  /** What could not be written. */
  readonly #unstored = new Map<string, unknown>();
  #opening: Promise<IDBPDatabase> | null = null;
  hasFailed = false;

  /** Each database is read whole, so what is large and seldom wanted has one of its own. */
  constructor(database = 'subhunt') {
    this.#database = database;
  }

  async #use(work: (database: IDBPDatabase) => Promise<unknown>): Promise<boolean> {
    if (isKiosk()) {
      return true;
    }
    try {
      this.#opening ??= openDB(this.#database, 1, {
        upgrade: (database) => database.createObjectStore(STORE),
      });
      await work(await this.#opening);
      return true;
    } catch {
      this.hasFailed = true;
      return false;
    }
  }

  /** Takes in what other tabs have stored. */
  async reload(): Promise<void> {
    await this.#use(async (database) => {
      const { store } = database.transaction(STORE);
      const [keys, records] = await Promise.all([
        store.getAllKeys(),
        store.getAll() as Promise<unknown[]>,
      ]);
      this.#records = new Map([
        ...keys.map((key, index) => [key as string, records[index]] as const),
        ...this.#unstored,
      ]);
    });
  }

  under(prefix: string): [string, unknown][] {
    return [...this.#records].filter(([key]) => key.startsWith(prefix));
  }

  /** What cannot be read stays where it is, and is counted. */
  read<T>(format: Format<T>, prefix = ''): { readable: T[]; unreadableCount: number } {
    const records = this.under(prefix);
    const readable = records.flatMap(([, record]) => {
      try {
        return [openAs(format, record)];
      } catch {
        return [];
      }
    });
    return { readable, unreadableCount: records.length - readable.length };
  }

  has(key: string): boolean {
    return this.#records.has(key);
  }

  isStored(key: string): boolean {
    return !this.#unstored.has(key);
  }

  /** Says whether it reached the disk. */
  async put(key: string, record: unknown): Promise<boolean> {
    this.#unstored.set(key, record);
    this.#records.set(key, record);
    const isStored = await this.#use((database) => database.put(STORE, record, key));
    if (isStored) {
      this.#unstored.delete(key);
    }
    return isStored;
  }

  /** Drops a record that never reached the disk, and leaves any other alone. */
  forgetUnstored(key: string): void {
    if (this.#unstored.delete(key)) {
      this.#records.delete(key);
    }
  }

  async delete(key: string): Promise<void> {
    this.#unstored.delete(key);
    await this.#use((database) => database.delete(STORE, key));
    this.#records.delete(key);
  }
}
