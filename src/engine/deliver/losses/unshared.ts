// What an agent in use lacks of the instructions that the others get.
import { posix } from 'node:path';
import { isUsualFile } from '../../../agents/instruction-files.js';
import { mayMatch } from '../../../agents/loading/reach.js';
import { textFileIn } from '../../../repository/checkout.js';
import type { FileSource, Tree } from '../../../repository/tree.js';
import { Coverage } from '../../../text/coverage.js';
import { groupBy } from '../../../text/groups.js';
import { blocksOf } from '../../../text/markdown.js';
import { type Span, textOf, whole } from '../../../text/source.js';
import { type Delivery, spansAtStart } from '../deliveries.js';
import { type Fragment, fragmentsOf } from '../fragments.js';
import { bytesIn, KnownText, sentencesIn } from '../known-text.js';
import type { Scope } from '../scope.js';
import type { Survey } from '../survey.js';
import { markerIn } from './cuts.js';
import type { Loss } from './loss.js';
import { whyLacked, whyTwinLacks } from './unshared-advice.js';

export interface Unshared extends Loss {
  spans: Fragment[];
  /** The agent lacks the `file`, or a `part` that its twin lacks, or has instructions of its `own`. */
  kind: 'file' | 'part' | 'own';
  /** The agents that get the text. */
  readers: Delivery[];
}

/** The file that is meant for every agent. */
const SHARED = 'AGENTS.md';
/** With more text than this, an agent has instructions of its own, and not just a note. */
const MAX_NOTE_BYTES = 1000;
/** An AGENTS.md in such a place is data, or belongs to a skill, an agent or another project. */
const NOT_OURS =
  /(?:^|\/)(?:\.(?!github\/)[^/]+|_*(?:fixtures?|testdata|templates?|snapshots?|vendor|third[-_]party|node_modules)_*|(?:examples?|samples?|skills)\/[^/]+)\//i;
/** Text that names an agent or its file is for that agent. */
const OF_ONE_AGENT =
  /\b(?:claude|codex|gemini|copilot|windsurf|cline|opencode|hermes|openclaw|agents md)\b/;

