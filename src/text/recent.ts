/**
 * A cache that forgets what has not been used lately. It holds the last `capacity` keys, and never
 * more than twice as many.
 */
export class Recent<Key, Value> {
  // Dropping a whole generation at once is cheaper than keeping the keys in order of use.
  #young = new Map<Key, Value>();
  #old?: Map<Key, Value>;

  constructor(private readonly capacity: number) {}

  get(key: Key): Value | undefined {
    const value = this.#young.get(key);
    if (value !== undefined) return value;
    const old = this.#old?.get(key);
    return old === undefined ? undefined : this.set(key, old);
  }

  set(key: Key, value: Value): Value {
    if (this.#young.size >= this.capacity) {
      this.#old = this.#young;
      this.#young = new Map();
    }
    this.#young.set(key, value);
    return value;
  }
}
