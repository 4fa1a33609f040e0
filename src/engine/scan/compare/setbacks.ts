// What a diff hides blocks, and what it shows is reviewed. This tells the two apart.
import { posix } from 'node:path';
import { explanation } from '../../../compaction/explanation.js';
import { textFileIn } from '../../../repository/checkout.js';
import { isInTheWay } from '../../../repository/tree.js';
import { sentencesAt } from '../../../rules/whole-sentences.js';
import { groupBy } from '../../../text/groups.js';
import type { Passage } from '../../../text/passages.js';
import { type Span, textOf, whole } from '../../../text/source.js';
import type { Cause } from '../../compare/causes.js';
import { type Delivery, sourcesDelivered, spansDelivered } from '../../deliver/deliveries.js';
import { type Blamed, blame, culpritsOf } from './blame.js';
import type { Change } from './change.js';
import type { ComparedLoss } from './compare-losses.js';
import { pagesNamedIn } from './other-pages.js';
import { type Drop, LEVEL, omissionOf } from './reach.js';

/** A heading, a path, a command or a few words can turn up in another file by chance. */
const MIN_MOVED = { letters: 12, linesOfCode: 3 };

/** Text of one file that an agent now gets less surely, in a way that the diff shows. */
export interface Demotion {
  delivery: Delivery;
  isOnDemand: boolean;
  /** The file that it was in. */
  from: string;
  file: string;
  spans: Span[];
  /** As the base has them. */
  sentences: Passage[];
  cause?: Cause;
}

const noLongerLoaded = explanation(
  'no-longer-loaded',
  ({ agent, from, to }: { agent: string; from: string; to: string }) =>
    from === to
      ? {
          reason: `${agent} got this text before the change, and now nothing brings it in.`,
          fix: `Restore what made ${agent} load it, or delete the text if it is to go.`,
        }
      : {
          reason: `${agent} got this text from ${from}, and does not load ${to}.`,
          fix: `Move it back to ${from}, or give the new path wherever the old one is named. If on demand is enough, name ${to} in a file that ${agent} reads.`,
        },
);

/** `drops` have a copy, and no loader has reported them as lost. */
export function setbacksOf(change: Change, drops: Drop[]) {
  const hidden: ComparedLoss[] = [];
  const demotions: Demotion[] = [];
  const keyOf = ({ after, sentence, copy, level, isReworded }: Drop) =>
    [after.agent.id, after.cwd, sentence.source.file, copy?.source.file, level, !isReworded].join(
      '\0',
    );

  for (const group of groupBy(drops, keyOf)) {
    const [{ before, after, sentence: was, copy, level, isReworded }] = group;
    const is = copy as Passage;
    const [from = '', to = ''] = [was.source.file, is.source.file];
    const spans = stretchesOf(group.map((drop) => drop.copy as Passage));
    const omission = omissionOf(after, is);
    const why = omission?.explain(is) ?? noLongerLoaded({ agent: after.agent.name, from, to });
    const blamed: Blamed = { before, after, was, is, loss: { code: 'unread', why } };
    const culprits = culpritsOf(change, blamed);
    const cause = blame(change, blamed, culprits);

    const naming = from === to ? namingLineIn(change, after, culprits, to) : undefined;
    const isBarred =
      omission?.kind === 'refused' ||
      why.forbidsReading ||
      sourcesDelivered([after]).has(is.source);
    const isPointedTo =
      !isBarred && (from !== to || naming === 'edited') && pointsTo(change, after, to);
    const isChance = from !== to && isSlight(group) && textFileIn(change.head.tree, from);
    const isOnDemand = level === LEVEL.onDemand || isPointedTo;
    if (isPointedTo && !before.atStart.holds(was)) continue;
    if (isOnDemand || isReworded || isChance || (naming === 'deleted' && !isBarred)) {
      const sentences = group.map(({ sentence }) => sentence);
      demotions.push({ delivery: after, isOnDemand, from, file: to, spans, sentences, cause });
      continue;
    }
    if (change.scope.isIgnored(to)) continue;
    const origin = from === to ? to : [from, to].map((file) => posix.dirname(file)).join('\0');
    const isMiscased =
      from !== to &&
      from.toLowerCase() === to.toLowerCase() &&
      !isInTheWay(change.head.tree, to, from);
    const edit = isMiscased ? { kind: 'rename' as const, file: to, to: from } : why.edit;
    const loss = {
      code: 'unread',
      delivery: after,
      file: to,
      spans,
      why: { ...why, edit },
      origin,
    } as const;
    hidden.push({ ...loss, change: 'new', isPushed: true, from, cause });
  }
  return { hidden, demotions };
}

