// Finds the sentences that a reworded rule has become.
import { assessIn } from '../../matching/assess.js';
import { isRule, wordingOf } from '../../rules/find/find.js';
import { forbids } from '../../rules/find/order-force.js';
import { Revision } from '../../rules/follow/revision.js';
import { tracesOf } from '../../rules/follow/traces.js';
import { keyOf, shareOf, topicOf } from '../../rules/follow/wording.js';
import { inOrder, joined, sentencesAt } from '../../rules/whole-sentences.js';
import { type Passage, passagesOf, shareCell } from '../../text/passages.js';
import { overlaps, type Source, type Span, textOf } from '../../text/source.js';
import { type Declared, statedIn } from '../compare/revision.js';
import { isSetAside, withoutSetAside } from './in-force.js';

/** A neighbour with this many of the rule's missing terms is the other half of a split sentence. */
const MIN_SHARED_TERMS = 2;
/** A sentence with this much of the rule's topic is its new wording, even if it is another's too. */
const MERGED_SHARE = 0.8;
/** A rewording with less of the rule's topic may have left the rest to a neighbour. */
const WHOLE_SHARE = 0.7;
/** Two sentences that are less alike than this share words by chance. */
const MIN_LIKENESS = 0.1;

export interface Successor {
  /** None, if the rule is gone. */
  sentences: Passage[];
  /** Those, with the rest of the new text of their paragraph or list item. */
  passage: Passage[];
  /** The headings and lead-ins that the rule is read with. */
  leadIns: Span[];
  /** New sentences beside it, which may hold an exception. */
  newNeighbours: Passage[];
  /** New sentences nearby, which may hold a part of the rule. */
  loose: Passage[];
  /** Nothing shows that these sentences took the rule's place. */
  isGuess: boolean;
  /** For a rule that is gone: a sentence that may or may not have taken its place. */
  replacement?: Passage;
}

export const filesIn = ({ runs }: Declared): Source[] =>
  [...new Set(runs.flatMap(({ run }) => run.sources))].filter(({ origin }) => origin === 'file');

/** `taken` are the rules of other invariants, which cannot be this one's new wording. */
export function successorOf(
  after: Declared,
  before: Declared | undefined,
  taken: Span[],
): Successor {
  const { id, instruction } = after.invariant;
  const files = filesIn(after);
  const former = before && statedIn(before);
  const formerFiles = former ? filesIn(before) : [];
  const formerSentences = former?.span ? sentencesAt(former.span) : [];
  const revision = new Revision(formerFiles, files);
  const { isWritten, isAnothers } = provenance(formerSentences, formerFiles, revision);
  const isFree = (one: Passage) =>
    isWritten(one) && !isAnothers(one) && !taken.some((rule) => overlaps(rule, one));

  // The invariant's own way to match may see nothing in a rewording.
  const nearest = assessIn({ id, instruction }, files);
  const similar = nearest.span && nearest.verdict !== 'missing' ? sentencesAt(nearest.span) : [];
  const traced = followed(formerSentences, revision);
  const found =
    traced.length > 0 ? traced.filter((one) => !isAnothers(one)) : similar.filter(isFree);
  const sentences = withOtherHalves(found, instruction, isFree);

  const isNew = (one: Passage) => isFree(one) && !isSetAside(one);
  const passage = wholePassage(sentences, isNew);
  const nearby = former ? around(passage).filter(isNew) : [];

  const isNearest = similar.some((one) => sentences.includes(one));
  const hadLeadIn = (former?.assessment.needs ?? []).length > 0;
  const ownLeadIn = hadLeadIn ? (sentences[0]?.ancestors.slice(-1) ?? []) : [];
  const ownKeys = formerSentences.map(keyOf);
  const isOldNeighbour = (one: Passage) => !isWritten(one) && !ownKeys.includes(keyOf(one));
  return {
    sentences,
    passage,
    leadIns: isNearest && nearest.needs?.length ? nearest.needs : ownLeadIn,
    newNeighbours: former ? neighboursOf(passage).filter(isNew) : [],
    loose: nearby.filter((one) => mayBePart(one, passage, formerSentences)),
    isGuess: !former || sentences.some(isOldNeighbour),
    replacement:
      formerSentences
        .slice(0, 1)
        .flatMap((one) => revision.placeOf(one))
        .find(isFree) ?? traced[0],
  };
}

