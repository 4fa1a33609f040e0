import { resolve } from 'node:path';
import { BUILT_IN } from '../../../config/judge.js';
import { findBuiltIn } from './built-in.js';
import type { Model, Outside } from './model.js';
import { findNamed, sourceOfModel } from './named.js';

/** The models that `nli` judges may use. Each is loaded once, at its first question. */
export class Models {
  readonly #models = new Map<string, Model>();

  constructor(
    private readonly root: string,
    private readonly outside: Outside,
  ) {}

  /** `from` is the folder, under the root, that a model's path and the package are relative to. */
  admit(name: string, from: string): Model {
    const known = this.admitted(name, from);
    if (known) return known;
    let loading: Promise<Model> | undefined;
    const model: Model = async (question) => {
      loading ??= this.find(name, from)().catch((error) => {
        // The user may repair the model, and try again.
        loading = undefined;
        throw error;
      });
      return (await loading)(question);
    };
    this.#models.set(sourceOfModel(name, resolve(this.root, from)), model);
    return model;
  }

  admitted(name: string, from: string): Model | undefined {
    return this.#models.get(sourceOfModel(name, resolve(this.root, from)));
  }

  /** Fails if the package or the model's folder is missing. */
  find(name: string, from: string): () => Promise<Model> {
    const folder = resolve(this.root, from);
    return name === BUILT_IN
      ? findBuiltIn(folder, this.outside)
      : findNamed(name, folder, this.outside);
  }
}
