import { posix } from 'node:path';
import type { Invariant, Rule } from '../../config/invariant.js';
import { quote } from '../../text/phrases.js';
import { type Task, waitFor } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { areContrasted } from '../lexicon/lexicon.js';
import type { Matcher } from '../matcher.js';
import type { Token } from '../parse/token.js';
import { type Measure, searchByMeaning } from '../semantic.js';
import type { Embeddings } from './embeddings.js';

const DEFAULT_MODEL = 'Xenova/all-MiniLM-L6-v2';
const DEFAULT_THRESHOLD = 0.3;
/**
 * How alike the differing words must be. Nouns need far more than verbs, because a model rates
 * "front" and "back" or "patient" and "doctor" as high as it rates synonyms.
 */
const WORD_SIMILARITY = { verbs: 0.55, others: 0.85 };
const REVERSING_PREFIX = /^(?:un|non|dis|de|in|im|en|ex|re|pre|post|sub|out)/;

const phrase = (tokens: Token[]): string => tokens.map(({ word }) => word).join(' ');

/** A model finds opposites and neighbours in a series as alike as synonyms. */
function cannotStandFor(a: Token, b: Token): boolean {
  const cores = (token: Token) => [token.concept, token.concept.replace(REVERSING_PREFIX, '')];
  return (
    areContrasted(a.concept, b.concept) ||
    cores(a).some((core) => core.length > 2 && cores(b).includes(core))
  );
}

const isName = (token: Token): boolean =>
  token.isValue || (token.pause === 'none' && /^.+\p{Lu}/u.test(token.text));

/** The folder that a rule's model and the package are looked for from. */
export const folderOf = ({ at }: Rule & Partial<Invariant>): string =>
  posix.dirname(at?.file ?? '.');

function* measureFor(rule: Rule & Partial<Invariant>, embeddings?: Embeddings): Task<Measure> {
  const needs = 'which needs runTestsAsync or scorePreservationAsync';
  const refusal = () =>
    new UserError(`${quote(rule.id)} has \`match: embedding\`, ${needs}.`, rule.at);
  if (!embeddings) throw refusal();

  const model = rule.model ?? DEFAULT_MODEL;
  const cosine = yield* waitFor(() => embeddings.load(model, folderOf(rule)), refusal);
  const similarityOf = (a: string, b: string) => waitFor(() => cosine(a, b), refusal);
  return {
    similarity: (passage) => similarityOf(rule.instruction, passage),
    *bridge(gone, added, areVerbs) {
      if ([...gone, ...added].some(isName)) return false;
      if (gone.some((a) => added.some((b) => cannotStandFor(a, b)))) return false;
      const similarity = yield* similarityOf(phrase(gone), phrase(added));
      return similarity >= WORD_SIMILARITY[areVerbs ? 'verbs' : 'others'];
    },
  };
}

export const embedding: Matcher = {
  thresholdOf: (rule) => rule.threshold ?? DEFAULT_THRESHOLD,
  index: (sources, embeddings) =>
    searchByMeaning(sources, embedding, (rule) => measureFor(rule, embeddings)),
};
