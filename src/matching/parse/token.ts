import type { Range } from '../../text/source.js';
import type { Cue } from '../lexicon/cues.js';
import { verbs } from '../lexicon/lexicon.js';
import { CONCEPTS, WORDS } from '../lexicon/word-classes.js';

/**
 * The punctuation before a token. After a `label` (a colon, a dash or an opening quote) comes what
 * it announces.
 */
export type Pause = 'none' | 'comma' | 'label' | 'stop';

export type TokenKind = Cue | 'term';

/**
 * A word or a set phrase: a cue that shapes the rule, or a `term` that is part of what it is about.
 */
export interface Token extends Range {
  kind: TokenKind;
  /** For a term, the same for all its forms and synonyms. */
  concept: string;
  /** Of the words as written. */
  stem: string;
  /** The first word, in lower case. */
  word: string;
  /** As written. */
  text: string;
  /** A number, path, flag or other thing that has no synonym. */
  isValue: boolean;
  isNumber: boolean;
  /** It follows "the" or the like, so it is no verb. */
  isNoun: boolean;
  /** It follows "your" or the like. */
  isOwned: boolean;
  pause: Pause;
}

const BOUNDS = new Set<TokenKind>(['most', 'least', 'more', 'less']);

export const isTerm = (token: Token): boolean => token.kind === 'term';
export const isBound = (token: Token): boolean => BOUNDS.has(token.kind);
export const hasKind = (tokens: Token[], ...kinds: TokenKind[]): boolean =>
  tokens.some(({ kind }) => kinds.includes(kind));

/** A verb in the form that an order has. */
export const isBareVerb = (token: Token | undefined): boolean =>
  token?.kind === 'term' &&
  !token.isNoun &&
  verbs.has(token.concept) &&
  !/(?:[^e]ed|ing|[^s]s|ion|ment|al)$/.test(token.word) &&
  !/-\w+ing$/.test(token.text);

export const isArrow = (text: string | undefined): boolean =>
  text === '->' || text === '=>' || text === '→';

export const isSpeaker = ({ word, concept }: Token): boolean =>
  word === 'user' || CONCEPTS.speakers.has(concept);

export const isDuration = ({ concept }: Token): boolean => CONCEPTS.durations.has(concept);

/** A time of day, a weekday or a month. */
export const isMoment = ({ word }: Token): boolean =>
  /^\d\d:\d\d$/.test(word) || WORDS.moments.has(word);
