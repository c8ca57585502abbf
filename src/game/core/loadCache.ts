/**
 * Loads each thing once. It holds on to the latest, and to the others only while something else
 * does, so that a long evening's missions do not pile up. A failure is not kept: Retry has to load again.
 */
export class LoadCache<Key, Value extends object> {
  readonly #loaded = new Map<Key, WeakRef<Value>>();
  readonly #loading = new Map<Key, Promise<Value>>();
  #latest: { key: Key; value: Value } | null = null;

  async get(key: Key, load: () => Promise<Value>): Promise<Value> {
    const known = this.#latest?.key === key ? this.#latest.value : this.#loaded.get(key)?.deref();
    const value = known ?? (await this.#load(key, load));
    this.#latest = { key, value };
    this.#loaded.set(key, new WeakRef(value));
    return value;
  }

  #load(key: Key, load: () => Promise<Value>): Promise<Value> {
    const loading = this.#loading.get(key) ?? load().finally(() => this.#loading.delete(key));
    this.#loading.set(key, loading);
    return loading;
  }
}
