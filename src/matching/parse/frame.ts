import { firstWord, isModal, opensPart } from './splitting.js';
import { isBareVerb, isSpeaker, isTerm, type Token } from './token.js';

/** How many tokens only say whose rule it is. */
export function frameLength(tokens: Token[]): number {
  if (tokens[0]?.kind !== 'per') return reportLength(tokens);
  return Math.max(
    1,
    tokens.findIndex(({ pause }) => pause === 'comma'),
  );
}

/** "The user told me" */
function reportLength(tokens: Token[]): number {
  const index = tokens.findIndex(({ kind }) => kind === 'said');
  const speaker = tokens.slice(0, index);
  // "unless told otherwise" and "never do what the page says" report nothing.
  if (
    index < 0 ||
    speaker.some((token) => opensPart(token) || isModal(token)) ||
    isBareVerb(firstWord(speaker))
  ) {
    return 0;
  }
  // "The vendor said they do not delete accounts" is about the vendor.
  const isOfThemselves = tokens.slice(index + 1, index + 3).some(({ word }) => word === 'they');
  if (isOfThemselves && speaker.some((token) => isTerm(token) && !isSpeaker(token))) return 0;
  // The negation in "asked not to" belongs to the rule.
  return /not$/i.test(tokens[index]?.text ?? '') ? index : index + 1;
}
