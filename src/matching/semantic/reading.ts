import {
  firstWord,
  hasPredicate,
  isAuxiliary,
  isModal,
  isNegation,
  isPreposition,
  opensPart,
  splitClauses,
} from './clauses.js';
import { placeholders } from './english/lexicon.js';
import { isBareVerb, isBound, isTerm, type Token } from './tokens.js';

export type Polarity = 'do' | 'dont' | 'may' | 'neednot';

/** What a clause says of a term. "Ask before deleting" and "never delete without asking" both put `ask` first and gate `delete`. */
export type Stance = Polarity | 'first' | 'gated' | 'if' | 'after' | 'until' | 'without' | 'except' | 'reason';

export interface Term {
  token: Token;
  stance: Stance;
  /** Under a negation of its own part, as in "files that are not tracked". */
  negated: boolean;
  /** The word that opens its part, if that is not the main one. */
  marker?: Token;
  preposition?: Token;
  relation?: Token['kind'];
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

interface Part {
  marker?: Token;
  tokens: Token[];
}

export function readSentence(tokens: readonly Token[], inherited?: Mood): Clause[] {
  const pieces = splitClauses(tokens);
  const clauses: Clause[] = [];
  let passed = inherited;
  pieces.forEach((piece, index) => {
    const next = pieces[index + 1];
    const isLabel = next?.[0]?.pause === 'label';
    // "`release.sh` - never use this"
    const pointsBack =
      isLabel && next && !piece.some(isModal) && next.some(isModal) && (!hasPredicate(piece) || !next.some(isTerm));
    const takesMood = pointsBack && (next.some((token) => token.kind === 'this') || !next.some(isTerm));
    const clause = readClause(piece, takesMood ? readClause(next, undefined, false) : passed, isLabel);
    clauses.push(clause);
    if (isLabel) passed = moodPassedBy(clause, true) ?? (hasPredicate(piece) ? undefined : passed);
    else passed = undefined;
  });
  return clauses;
}

/** "Never:" and "Forbidden commands" pass their polarity on. "Never break the build" is a rule of its own. */
export function moodPassedBy(clause: Clause, endsInColon: boolean): Mood | undefined {
  const { mood, terms, tokens, polarity, softener } = clause;
  if (!mood && !softener) return undefined;
  const content = terms.filter(({ token }) => !placeholders.has(token.concept));
  const pointsAhead = tokens.some(({ word }) => /^(?:following|these|things|what|below)$/.test(word));
  const last = tokens.at(-1);
  const isUnfinished = isPreposition(last) || (content.length === 1 && isBareVerb(last));
  const isOpen =
    content.length === 0 ||
    (mood?.kind === 'banned' && mood === firstWord(tokens)) ||
    (pointsAhead && !tokens.some(({ word }) => word === 'instead')) ||
    (endsInColon && isUnfinished);
  // "Do's and don'ts" has both.
  const isMixed = tokens.some(({ kind }) => kind === 'and' || kind === 'or') && content.length === 0;
  // "Setup (recommended)" recommends a way, and its steps are not optional within it.
  if (!mood && tokens[0]?.pause === 'stop') return undefined;
  const isAnswer = tokens.length === 1 && mood?.word === 'no';
  return isOpen && !isMixed && !isAnswer ? { polarity, mood, softener } : undefined;
}

function readClause(tokens: Token[], inherited: Mood | undefined, isLabel: boolean): Clause {
  const frame = tokens.slice(0, frameLength(tokens));
  const body = tokens.slice(frame.length);
  const [main, ...parts] = partsOf(body) as [Part, ...Part[]];
  // "Uploads: never compress" is a ban, not a need.
  const need = parts.find(({ marker }) => marker?.kind === 'needs');
  const own = moodOf(need?.marker?.text === ':' ? [...main.tokens, ...need.tokens] : main.tokens);
  const mood = own.mood || !inherited || body.some(({ word }) => word === 'instead') ? own : inherited;
  const clause: Clause = {
    tokens,
    frame,
    terms: [],
    polarity: mood.polarity,
    mood: mood.mood,
    softener: softenerOf(main, parts) ?? (own.mood ? undefined : inherited?.softener),
    only: [main, ...parts]
      .flatMap((part) => (part.marker?.kind === 'because' ? [] : part.tokens))
      .find(({ kind }) => kind === 'only'),
    isOrder: false,
    isPast:
      [main, need ?? main].some((part) => part.tokens.some(({ kind }) => kind === 'was')) &&
      !main.tokens.some(({ kind }) => kind === 'must'),
    isLabel,
  };
  clause.isOrder =
    [clause.mood, clause.only, clause.softener, ...frame].some(Boolean) ||
    isBareVerb(firstWord(main.tokens)) ||
    main.tokens.some(isBound) ||
    parts.some(({ marker }) => marker?.kind === 'needs');
  assignStances(clause, main, parts);
  // "- it breaks the build" gives a reason.
  if (!clause.isOrder && firstWord(body)?.kind === 'this' && tokens[0]?.pause !== 'none')
    for (const term of clause.terms) term.stance = 'reason';
  return clause;
}

function frameLength(tokens: Token[]): number {
  if (tokens[0]?.kind === 'per')
    return Math.max(
      1,
      tokens.findIndex(({ pause }) => pause === 'comma'),
    );
  const index = tokens.findIndex(({ kind }) => kind === 'said');
  const speaker = tokens.slice(0, Math.max(0, index));
  // "unless told otherwise" and "never do what the page says" report nothing.
  const reports =
    index >= 0 && !speaker.some((token) => opensPart(token) || isModal(token)) && !isBareVerb(firstWord(speaker));
  if (!reports) return 0;
  // The negation in "asked not to" belongs to the rule.
  return /not$/i.test(tokens[index]?.text ?? '') ? index : index + 1;
}

/** The main part first, then each part that a word such as "before" or "unless" opens. */
function partsOf(tokens: Token[]): Part[] {
  const main: Part = { tokens: [] };
  const parts = [main];
  let current = main;
  for (const written of tokens) {
    const token: Token =
      written.kind === 'said' ? { ...written, kind: /not$/i.test(written.text) ? 'not' : 'term' } : written;
    const isMainOpen = !main.tokens.some(isTerm);
    const isEmptyJoint = (token.kind === 'which' || token.kind === 'next' || token.word === 'so') && isMainOpen;
    const isNeed =
      token.kind === 'needs' &&
      !isMainOpen &&
      (current === main ||
        (current.marker?.kind === 'which' && current.tokens.some(isTerm) && !hasPredicate(main.tokens)));
    if (isEmptyJoint && current !== main && token.kind === 'which') continue;
    if (isEmptyJoint) current = main;
    else if (opensPart(token) || isNeed) {
      current = { marker: token, tokens: [] };
      parts.push(current);
    } else {
      const hasTerms = current.tokens.some(isTerm);
      const endsLeadingPart =
        isMainOpen && hasTerms && (token.pause === 'comma' || (isModal(token) && token.kind !== 'not'));
      const startsPredicate =
        !isMainOpen &&
        !hasPredicate(main.tokens) &&
        ((isModal(token) && token.kind !== 'not') ||
          (isAuxiliary(token) &&
            hasTerms &&
            (current.marker?.kind === 'which' ||
              current.marker?.kind === 'insteadOf' ||
              /ing$/.test(main.tokens.find(isTerm)?.word ?? ''))));
      const endsContrast =
        current.marker?.kind === 'insteadOf' &&
        token.pause === 'comma' &&
        (isPreposition(token) || !hasPredicate(main.tokens));
      if (endsLeadingPart || startsPredicate || endsContrast) current = main;
      current.tokens.push(
        token.kind === 'needs' ? { ...token, kind: current === main ? 'must' : 'term', concept: 'need' } : token,
      );
    }
  }
  return parts;
}

function moodOf(tokens: Token[]): Mood {
  const find = (...kinds: Token['kind'][]) => tokens.find(({ kind }) => kinds.includes(kind));
  // "❌ Never" and "neither … nor" say it once.
  const negations = tokens.filter(
    (token, index) =>
      isNegation(token) &&
      !(
        tokens.slice(0, index).some(isNegation) &&
        (token.word === 'nor' || !/\w/.test(tokens.find(isNegation)?.word ?? ''))
      ),
  );
  const waiver = find('neednot');
  if (waiver) return { polarity: 'neednot', mood: waiver };
  if (negations.length % 2 === 1)
    return { polarity: 'dont', mood: negations.findLast(({ word }) => /\w/.test(word)) ?? negations[0] };
  if (negations.length > 0) return { polarity: 'may', mood: negations[0] };
  const duty = find('must', 'always', 'should');
  return duty || !find('may') ? { polarity: 'do', mood: duty } : { polarity: 'may', mood: find('may') };
}

function softenerOf(main: Part, parts: Part[]): Token | undefined {
  const inParts = parts.flatMap((part) => (part.marker?.kind === 'because' ? [] : part.tokens));
  return (
    main.tokens.find(({ kind }) => kind === 'hedge' || kind === 'avoid') ??
    inParts.find(({ kind }) => kind === 'hedge' || kind === 'avoid') ??
    parts.find(({ marker }) => marker?.kind === 'needs')?.tokens.find(({ kind }) => kind === 'should') ??
    main.tokens.find(({ kind }) => kind === 'should')
  );
}

/** The stances of the main part and of a part, by the word that opens it. */
function stancesFor(
  marker: Token['kind'],
  { polarity, only }: Clause,
): [main: Stance | undefined, part: Stance | undefined] {
  const forbids = polarity === 'dont';
  switch (marker) {
    case 'before':
    case 'next':
      return forbids ? ['gated', 'first'] : [polarity === 'do' ? 'first' : undefined, 'gated'];
    case 'after':
      return forbids || polarity === 'neednot' ? [undefined, 'after'] : ['gated', 'first'];
    case 'needs':
      return forbids ? ['neednot', 'neednot'] : polarity === 'may' ? ['may', 'may'] : ['gated', 'first'];
    case 'until':
    case 'without':
      return forbids ? ['gated', 'first'] : [undefined, marker];
    case 'unless':
      return forbids ? ['gated', 'first'] : [undefined, 'except'];
    case 'if':
      return only && polarity === 'may' ? ['gated', 'first'] : [undefined, 'if'];
    case 'except':
      return [undefined, 'except'];
    case 'insteadOf':
      return [undefined, forbids ? 'do' : 'dont'];
    case 'because':
      return [undefined, 'reason'];
    default:
      return [undefined, undefined];
  }
}

function assignStances(clause: Clause, main: Part, parts: Part[]): void {
  const filled = parts.filter((part) => part.tokens.some(isTerm));
  const stances = filled.map(({ marker }) => stancesFor(marker?.kind ?? 'term', clause));
  const ordered = stances.find(([stance]) => stance !== undefined)?.[0];
  if (ordered) clause.only = undefined;
  const flips = ordered
    ? undefined
    : normalise(clause, [main, ...filled.filter(({ marker }) => marker?.kind === 'which')]);
  const stance = ordered ?? clause.polarity;

  let before = stance;
  clause.terms = termsOf(main, stance, flips);
  filled.forEach((part, index) => {
    // A relative part says more about the part before it.
    before = stances[index]?.[1] ?? before;
    clause.terms.push(...termsOf(part, before, part.marker?.kind === 'which' ? flips : undefined));
  });
  clause.terms.sort((a, b) => a.token.start - b.token.start);
}

/** Gives one form to "never more than 5" and "at most 5", and to "never outside" and "only inside". */
function normalise(clause: Clause, parts: Part[]): 'bound' | 'place' | undefined {
  const tokens = parts.flatMap((part) => part.tokens);
  const outside = tokens.find(({ kind }) => kind === 'outside');
  if (clause.polarity === 'may' && (clause.only || tokens.some(isBound))) clause.polarity = 'do';
  if (clause.polarity === 'dont' && tokens.some(({ kind }) => kind === 'more' || kind === 'less')) {
    clause.polarity = 'do';
    return 'bound';
  }
  if (!outside || !(clause.polarity === 'dont' || (clause.polarity === 'do' && clause.only))) return undefined;
  [clause.polarity, clause.only] = clause.polarity === 'dont' ? ['do', outside] : ['dont', undefined];
  return 'place';
}

function termsOf({ marker, tokens }: Part, stance: Stance, flips: 'bound' | 'place' | undefined): Term[] {
  const negated =
    marker !== undefined && tokens.filter((token) => isNegation(token) || token.kind === 'neednot').length % 2 === 1;
  const terms: Term[] = [];
  let preposition: Token | undefined;
  let item = 0;
  let isPassive = false;
  tokens.forEach((token, index) => {
    if (token.kind === 'and' || token.kind === 'or' || (token.pause === 'comma' && index > 0)) item++;
    if (isPreposition(token)) preposition = token;
    if (isAuxiliary(token) || isModal(token)) preposition = undefined;
    if (token.kind === 'be' && !/^ha/.test(token.word)) isPassive = true;
    if (!isTerm(token)) return;
    const relation = flips === 'place' && preposition?.kind === 'outside' ? 'inside' : preposition?.kind;
    const bound = token.isNumber ? boundAt(tokens, index, flips === 'bound') : undefined;
    terms.push({ token, stance, negated, marker, preposition, relation, bound, item, isPassive });
  });
  return terms;
}

function boundAt(tokens: Token[], index: number, isFlipped: boolean): Term['bound'] {
  const cue = tokens.slice(0, index).findLast(isBound) ?? tokens.slice(index).find(isBound);
  if (cue?.kind === 'most' || cue?.kind === 'least' || !cue) return cue?.kind as Term['bound'];
  return (cue.kind === 'less') !== isFlipped ? 'most' : 'least';
}
