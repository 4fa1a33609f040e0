import type { Part } from './clause.js';
import { hasPredicate, isAuxiliary, isModal, opensPart } from './splitting.js';
import { isTerm, type Token } from './token.js';

/** The main part first, then each part that a word such as "before" or "unless" opens. */
export function partsOf(tokens: Token[]): Part[] {
  const main: Part = { tokens: [] };
  const parts = [main];
  let current = main;
  for (const written of tokens) {
    const token: Token =
      written.kind === 'said'
        ? { ...written, kind: /not$/i.test(written.text) ? 'not' : 'term' }
        : written;
    const isMainOpen = !main.tokens.some(isTerm);
    const isEmptyConnective =
      (token.kind === 'which' || token.kind === 'next' || token.word === 'so') && isMainOpen;
    const isNeed =
      token.kind === 'needs' &&
      !isMainOpen &&
      (current === main ||
        (current.marker?.kind === 'which' &&
          current.tokens.some(isTerm) &&
          !hasPredicate(main.tokens)));
    if (isEmptyConnective && current !== main && token.kind === 'which') continue;
    if (isEmptyConnective) {
      current = main;
    } else if (opensPart(token) || isNeed) {
      current = { marker: token, tokens: [] };
      parts.push(current);
    } else {
      const hasTerms = current.tokens.some(isTerm);
      const endsLeadingPart =
        isMainOpen &&
        hasTerms &&
        (token.pause === 'comma' || (isModal(token) && token.kind !== 'not'));
      const startsPredicate =
        !isMainOpen &&
        !hasPredicate(main.tokens) &&
        ((isModal(token) && token.kind !== 'not') ||
          (isAuxiliary(token) &&
            hasTerms &&
            (current.marker?.kind === 'which' ||
              current.marker?.kind === 'insteadOf' ||
              /ing$/.test(main.tokens.find(isTerm)?.word ?? ''))));
      if (endsLeadingPart || startsPredicate) current = main;
      current.tokens.push(
        token.kind === 'needs'
          ? { ...token, kind: current === main ? 'must' : 'term', concept: 'need' }
          : token,
      );
    }
  }
  return parts;
}
