// models/judge.onnx holds our adapter and the network's shape, and points into the base's weights.
// The runtime adds the two as it loads them. scripts/judge makes that file.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { findPackage, ownFile } from '../../../repository/packages.js';
import { openBase, TOKENIZER, WEIGHTS } from './base-model.js';
import { MAX_TOKENS, type Model, type Outside } from './model.js';
import { findTransformers, importPackage, unusablePackage } from './transformers.js';

/** The log-odds of "kept" that confirm a rule. It belongs to this adapter: see .github/MATCHER.md. */
const MIN_ODDS = 2;
/** More threads gain little on questions this short, and take cores from the other jobs. */
const THREADS = 2;

interface Transformers {
  PreTrainedTokenizer: new (
    definition: object,
    config: object,
  ) => { encode(text: string, options: { text_pair: string }): number[] };
}

interface Runtime {
  Tensor: new (type: 'int64', data: BigInt64Array, shape: number[]) => object;
  InferenceSession: {
    create(
      graph: Uint8Array,
      options: object,
    ): Promise<{ run(inputs: { ids: object }): Promise<{ odds: { data: [number] } }> }>;
  };
}

/** Finds the package, and neither loads nor downloads anything yet. */
export function findBuiltIn(folder: string, outside: Outside): () => Promise<Model> {
  const entry = findTransformers(folder);
  return async () => {
    const oddsOf = await loadScorer(entry, outside);
    return async ({ rule, text }) => (await oddsOf(text, rule)) > MIN_ODDS;
  };
}

export async function loadScorer(entry: string, outside: Outside) {
  const { PreTrainedTokenizer } = await importPackage<Transformers>(entry);
  const runtime = findPackage(dirname(entry), 'onnxruntime-node');
  if (!runtime) throw unusablePackage(new Error('onnxruntime-node is missing'));
  const { InferenceSession, Tensor } = await importPackage<Runtime>(runtime);

  const read = await openBase(outside);
  const [definition, weights] = [await read(TOKENIZER), await read(WEIGHTS)];
  const tokenizer = new PreTrainedTokenizer(JSON.parse(definition.toString()), {});
  const session = await InferenceSession.create(readFileSync(ownFile('models/judge.onnx')), {
    externalData: [{ path: WEIGHTS, data: weights }],
    intraOpNumThreads: THREADS,
  }).catch((error) => {
    throw unusablePackage(error);
  });

  return async (text: string, rule: string): Promise<number> => {
    const tokens = tokenizer.encode(text, { text_pair: rule });
    if (tokens.length > MAX_TOKENS) return Number.NEGATIVE_INFINITY;
    const ids = new Tensor('int64', BigInt64Array.from(tokens, BigInt), [1, tokens.length]);
    return (await session.run({ ids })).odds.data[0];
  };
}
