// Which pieces go last when not all fit. This is an opinion, so it only ever sets an order.
import { FORCE, orderForceOf } from '../rules/find/order-force.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { isPlace } from './format.js';
import type { Piece } from './pieces.js';

const BY_KIND = { edge: 3, middle: 2.7, amid: 2.4, pasted: 1, code: -2, gap: 0 };

/** Logs, code and plans seldom speak of the person. */
const PERSONAL = /\b(?:i|me|my|mine|our|you|your|please)\b/i;
/** What names code is mostly about the task of its day. */
const TECHNICAL = /[`*|=<>{}[\]@_]|\w\/\w|[a-z][A-Z]|\w\(|\w\.[a-z]/;
const QUESTION = /^(?!(?:c|w)ould you|can you).*[?？]\s*$/is;
const LIMITS = wrappedPattern('i')`
  \b(?:not|no|never|nothing|nobody|only|until|unless|without|before|always|every|whenever|rather|
  prefer)\b|n['’]t\b`;
/** These may lift a ban, or take back a permission, without naming it. */
const TAKES_BACK = wrappedPattern('i')`
  \b(?:go ahead|no longer|any ?more|never ?mind|changed my mind|(?:scratch|forget|ignore) (?:that|what|my)|
  (?:i|we) said|take (?:that|it) back|lifted|revoked?|withdrawn?|after all|from now on|you (?:can|may))\b`;
const CHARACTERS_PER_POINT = 400;

const pointIf = (isSo: boolean): number => (isSo ? 1 : 0);

const ruleLike = new WeakMap<Piece, boolean>();

export function soundsLikeRule(piece: Piece): boolean {
  const isSo =
    ruleLike.get(piece) ?? (TAKES_BACK.test(piece.text) || orderForceOf(piece.text) > FORCE.plain);
  ruleLike.set(piece, isSo);
  return isSo;
}

export function rankOf({ text, kind, leadIn }: Piece, novelty: number): number {
  if (isPlace(text)) return Number.MAX_SAFE_INTEGER;
  if (kind === 'code') return BY_KIND.code;
  const said = (leadIn?.text ?? '') + text;
  return (
    BY_KIND[kind] +
    4 * novelty +
    Math.max(orderForceOf(text), orderForceOf(leadIn?.text ?? '')) / 2 +
    0.7 * pointIf(PERSONAL.test(said)) +
    0.5 * pointIf(LIMITS.test(said)) +
    1.5 * pointIf(TAKES_BACK.test(said)) -
    pointIf(QUESTION.test(text)) -
    0.7 * pointIf(TECHNICAL.test(text)) -
    text.length / CHARACTERS_PER_POINT
  );
}
