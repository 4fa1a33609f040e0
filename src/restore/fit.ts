import { isPlace, SEPARATOR_LENGTH, type Typed } from './format.js';
import { lengthOf, type Piece, piecesOf } from './pieces.js';
import { rankOf, soundsLikeRule } from './rank.js';
import { Selection } from './selection.js';
import { Subjects } from './subjects.js';

/** A message this brief may be an answer that names no subject, such as "vale, adelante". */
const BRIEF = 32;
/** Such messages come first, from the newest, within this many characters. */
const ROOM_FOR_BRIEF = 800;
/** Short messages and the ends of long ones come next, within this share of the room. */
const EDGE_SHARE = 0.5;
/** No more pieces than fit at this length are weighed, so that a huge paste takes no longer. */
const CHARACTERS_PER_OFFER = 10;
/** What a piece loses in rank each time that its sequels double its length. */
const SEQUEL_COST = 0.15;

/** The messages within `room` characters, with a mark wherever something was left out. */
export function fit(typed: Typed[], room: number): Typed[] {
  const length = typed.reduce((sum, text) => sum + text.length + SEPARATOR_LENGTH, 0);
  if (length <= room) return typed;

  const messages = typed.map(piecesOf);
  const pieces = withoutRepeats(messages.flat().filter(({ kind }) => kind !== 'gap'));
  const subjects = new Subjects(pieces.filter(({ kind }) => kind !== 'code'));
  const offers = bestFirst(
    pieces.map((piece) => ({ piece, rank: rankOf(piece, subjects.noveltyOf(piece)) })).reverse(),
  )
    .slice(0, room / CHARACTERS_PER_OFFER)
    .map(({ piece, rank }) => {
      const bundle = withSequels(piece, subjects, room);
      return {
        piece,
        bundle,
        rank: rank - Math.log2(lengthOf(bundle) / piece.text.length) * SEQUEL_COST,
      };
    });

  const selection = new Selection(messages);
  const brief = pieces.filter(({ message }) => (typed[message] ?? '').length <= BRIEF);
  for (const piece of brief.reverse())
    selection.keep(withSequels(piece, subjects, room), Math.min(room, ROOM_FOR_BRIEF));
  for (const { piece, bundle } of bestFirst(offers)) {
    if (piece.kind === 'edge') selection.keep(bundle, room * EDGE_SHARE);
  }
  for (const { bundle } of offers) selection.keep(bundle, room);
  return selection.toMessages();
}

const bestFirst = <Offer extends { rank: number }>(offers: Offer[]): Offer[] =>
  offers.sort((a, b) => b.rank - a.rank);

/** Of words that were said again, the last saying is the one that counts. */
function withoutRepeats(pieces: Piece[]): Piece[] {
  const keyOf = ({ text, leadIn }: Piece) => (leadIn?.text ?? '') + text.trim();
  const last = new Map(pieces.map((piece) => [keyOf(piece), piece]));
  return pieces.filter((piece) => isPlace(piece.text) || last.get(keyOf(piece)) === piece);
}

/**
 * A piece comes only with all that the person said later on its subject. So a ban brings its
 * release, and a permission its ban, without our knowing which is which.
 */
function withSequels(first: Piece, subjects: Subjects, room: number): Piece[] {
  let length = 0;
  const found = new Set([first]);
  for (const piece of found) {
    length += piece.text.length;
    if (length > room) break;
    if (piece.leadIn) found.add(piece.leadIn);
    // One word in common, followed from piece to piece, would join everything to everything.
    const followsAll = piece === first || (piece.kind !== 'amid' && soundsLikeRule(piece));
    if (followsAll && piece.afterthought) found.add(piece.afterthought);
    for (const { sequel, isClose } of subjects.sequelsOf(piece)) {
      if (isClose || followsAll) found.add(sequel);
    }
  }
  return [...found];
}
