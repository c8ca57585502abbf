/** A `localStorage` over `items`, which refuses to write while `isFull` is set. */
export function fakeStorage(items: Map<string, string>) {
  return {
    isFull: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      if (this.isFull) {
        throw new Error('quota');
      }
      items.set(key, text);
    },
  };
}