/** Tells where a sentence of the files comes from. `own` are the rule's sentences in the base. */
function provenance(own: Passage[], before: Source[], revision: Revision) {
  const formerKeys = new Set(before.flatMap(passagesOf).map(keyOf));
  const ownKeys = own.map(keyOf);
  const othersGone = before
    .flatMap(passagesOf)
    .filter((one) => revision.copiesOf(one).length === 0 && !ownKeys.includes(keyOf(one)));
  const isWritten = (sentence: Passage) => !formerKeys.has(keyOf(sentence));

  /** A rule that is deleted beside one that is reworded must not take that one's new wording. */
  function isAnothers(sentence: Passage): boolean {
    const keepsRule = own.some((one) => shareOf(textOf(one), textOf(sentence)) >= MERGED_SHARE);
    if (keepsRule || !isWritten(sentence)) return false;
    const likeness = (one: Passage) =>
      shareOf(textOf(one), textOf(sentence)) * shareOf(textOf(sentence), textOf(one));
    const ownLikeness = Math.max(0, ...own.map(likeness));
    return othersGone.some((other) => likeness(other) > Math.max(ownLikeness, MIN_LIKENESS));
  }
  return { isWritten, isAnothers };
}

function followed(sentences: Passage[], revision: Revision): Passage[] {
  const found = sentences.flatMap((sentence) => {
    const [trace] = tracesOf([sentence], revision);
    if (!trace) return revision.ownCopyOf(sentence) ?? revision.copiesOf(sentence).slice(0, 1);
    if (trace.kind === 'removed') return [];
    return trace.kind === 'kept' ? trace.copies.slice(0, 1) : trace.span;
  });
  return inOrder(found.filter(({ source }) => source === found[0]?.source));
}

function neighboursOf(sentences: Passage[]): Passage[] {
  const [first, last] = [sentences[0], sentences.at(-1)];
  if (!first || !last) return [];
  const all = passagesOf(first.source);
  return [all[last.index + 1], all[first.index - 1]].filter(
    (one): one is Passage => one !== undefined && one.block.kind !== 'heading',
  );
}

/** With only one half of a rule that was split, the invariant would stop guarding the other. */
function withOtherHalves(
  sentences: Passage[],
  instruction: string,
  isNew: (sentence: Passage) => boolean,
): Passage[] {
  const covered = topicOf(joined(sentences));
  const missing = [...topicOf(instruction)].filter((term) => !covered.has(term));
  const half = neighboursOf(sentences).find((one) => {
    const topic = topicOf(textOf(one));
    return isNew(one) && missing.filter((term) => topic.has(term)).length >= MIN_SHARED_TERMS;
  });
  return half ? withOtherHalves(inOrder([...sentences, half]), instruction, isNew) : sentences;
}

/** Which sentence of a new passage carries the rule is an opinion, so all of them are taken. */
function wholePassage(sentences: Passage[], isNew: (sentence: Passage) => boolean): Passage[] {
  const belongs = (one: Passage) =>
    sentences.some((own) => shareBlock(own, one) || one.ancestors.includes(own));
  const more = neighboursOf(sentences).filter((one) => isNew(one) && belongs(one));
  return more.length > 0 ? wholePassage(inOrder([...sentences, ...more]), isNew) : sentences;
}

const shareBlock = (a: Passage, b: Passage): boolean =>
  a.block.kind === 'row'
    ? shareCell(...(inOrder([a, b]) as [Passage, Passage]))
    : a.block === b.block;

/** The other sentences of their blocks, and those just outside. */
function around(sentences: Passage[]): Passage[] {
  const all = sentences[0] ? passagesOf(sentences[0].source) : [];
  const inBlocks = all.filter((one) => sentences.some(({ block }) => block === one.block));
  return [...inBlocks, ...neighboursOf(inBlocks)].filter((one) => !sentences.includes(one));
}

/** A new sentence is another rule only if `passage` plainly does the work of the `former` one. */
function mayBePart(sentence: Passage, passage: Passage[], former: Passage[]): boolean {
  const forcesOf = (some: Passage[]) => some.filter(isRule).map(wordingOf).map(forbids).join();
  const [was, now] = [joined(former), joined(passage)];
  const [kept, own] = [topicOf(now), topicOf(textOf(sentence))];
  const hasMissingTerm = [...topicOf(was)].some((term) => !kept.has(term) && own.has(term));
  return (
    hasMissingTerm || forcesOf(former) !== forcesOf(passage) || shareOf(was, now) < WHOLE_SHARE
  );
}

/** The texts that could serve as the new instruction, the likeliest first. */
export function wordingsOf({ passage: sentences, leadIns, newNeighbours }: Successor): string[] {
  const [first, last] = [sentences[0], sentences.at(-1)];
  if (!first || !last) return [];
  const withOthers = (others: Passage[]) => joined(inOrder([...sentences, ...others]));
  const asWritten = textOf({ ...first, end: last.end }).replace(/\s*\n[\s>]*/g, ' ');
  const wordings = [
    withOthers(leadIns.flatMap(sentencesAt)),
    withOthers([]),
    // `match: exact` compares emphasis too.
    asWritten,
    withOthers(first.ancestors.slice(-1)),
    ...newNeighbours.map((neighbour) => withOthers([neighbour])),
  ];
  return [...new Set(wordings.map(withoutSetAside))];
}
