import type { Clause, Mood, Part } from './clause.js';
import { frameLength } from './frame.js';
import { moodOf, moodPassedBy, softenerOf } from './mood.js';
import { partsOf } from './parts.js';
import { continuesReport, firstWord, hasPredicate, isModal, splitClauses } from './splitting.js';
import { assignStances } from './stances.js';
import { isBareVerb, isBound, isTerm, type Token } from './token.js';

export function readSentence(tokens: readonly Token[], inherited?: Mood): Clause[] {
  const pieces = splitClauses(tokens);
  const clauses: Clause[] = [];
  let passed = inherited;
  pieces.forEach((piece, index) => {
    const next = pieces[index + 1];
    const isLabel = next?.[0]?.pause === 'label';
    // "`release.sh` - never use this"
    const pointsBack =
      isLabel &&
      next &&
      !piece.some(isModal) &&
      next.some(isModal) &&
      (!hasPredicate(piece) || !next.some(isTerm));
    const takesMood =
      pointsBack && (next.some((token) => token.kind === 'this') || !next.some(isTerm));
    const clause = readClause(
      piece,
      takesMood ? readClause(next, undefined, false) : passed,
      isLabel,
    );
    if (clauses.at(-1)?.isReported && continuesReport(piece)) {
      Object.assign(clause, { isReported: true, isOrder: true });
    }
    clauses.push(clause);
    if (isLabel) passed = moodPassedBy(clause, true) ?? (hasPredicate(piece) ? undefined : passed);
    else passed = undefined;
  });
  return clauses;
}

function readClause(tokens: Token[], inherited: Mood | undefined, isLabel: boolean): Clause {
  const frame = tokens.slice(0, frameLength(tokens));
  const body = tokens.slice(frame.length);
  const [main, ...parts] = partsOf(body) as [Part, ...Part[]];
  const need = parts.find(({ marker }) => marker?.kind === 'needs');
  const own = moodOf(main.tokens);
  const mood =
    own.mood || !inherited || body.some(({ word }) => word === 'instead') ? own : inherited;
  const clause: Clause = {
    tokens,
    frame,
    isReported: frame.length > 0,
    terms: [],
    polarity: mood.polarity,
    mood: mood.mood,
    softener: softenerOf(main, parts) ?? (own.mood ? undefined : inherited?.softener),
    only: [main, ...parts]
      .flatMap((part) => (part.marker?.kind === 'because' ? [] : part.tokens))
      .find(({ kind }) => kind === 'only'),
    isOrder: false,
    isPast:
      [main, need ?? main].some((part) =>
        part.tokens.some(
          ({ kind, word }) =>
            kind === 'was' || (word === 'been' && (!mood.mood || mood.mood.kind === 'not')),
        ),
      ) && !main.tokens.some(({ kind }) => kind === 'must'),
    isLabel,
  };
  clause.isOrder =
    [clause.mood, clause.only, clause.softener, ...frame].some(Boolean) ||
    isBareVerb(firstWord(main.tokens)) ||
    main.tokens.some(isBound) ||
    parts.some(({ marker }) => marker?.kind === 'needs');
  assignStances(clause, main, parts);
  // "- it breaks the build" gives a reason.
  if (!clause.isOrder && firstWord(body)?.kind === 'this' && tokens[0]?.pause !== 'none') {
    for (const term of clause.terms) term.stance = 'reason';
  }
  return clause;
}