/** Sentences that follow each other, with the markup between them. */
function stretchesOf(sentences: Passage[]): Span[] {
  const stretches: Span[] = [];
  for (const { source, start, end } of sentences.toSorted((a, b) => a.start - b.start)) {
    const last = stretches.at(-1);
    if (last && !/\p{L}/u.test(source.text.slice(last.end, start)))
      last.end = Math.max(last.end, end);
    else stretches.push({ source, start, end });
  }
  return stretches;
}

function isSlight(drops: Drop[]): boolean {
  const ofKind = (test: (kind: string) => boolean) =>
    drops.map(({ sentence }) => sentence).filter(({ block }) => test(block.kind));
  const prose = ofKind((kind) => kind !== 'heading' && kind !== 'code').map(textOf);
  const letters = prose.join(' ').replace(/`[^`]*`|\]\([^)]*\)|\P{L}/gu, '');
  const code = ofKind((kind) => kind === 'code');
  return Buffer.byteLength(letters) < MIN_MOVED.letters && code.length < MIN_MOVED.linesOfCode;
}

/** An agent can open a page that its instructions point to, also by way of an index. */
function pointsTo({ head: { tree } }: Change, delivery: Delivery, file: string): boolean {
  const namedBy = (spans: Span[]) => new Set(spans.flatMap((one) => pagesNamedIn(tree, one)));
  const direct = namedBy(spansDelivered(delivery));
  if (direct.has(file)) return true;
  const pages = [...direct].flatMap((path) => textFileIn(tree, path) ?? []);
  return pages.some((page) => page.file === file) || namedBy(pages.map(whole)).has(file);
}

/** What the change does to the line that brought a file in, if the agent has more than that line. */
function namingLineIn({ hunksIn }: Change, after: Delivery, culprits: string[], file: string) {
  const { name, dir } = posix.parse(file);
  const hunks = culprits.flatMap(hunksIn);
  const paths = [
    file,
    ...(dir ? [`${dir}/*`] : []),
    ...culprits.map((one) => posix.relative(posix.dirname(one), file)),
  ];
  const names = (line: string) => paths.some((path) => line.includes(path));
  const hunk = hunks.find(({ removed }) => removed.some(names));
  const isBarePath = (text: string) => /^[^\p{L}]*\S*$/u.test(text) && text.includes(name);
  const hasMore = spansDelivered(after)
    .flatMap(sentencesAt)
    .some(
      (one) =>
        one.block.kind !== 'heading' && /\p{L}/u.test(textOf(one)) && !isBarePath(textOf(one)),
    );
  if (!hunk || !hasMore) return undefined;

  // A line that nearly names the file is a slip, unless it brings in another.
  const loaded = [...after.loader.routes.keys()].map((one) => posix.basename(one.file ?? ''));
  const isSlip = (line: string) =>
    line.toLowerCase().includes(`${name.toLowerCase()}.`) ||
    line.includes(`@${posix.join(dir, name)}`);
  const stays = hunk.added.some(
    (line) => names(line) || (isSlip(line) && !loaded.some((other) => line.includes(other))),
  );
  return stays ? 'edited' : 'deleted';
}
