import { posix } from 'node:path';
import { sourcesOf } from '../../compaction/message.js';
import type { Explanation } from '../../compaction/run.js';
import type { FileSource } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { lineAt, type Span, whole } from '../../text/source.js';
import type { Loader } from './loader.js';

const MENTION = /@((?:\\ |[^\s`#])+)/g;
/** `@scope/package` and `@decorator.name` are prose. */
const INSTRUCTION_FILE = /\.(?:md[cx]?|txt)$/i;

export interface Import {
  path: string;
  /** The offset of its `@`. */
  index: number;
}

export interface Importer {
  agent: string;
  maxHops: number;
  /** Whether the imports of a linked file start from the link's folder, and not from the file's own. */
  startsAtLink: boolean;
  importsIn(source: FileSource): Import[];
  /** Why the agent does not follow an import to this file. */
  refusal?(path: string, target: FileSource): Explanation | undefined;
  /** The parts of a file that the agent sends. */
  visible(source: FileSource): Span[];
  /** Takes in a file that an import reaches. */
  accept(source: FileSource, route: string, spans: Span[]): void;
}

interface Way {
  route: string;
  /** The path by which the file was reached, which may be a link. */
  path?: string;
  parents?: FileSource[];
}

/** Takes in a file and, depth first, all that its `@path` mentions import. */
export function loadWithImports(
  loader: Loader,
  importer: Importer,
  source: FileSource,
  way: Way,
): void {
  if (loader.has(source)) return;
  const { route, path: ownPath = source.file, parents = [] } = way;
  const spans = importer.visible(source);
  importer.accept(source, route, spans);
  if (spans.length === 0 || !source.text.includes('@')) return;

  const folder = posix.dirname(importer.startsAtLink ? ownPath : source.file);
  const imports = importer
    .importsIn(source)
    .map((one) => ({ ...one, target: open(loader, folder, one.path) }));
  const explained = explainLookalikes(
    loader,
    importer.agent,
    source,
    folder,
    new Set(imports.map((one) => one.target)),
  );
  const chain = [...parents, source];
  for (const { path, index, target } of imports) {
    const at = { file: source.file, line: lineAt(source, index) };
    if (!target) {
      const isMissed = INSTRUCTION_FILE.test(withoutPunctuation(path)) && !explained.has(index);
      if (isMissed)
        loader.warn(`The import ${quote(`@${path}`)} names no file of the repository.`, at);
      continue;
    }
    const step = `${at.file}:${at.line} imports ${target.file}`;
    const refusal =
      parents.length < importer.maxHops
        ? importer.refusal?.(path, target)
        : tooDeep(importer, chain, target);
    if (chain.includes(target)) {
      loader.warn(
        `Import cycle: ${[...chain, target].map(({ file }) => file).join(' → ')}. Each file is read once.`,
        at,
      );
    } else if (refusal) {
      leave(loader, target, { ...refusal, reason: `${step}, but ${refusal.reason}` });
    } else {
      loadWithImports(loader, importer, target, {
        route: `${route} ${step}.`,
        path: posix.join(folder, path),
        parents: chain,
      });
    }
  }
}

const tooDeep = (
  { agent, maxHops }: Importer,
  [first]: FileSource[],
  target: FileSource,
): Explanation => ({
  reason: `${agent} follows at most ${maxHops} imports in a row.`,
  fix: `Import ${target.file} from ${first?.file}.`,
});

/** Notes the instruction files that only seem to be imported, and returns where they are mentioned. */
function explainLookalikes(
  loader: Loader,
  agent: string,
  source: FileSource,
  folder: string,
  imported: Set<unknown>,
) {
  const explained = new Set<number>();
  for (const { 0: mention, 1: written = '', index } of source.text.matchAll(MENTION)) {
    const path = withoutPunctuation(written.replaceAll('\\ ', ' '));
    const meant = INSTRUCTION_FILE.test(path) ? open(loader, folder, path) : undefined;
    if (!meant || imported.has(meant)) continue;
    explained.add(index);
    leave(loader, meant, {
      reason: `${quote(mention)} at ${source.file}:${lineAt(source, index)} is not an import for ${agent}: it is in code or HTML, or joined to the characters around it.`,
      fix: `Write ${quote(`@./${posix.normalize(path)}`)} on a line of its own.`,
    });
  }
  return explained;
}

/** For an agent that has no imports: notes the files that its instructions mention with an `@`. */
export function explainMentions(loader: Loader, agent: string): void {
  for (const source of sourcesOf(loader.pinned) as FileSource[]) {
    for (const { 0: mention, 1: written = '', index } of source.text.matchAll(MENTION)) {
      const path = withoutPunctuation(written);
      const meant = INSTRUCTION_FILE.test(path)
        ? open(loader, posix.dirname(source.file), path)
        : undefined;
      if (!meant) continue;
      leave(loader, meant, {
        reason: `${source.file}:${lineAt(source, index)} has ${quote(mention)}, but ${agent} follows no imports.`,
        fix: `Put the rule in ${source.file} itself.`,
      });
    }
  }
}

const withoutPunctuation = (path: string): string => path.replace(/(?<=[a-z])[^a-z\d]+$/i, '');

function leave(loader: Loader, source: FileSource, why: Explanation): void {
  if (!loader.has(source)) loader.leave(whole(source), why);
}

function open(loader: Loader, folder: string, path: string): FileSource | undefined {
  if (/^[~/]/.test(path) || /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz)$/i.test(path))
    return undefined;
  return loader.file(folder, path);
}
