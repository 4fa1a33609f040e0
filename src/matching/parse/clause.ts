import type { Token, TokenKind } from './token.js';

export type Polarity = 'do' | 'dont' | 'may' | 'neednot';

/**
 * What a clause says of a term. "Ask before deleting" and "never delete without asking" both put
 * `ask` first and gate `delete`.
 */
export type Stance =
  Polarity | 'first' | 'gated' | 'if' | 'after' | 'until' | 'without' | 'except' | 'reason';

export interface Term {
  token: Token;
  stance: Stance;
  /** Under a negation of its own part, as in "files that are not tracked". */
  negated: boolean;
  /** The word that opens its part, if that is not the main one. */
  marker?: Token;
  preposition?: Token;
  relation?: TokenKind;
  /** It is the first term after its preposition. */
  opensPhrase: boolean;
  /** For a number. */
  bound?: 'most' | 'least';
  /** Which of the things joined by "and" or "or" it belongs to. */
  item: number;
  /** It follows "be" or "get", so a past form is passive. */
  isPassive: boolean;
}

export interface Clause {
  tokens: Token[];
  /** "The user told me", and whatever precedes it. */
  frame: Token[];
  /** It has a frame, or goes on with what an earlier clause reports. */
  isReported: boolean;
  terms: Term[];
  polarity: Polarity;
  /** The word that sets the polarity. */
  mood?: Token;
  /** The weakest word of force, if it is weaker than an order. */
  softener?: Token;
  only?: Token;
  /** It orders, limits or permits, where other clauses describe. */
  isOrder: boolean;
  isPast: boolean;
  /** It announces the next clause. */
  isLabel: boolean;
  /** It was put together from a label, items or cells. */
  isJoined?: boolean;
}

/** A polarity that a heading, lead-in or label passes on. */
export interface Mood {
  polarity: Polarity;
  mood?: Token;
  softener?: Token;
}

export interface Part {
  marker?: Token;
  tokens: Token[];
}
