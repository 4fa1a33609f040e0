import { resolve } from 'node:path';
import { Recent } from '../../text/recent.js';
import { modelLoader, sourceOfModel } from './model.js';

const REMEMBERED_TEXTS = 10_000;

type Extractor = (text: string, options: object) => Promise<{ data: Float32Array }>;

/** How alike a model finds two texts, from 0 to 1. */
export type Cosine = (a: string, b: string) => Promise<number>;

/** The models that rules have asked for. Each is loaded once, and remembers its latest vectors. */
export class Embeddings {
  readonly #models = new Map<string, Promise<Cosine>>();

  constructor(
    private readonly root: string,
    private readonly onProgress?: (line: string) => void,
  ) {}

  /** `from` is the folder, under the root, that a model's path and the package are relative to. */
  load(model: string, from: string): Promise<Cosine> {
    const folder = resolve(this.root, from);
    const key = sourceOfModel(model, folder);
    const known = this.#models.get(key);
    if (known) return known;

    const loading = this.#cosineBy(model, folder);
    this.#models.set(key, loading);
    // The user may install what was missing, and try again.
    loading.catch(() => this.#models.delete(key));
    return loading;
  }

  async #cosineBy(model: string, folder: string): Promise<Cosine> {
    const load = modelLoader('`match: embedding`', model, folder, this.onProgress);
    const extract = await load<Extractor>('feature-extraction');
    // One text at a time: padding in a batch would make a score depend on the other texts.
    const embed = async (text: string) =>
      (await extract(text, { pooling: 'mean', normalize: true })).data;
    const vectors = new Recent<string, Float32Array>(REMEMBERED_TEXTS);
    const vectorOf = async (text: string) =>
      vectors.get(text) ?? vectors.set(text, await embed(text));
    return async (a, b) => {
      const first = await vectorOf(a);
      const second = await vectorOf(b);
      const dot = first.reduce((total, value, index) => total + value * (second[index] ?? 0), 0);
      return Math.min(1, Math.max(0, dot));
    };
  }
}