/** Leaves out a file that is `unread`, or `cut` for that agent. */
export function unsharedIn({ tree, deliveries, losses, doubts }: Survey, scope: Scope): Unshared[] {
  const inUse = deliveries.filter(({ isUsed, isFormer }) => isUsed && !isFormer);
  return inUse.flatMap((delivery) => {
    const { cwd, loader, agent } = delivery;
    const isEmpty = spansAtStart(delivery).every((span) => textOf(span).trim() === '');
    if (isEmpty && isGenerated(tree, cwd, [agent.files?.home ?? SHARED, SHARED])) return [];

    const others = inUse.filter((one) => one.cwd === cwd && one !== delivery);
    const shared = textFileIn(tree, posix.join(cwd, SHARED));
    const explained = [...losses, ...doubts.filter(({ why }) => why.isUpToUser)]
      .filter(
        (loss) => loss.delivery === delivery || (loss.code === 'unread' && !loss.why.isUpToUser),
      )
      .flatMap(({ spans }) => spans.map(({ source }) => source));
    const nested = loader.omissions
      .filter(({ kind, span, explain }) => {
        const path = posix.relative(cwd, span.source.file ?? '');
        const isBelow = path.endsWith(`/${SHARED}`) && !path.startsWith('../');
        return kind === 'skipped' && isBelow && !NOT_OURS.test(path) && explain(span).edit;
      })
      .map(({ span }) => span)
      .sort((a, b) => b.end - a.end);
    const offered = [...(shared ? [whole(shared)] : []), ...others.flatMap(spansAtStart), ...nested]
      .filter(({ source }) => !loader.has(source) && !explained.includes(source))
      .filter(
        ({ source: { file, extractedFrom } }) => file && !extractedFrom && !scope.isIgnored(file),
      );
    if (offered.length === 0) return [];

    const known = new KnownText(spansAtStart(delivery));
    let deferred: KnownText | undefined;
    const onDemand = () => (deferred ??= new KnownText(loader.onDemand));
    return groupBy(offered, ({ source }) => source.file ?? '').flatMap((spans) => {
      const source = spans[0].source as FileSource;
      const isNested = nested.includes(spans[0]);
      const beside = posix.dirname(source.file);
      const own = isNested
        ? loader.onDemand.filter((one) => posix.dirname(one.source.file ?? '') === beside)
        : spansAtStart(delivery);
      const all = forEveryAgent(source, spans);
      const missing = all.filter((one) => !known.has(one));
      const readers = others.filter((one) => one.loader.has(source));
      const isPointedTo = own.some(
        (span) =>
          isUsualFile(span.source.file ?? '') &&
          textOf(span).includes(source === shared ? SHARED : posix.basename(source.file)),
      );
      // If no agent in use gets the shared file, it may be there for some other tool.
      const isMeant = isNested || (source === shared && (readers.length > 0 || isPointedTo));
      const twin = missing.length > 0 ? twinAmong(own, spans) : undefined;
      // An agent with files of its own is sent to another's only by a note that says little else.
      const isNote = bytesIn(own) <= MAX_NOTE_BYTES;
      if (!twin && !isMeant && !isEmpty && !(isPointedTo && isNote)) return [];

      // What another folder says does not hold in this one.
      const later = isNested ? new KnownText(own) : onDemand();
      const lacked = missing.filter((one) => !later.has(one));
      if (lacked.length <= (twin ? 0 : all.length / 2)) return [];
      // One of two files that say the same is enough.
      if (!isNested) known.add(lacked);
      const found = {
        code: 'unshared',
        delivery,
        file: source.file,
        spans: lacked,
        readers,
      } as const;
      if (twin) return { ...found, kind: 'part', why: whyTwinLacks(source, lacked, twin) } as const;
      const why = whyLacked(delivery, source);
      const isSure = (isNote || isPointedTo) && why.code !== 'unless-by-hook';
      return { ...found, kind: isSure ? 'file' : 'own', why } as const;
    });
  });
}

/** Whether git ignores one of these files, which each checkout then makes for itself. */
function isGenerated(tree: Tree, folder: string, names: string[]): boolean {
  const globs = names.filter((name) => tree.read(posix.join(folder, name)).kind === 'missing');
  return globs.length > 0 && mayMatch(tree, { folder, globs, matches: () => false });
}

/** Without the headings, the comments, the text about one agent and all below an accepting marker. */
function forEveryAgent(source: FileSource, spans: Span[]): Fragment[] {
  const end = source.text.length;
  const apart: Span[] = [{ source, start: markerIn(source, 'unshared') ?? end, end }];
  for (const { 0: text, index } of source.text.matchAll(/^[ \t]*<!--[\s\S]*?(?:-->|$(?![\s\S]))/gm))
    apart.push({ source, start: index, end: index + text.length });
  const headings = blocksOf(source).filter(({ kind }) => kind === 'heading');
  for (const [at, heading] of headings.entries()) {
    const span = { source, start: heading.start, end: heading.end };
    const isOfOne = at > 0 && OF_ONE_AGENT.test(fragmentsOf([span])[0]?.key ?? '');
    const next = isOfOne && headings.slice(at + 1).find(({ depth }) => depth <= heading.depth);
    apart.push(isOfOne ? { ...span, end: next ? next.start : end } : span);
  }
  const excluded = new Coverage(apart);
  return sentencesIn(spans).filter(
    (one) => excluded.partsOf(one).length === 0 && !OF_ONE_AGENT.test(one.key),
  );
}

/** The agent's file that says mostly what `spans` say. */
function twinAmong(own: Span[], spans: Span[]): FileSource | undefined {
  const theirs = new KnownText(spans);
  const fewest = sentencesIn(spans).length / 3;
  const isTwin = (file: Span[]) => {
    const all = sentencesIn(file);
    const common = all.filter((one) => theirs.has(one)).length;
    return common > all.length / 2 && common >= fewest;
  };
  const files = groupBy(own, ({ source }) => source.file ?? '');
  return files.find(isTwin)?.[0].source as FileSource | undefined;
}
