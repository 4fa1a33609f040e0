// An `@path` that looks like an import and is none for this agent.
import { posix } from 'node:path';
import type { Explanation } from '../../compaction/explanation.js';
import { explanation } from '../../compaction/explanation.js';
import { sourcesOf } from '../../compaction/message.js';
import type { Home } from '../../compaction/session/explanations.js';
import type { FileSource } from '../../repository/tree.js';
import { appendParagraph } from '../../text/edit.js';
import type { Block } from '../../text/markdown.js';
import { blocksOf } from '../../text/markdown.js';
import { quote } from '../../text/phrases.js';
import { lineAt, lineStarts, type Span, textOf, whole } from '../../text/source.js';
import type { Loader } from './loader.js';

const MENTION = /@((?:\\ |[^\s`#])+)/g;
/** `@scope/package` and `@decorator.name` are prose. */
const INSTRUCTION_FILE = /\.(?:md[cx]?|txt)$/i;
export const OUTSIDE_REPOSITORY = /^[~/]/;
const MAX_IMPORT_LINE = 500;
const BINARY_FILE = /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz)$/i;

interface MentionData {
  agent: string;
  mention: string;
  file: string;
  line: number;
}

const notAnImport = explanation('not-an-import', (data: MentionData & { importLine: string }) => ({
  reason:
    `${quote(data.mention)} at ${data.file}:${data.line} is not an import for ${data.agent}: ` +
    'it is in code or HTML, or joined to the characters around it.',
  fix: `Write ${quote(data.importLine)} on a line of its own, outside any code block or comment.`,
}));

const followsNoImports = explanation(
  'follows-no-imports',
  ({ agent, mention, file, line }: MentionData) => ({
    reason: `${file}:${line} has ${quote(mention)}, but ${agent} follows no imports.`,
    fix: `Put the text in ${file} itself.`,
  }),
);

const onlyMentioned = explanation('only-mentioned', (data: MentionData & { home: string }) => ({
  reason:
    `${data.file}:${data.line} names ${quote(data.mention)}, ` +
    `and it is not confirmed that ${data.agent} sends that file unasked.`,
  fix: `Move the rule to ${data.home}, or set \`require: on-demand\` if that is enough.`,
}));

export const withoutPunctuation = (path: string): string =>
  path.replace(/(?<=[a-z])[^a-z\d]+$/i, '');

export const namesInstructionFile = (path: string): boolean =>
  INSTRUCTION_FILE.test(withoutPunctuation(path));

export function importTarget(loader: Loader, folder: string, path: string): FileSource | undefined {
  if (OUTSIDE_REPOSITORY.test(path) || BINARY_FILE.test(path)) return undefined;
  return loader.file(folder, path);
}

/** Each `@path` in a file that names an instruction file of the repository. */
function* mentionsIn(loader: Loader, source: FileSource, folder: string) {
  for (const { 0: mention, 1: written = '', index } of source.text.matchAll(MENTION)) {
    const path = withoutPunctuation(written.replaceAll('\\ ', ' '));
    if (!INSTRUCTION_FILE.test(path) || OUTSIDE_REPOSITORY.test(path)) continue;
    const target = loader.fileIfText(posix.join(folder, path));
    if (target) yield { path, target, span: { source, start: index, end: index + mention.length } };
  }
}

const dataOf = (agent: string, { file }: FileSource, span: Span): MentionData => ({
  agent,
  mention: textOf(span),
  file,
  line: lineAt(span.source, span.start),
});

/**
 * Whether its writer expects a mention to bring the file in. One in a sentence or in code may only
 * point to the file, which the agent can then open by itself.
 */
function isMeantAsImport({ source, start }: Span): boolean {
  const lineStart = lineStarts(source)[lineAt(source, start) - 1];
  const [line = ''] = source.text.slice(lineStart, start + MAX_IMPORT_LINE).split('\n', 1);
  const standsAlone = /^[^\p{L}`]*@(?:\\ |\S)+\s*$/u.test(line);
  const isAround = (block: Block) => block.start <= start && start < block.end;
  return standsAlone && blocksOf(source).find(isAround)?.kind !== 'code';
}

function leaveOut(loader: Loader, target: FileSource, mention: Span, why: Explanation): void {
  const explained = { ...why, spans: [mention] };
  if (isMeantAsImport(mention)) loader.refuse(whole(target), explained);
  else loader.skip(whole(target), explained);
}

/** Notes the files that only seem to be imported, and returns the offsets of those mentions. */
export function explainLookalikes(
  loader: Loader,
  agent: string,
  { source, folder, targets }: { source: FileSource; folder: string; targets: Set<unknown> },
): Set<number> {
  const offsets = new Set<number>();
  for (const { path, target, span } of mentionsIn(loader, source, folder)) {
    if (targets.has(target)) continue;
    offsets.add(span.start);
    if (loader.has(target)) continue;
    const importLine = `@./${posix.normalize(path)}`;
    leaveOut(loader, target, span, {
      ...notAnImport({ ...dataOf(agent, source, span), importLine }),
      edit: appendParagraph(source, importLine),
    });
  }
  return offsets;
}

/** For an agent that has no imports: notes the files that its instructions mention with an `@`. */
export function explainMentions(loader: Loader, agent: string): void {
  for (const source of sourcesOf(loader.pinned) as FileSource[]) {
    for (const { target, span } of mentionsIn(loader, source, posix.dirname(source.file))) {
      if (loader.has(target)) continue;
      leaveOut(loader, target, span, followsNoImports(dataOf(agent, source, span)));
    }
  }
}

/** For an agent that can follow an `@path`, from the file's folder or from `cwd`, and may not. */
export function deferMentioned(loader: Loader, { agent, home }: Home): void {
  for (const source of sourcesOf([...loader.pinned, ...loader.onDemand]) as FileSource[]) {
    for (const folder of new Set([posix.dirname(source.file), loader.cwd])) {
      for (const { target, span } of mentionsIn(loader, source, folder)) {
        loader.defer(target, onlyMentioned({ ...dataOf(agent, source, span), home }));
      }
    }
  }
}
