import { resolve } from 'node:path';
import { quote } from '../../text/phrases.js';
import { Recent } from '../../text/recent.js';
import { UserError } from '../../text/user-error.js';
import { type Loader, modelLoader, sourceOfModel } from './model.js';

const REMEMBERED_PAIRS = 10_000;
/** What BERT-like models can read. */
const MAX_TOKENS = 512;
/** A judge gets few and short questions, so it need not take every core from the other jobs. */
const ONE_THREAD = { session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 } };

/** How sure a model is that the claim follows from the premise, from 0 to 1. */
export type Entails = (premise: string, claim: string) => Promise<number>;

interface Classifier {
  tokenizer(text: string, options: { text_pair: string }): { input_ids: { size: number } };
  model: {
    (inputs: object): Promise<{ logits: { data: Float32Array } }>;
    config: { id2label?: Record<string, string> };
  };
}

/** The entailment models that judges may use. Each is loaded once, at its first question. */
export class Entailments {
  readonly #models = new Map<string, Entails>();

  constructor(
    private readonly root: string,
    private readonly onProgress?: (line: string) => void,
  ) {}

  /** Fails at once if the package or the folder is missing, though no rule may be unsure yet. */
  admit(model: string, from: string): Entails {
    const known = this.admitted(model, from);
    if (known) return known;
    const load = modelLoader('The `nli` judge', model, resolve(this.root, from), this.onProgress);
    const entails = entailsBy(load, model);
    this.#models.set(sourceOfModel(model, resolve(this.root, from)), entails);
    return entails;
  }

  /** `from` is the folder, under the root, that a model's path and the package are relative to. */
  admitted(model: string, from: string): Entails | undefined {
    return this.#models.get(sourceOfModel(model, resolve(this.root, from)));
  }
}

function entailsBy(load: Loader, name: string): Entails {
  const answers = new Recent<string, number>(REMEMBERED_PAIRS);
  let loading: Promise<Classifier> | undefined;
  return async (premise, claim) => {
    const key = JSON.stringify([premise, claim]);
    const known = answers.get(key);
    if (known !== undefined) return known;
    loading ??= load<Classifier>('text-classification', ONE_THREAD).catch((error) => {
      // The user may repair the model, and try again.
      loading = undefined;
      throw error;
    });
    return answers.set(key, await classify(await loading, name, [premise, claim]));
  };
}

async function classify(
  { tokenizer, model }: Classifier,
  name: string,
  [premise, claim]: [string, string],
): Promise<number> {
  const labels = Object.entries(model.config.id2label ?? {});
  const [index] = labels.find(([, label]) => label.toLowerCase() === 'entailment') ?? [];
  if (index === undefined) {
    const remedy = 'Name a model that was trained for natural language inference.';
    throw new UserError(`The model ${quote(name)} has no label \`entailment\`. ${remedy}`);
  }
  const inputs = tokenizer(premise, { text_pair: claim });
  // Cutting the text to fit could cut off an exception.
  if (inputs.input_ids.size > MAX_TOKENS) return 0;
  const odds = Array.from((await model(inputs)).logits.data, Math.exp);
  return (odds[Number(index)] ?? 0) / odds.reduce((total, one) => total + one);
}
