import { posix } from 'node:path';
import { type Explanation, explanation } from '../../compaction/explanation.js';
import { sourcesOf } from '../../compaction/message.js';
import type { Home } from '../../compaction/session/explanations.js';
import type { FileSource } from '../../repository/tree.js';
import { type Coded, coded } from '../../text/coded.js';
import { appendParagraph } from '../../text/edit.js';
import { quote } from '../../text/phrases.js';
import { lineAt, type Span, whole } from '../../text/source.js';
import type { Loader } from './loader.js';
import { explainLookalikes, importTarget, namesInstructionFile } from './mentions.js';

export interface Import {
  path: string;
  /** The offset of its `@`. */
  index: number;
}

/** How one agent follows `@path` imports. */
export interface Importer {
  agent: string;
  maxHops: number;
  /** Whether the imports of a linked file start from the link's folder, and not the file's own. */
  startsAtLink: boolean;
  importsIn(source: FileSource): Import[];
  /** Why the agent does not follow an import to this file. */
  refusal?(path: string, target: FileSource): Explanation | undefined;
  /** The parts of a file that the agent sends. `path` may be a link to it. */
  visible(source: FileSource, path: string): Span[];
  /** Takes in a file that an import reaches. */
  accept(source: FileSource, route: Coded, spans: Span[]): void;
}

interface Way {
  route: Coded;
  /** The path by which the file was reached, which may be a link. */
  path?: string;
  parents?: FileSource[];
  /** It was loaded through a link, where its imports started from another folder. */
  wasLinked?: boolean;
}

interface Hop {
  file: string;
  line: number;
  target: string;
}

export const BROKEN_IMPORT = 'broken-import';

const describeHop = ({ file, line, target }: Hop): string => `${file}:${line} imports ${target}`;

const imported = coded(
  'imported',
  (data: Hop & { route: Coded }) => `${data.route.toProse()} ${describeHop(data)}.`,
);

export interface BrokenImport {
  /** As it is written. */
  path: string;
  /** The folder that it starts from. */
  folder: string;
}

const brokenImport = coded(
  BROKEN_IMPORT,
  ({ path }: BrokenImport) => `The import ${quote(`@${path}`)} names no file of the repository.`,
);

const importCycle = coded(
  'import-cycle',
  ({ files }: { files: string[] }) => `Import cycle: ${files.join(' → ')}. Each file is read once.`,
);

const importRefused = explanation('import-refused', (data: Hop & { refusal: Explanation }) => {
  const { reason, fix } = data.refusal.toProse();
  return { reason: `${describeHop(data)}, but ${reason}`, fix };
});

const importTooDeep = explanation(
  'import-too-deep',
  (data: { agent: string; maxHops: number; target: string; first: string }) => ({
    reason: `${data.agent} follows at most ${data.maxHops} imports in a row.`,
    fix: `Import ${data.target} from ${data.first}.`,
  }),
);

/** The line by which one file imports another. */
export const importLine = (from: string, target: string): string =>
  `@${posix.relative(posix.dirname(from), target)}`;

const notImported = explanation(
  'not-imported',
  ({ agent, file, home, line }: Home & { file: string; line: string }) => ({
    reason: `${agent} reads ${home}, which does not import ${file}.`,
    fix: `Add the line ${quote(line)} to ${home}.`,
  }),
);

/** For an agent with imports: one line in the main file that it reads would bring `file` in. */
export function missingImport(
  { agent, home }: Home,
  file: string,
  { pinned }: Loader,
): Explanation | undefined {
  const main = (sourcesOf(pinned) as FileSource[]).find((source) => source.file.endsWith(home));
  if (!main) return undefined;
  const line = importLine(main.file, file);
  return {
    ...notImported({ agent, file, home: main.file, line }),
    edit: appendParagraph(main, line),
  };
}

/** Takes in a file and, depth first, all that its `@path` mentions import. */
export function loadWithImports(
  loader: Loader,
  importer: Importer,
  source: FileSource,
  { route, path: ownPath = source.file, parents = [], wasLinked }: Way,
): void {
  if (loader.has(source) && !wasLinked) return;
  const spans = importer.visible(source, ownPath);
  importer.accept(source, route, spans);
  if (spans.length === 0 || !source.text.includes('@')) return;

  const folder = posix.dirname(importer.startsAtLink ? ownPath : source.file);
  const imports = importer
    .importsIn(source)
    .map((one) => ({ ...one, target: importTarget(loader, folder, one.path) }));
  const targets = new Set(imports.map(({ target }) => target));
  const lookalikes = explainLookalikes(loader, importer.agent, { source, folder, targets });
  const chain = [...parents, source];

  for (const { path, index, target } of imports) {
    const at = { file: source.file, line: lineAt(source, index) };
    const mention = { source, start: index, end: index + 1 + path.length };
    if (!target) {
      const isBroken = namesInstructionFile(path) && !lookalikes.has(index);
      if (isBroken) loader.warn({ ...brokenImport({ path, folder }), spans: [mention] }, at);
      continue;
    }
    if (chain.includes(target)) {
      const files = [...chain, target].map(({ file }) => file);
      loader.warn({ ...importCycle({ files }), spans: [mention] }, at);
      continue;
    }
    const hop = { ...at, target: target.file };
    const isTooDeep = parents.length >= importer.maxHops;
    const refusal = isTooDeep
      ? tooDeep(importer, parents[0] ?? source, target)
      : importer.refusal?.(path, target);
    if (!refusal) {
      const way = { route: imported({ ...hop, route }), path: posix.join(folder, path) };
      loadWithImports(loader, importer, target, { ...way, parents: chain });
    } else if (!loader.has(target)) {
      const why = importRefused({ ...hop, refusal });
      loader.refuse(whole(target), { ...refusal, ...why, spans: [mention] });
    }
  }
}

function tooDeep({ agent, maxHops }: Importer, first: FileSource, target: FileSource): Explanation {
  return {
    ...importTooDeep({ agent, maxHops, target: target.file, first: first.file }),
    edit: appendParagraph(first, importLine(first.file, target.file)),
  };
}
