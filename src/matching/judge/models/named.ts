// An entailment model of the user's choice, which was not trained on rules.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { quote, shorten } from '../../../text/phrases.js';
import { UserError } from '../../../text/user-error.js';
import { restatementIn } from '../nli-limits.js';
import { MAX_TOKENS, type Model, type Outside } from './model.js';
import { findTransformers, importPackage, modelCache } from './transformers.js';

/** How sure the model must be that the passage implies the rule, and the rule the passage. */
const MIN_ENTAILMENT = { forward: 0.8, backward: 0.2 };
/** A judge gets few and short questions, so it need not take every core from the other jobs. */
const ONE_THREAD = { intraOpNumThreads: 1, interOpNumThreads: 1 };

interface Classifier {
  tokenizer(text: string, options: { text_pair: string }): { input_ids: { size: number } };
  model: {
    (inputs: object): Promise<{ logits: { data: Float32Array } }>;
    config: { id2label?: Record<string, string> };
  };
}

interface Transformers {
  pipeline(task: 'text-classification', model: string, options: object): Promise<Classifier>;
}

const isFolder = (name: string): boolean => /^(?:\.|\/|[A-Za-z]:[\\/])/.test(name);

/** A model's name on the hub or, for a path, its folder. */
export const sourceOfModel = (name: string, folder: string): string =>
  isFolder(name) ? resolve(folder, name) : name;

/** Finds the package and the model's folder, and loads neither yet. */
export function findNamed(name: string, folder: string, outside: Outside): () => Promise<Model> {
  const entry = findTransformers(folder);
  const source = sourceOfModel(name, folder);
  if (isFolder(name) && !existsSync(source)) {
    throw new UserError(`The model folder ${quote(name)} does not exist.`);
  }
  return async () => {
    const { pipeline } = await importPackage<Transformers>(entry);
    const isThere = isFolder(name) || existsSync(join(modelCache(), name, 'onnx'));
    const onShare = isThere ? undefined : outside.onDownload?.(name);
    const classifier = await pipeline('text-classification', source, {
      dtype: 'fp32',
      cache_dir: modelCache(),
      local_files_only: isFolder(name),
      session_options: ONE_THREAD,
      progress_callback({ file, progress }: { file?: string; progress?: number }) {
        if (progress !== undefined && file?.includes('.onnx')) onShare?.(progress / 100);
      },
    }).catch(({ message }: Error) => {
      const claim = `The model ${quote(name)} cannot be loaded (${shorten(message, 300)}).`;
      throw new UserError(`${claim} It needs ONNX weights, and the network on first use.`);
    });
    return inBothDirections(classifier, name);
  };
}

function inBothDirections({ tokenizer, model }: Classifier, name: string): Model {
  const labels = Object.entries(model.config.id2label ?? {});
  const [index] = labels.find(([, label]) => label.toLowerCase() === 'entailment') ?? [];
  if (index === undefined) {
    const remedy = 'Name a model that was trained for natural language inference.';
    throw new UserError(`The model ${quote(name)} has no label \`entailment\`. ${remedy}`);
  }
  async function entailment(premise: string, claim: string): Promise<number> {
    const inputs = tokenizer(premise, { text_pair: claim });
    if (inputs.input_ids.size > MAX_TOKENS) return 0;
    const odds = Array.from((await model(inputs)).logits.data, Math.exp);
    return (odds[Number(index)] ?? 0) / odds.reduce((total, one) => total + one);
  }
  // To a model, "Never push on Fridays" implies "Never push". The reverse shows the addition.
  return async ({ rule, text }) =>
    (await entailment(text, rule)) > MIN_ENTAILMENT.forward &&
    (await entailment(rule, restatementIn(text, rule))) > MIN_ENTAILMENT.backward;
}
