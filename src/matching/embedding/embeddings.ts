import { resolve } from 'node:path';
import { type Embed, isLocalModel, loadModel } from './model.js';

interface Store {
  model: string;
  folder: string;
  embed?: Embed;
  vectors: Map<string, Float32Array | undefined>;
}

/**
 * Lets the synchronous matcher use an asynchronous model. A text without a vector is noted and counts as unlike
 * anything; `settle` then embeds what was noted and runs the work again, until nothing is missing.
 */
export class Embeddings {
  readonly #stores = new Map<string, Store>();

  constructor(
    private readonly root: string,
    private readonly onProgress?: (line: string) => void,
  ) {}

  /** `from` is the folder, under the root, that a model's path and the package are relative to. */
  using(model: string, from: string): (a: string, b: string) => number {
    const folder = resolve(this.root, from);
    const key = isLocalModel(model) ? resolve(folder, model) : model;
    const store: Store = this.#stores.get(key) ?? { model, folder, vectors: new Map() };
    this.#stores.set(key, store);
    return (a, b) => {
      const [first, second] = [a, b].map((text) => {
        if (!store.vectors.has(text)) store.vectors.set(text, undefined);
        return store.vectors.get(text);
      });
      return first && second
        ? Math.min(
            1,
            Math.max(
              0,
              first.reduce((total, value, index) => total + value * (second[index] ?? 0), 0),
            ),
          )
        : 0;
    };
  }

  async settle<Result>(work: () => Result): Promise<Result> {
    for (;;) {
      const result = work();
      let isSettled = true;
      for (const [key, store] of this.#stores) {
        store.embed ??= await loadModel(store.model, store.folder, this.onProgress).catch(
          (error) => {
            // A model that failed must not fail later calls that use another.
            this.#stores.delete(key);
            throw error;
          },
        );
        for (const [text, vector] of store.vectors) {
          if (vector) continue;
          store.vectors.set(text, await store.embed(text));
          isSettled = false;
        }
      }
      if (isSettled) return result;
    }
  }
}
