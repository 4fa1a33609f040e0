import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Explanation } from '../../compaction/explanation.js';
import { names } from '../../config/options.js';
import { isUnder } from '../../repository/globs.js';
import type { FileSource } from '../../repository/tree.js';
import { Coverage } from '../../text/coverage.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { type Span, textOf, whole } from '../../text/source.js';
import { type Importer, loadWithImports } from '../loading/imports.js';
import { type Loader, reasonOf } from '../loading/loader.js';
import { inNestedFile } from '../loading/on-demand.js';
import { readAtStart } from '../loading/routes.js';
import { commentsIn, importsIn, isImportable } from './markdown.js';
import {
  excluded,
  fileTooLarge,
  inComment,
  inFrontMatter,
  invalidPaths,
  linkRefused,
  outsideCwd,
  scopedByPaths,
  skippedExtension,
} from './messages.js';
import { configsOf, HOME, type Options } from './options.js';
import { scopeOf } from './scope.js';

const FILE_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const FALLBACK_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];
const RULES = '.claude/rules';

/** CLAUDE.md and unscoped rules from the root down, or AGENTS.md in their place. */
export function loadClaudeFiles(loader: Loader, given: Options): void {
  const importer = importerFor(loader, given);
  loadChain(loader, importer, FILE_NAMES);
  const fallsBack = loader.pinned.every((span) => textOf(span).trim() === '');
  if (fallsBack) loadChain(loader, importer, FALLBACK_NAMES);
  loadRules(loader, importer);

  const hasClaudeFileBeside = ({ file }: FileSource) =>
    FILE_NAMES.some((name) => loader.file(posix.dirname(file), name));
  const nested = [
    ...loader.below([...FILE_NAMES, `${RULES}/**/*.md`]),
    ...(fallsBack ? loader.below(FALLBACK_NAMES).filter((one) => !hasClaudeFileBeside(one)) : []),
  ];
  for (const source of nested) {
    const why = inNestedFile({ ...HOME, file: source.file });
    const accept: Importer['accept'] = (file, _, spans) => loader.defer(file, why, spans);
    loadWithImports(loader, { ...importer, accept }, source, { route: reasonOf(why) });
  }
}

function importerFor(loader: Loader, given: Options): Importer {
  const excludes =
    given.claudeMdExcludes ?? loader.settings.gather(configsOf(loader), 'claudeMdExcludes', names);
  return {
    agent: HOME.agent,
    maxHops: given.maxImportHops,
    startsAtLink: false,
    importsIn,
    refusal(path, { file }) {
      const other = [path, file].find((one) => !isImportable(one));
      if (other !== undefined) return skippedExtension({ extension: posix.extname(other) });
      const mayRead = given.externalImportsApproved || isUnder(loader.cwd, file);
      return mayRead ? undefined : { ...outsideCwd({ cwd: loader.cwd }), isUpToUser: true };
    },
    visible(source) {
      const refusal = refusalOfFile(source, excludes, given.maxFileBytes);
      if (!refusal) return withoutStrippedParts(loader, source);
      loader.refuse(whole(source), refusal);
      return [];
    },
    accept: loader.pin.bind(loader),
  };
}

const atStart = ({ file }: FileSource) => ({ route: readAtStart({ agent: HOME.agent, file }) });

function loadChain(loader: Loader, importer: Importer, fileNames: string[]): void {
  const sources = loader.chain.flatMap((folder) =>
    fileNames.flatMap((name) => loader.file(folder, name) ?? []),
  );
  for (const source of sources) loadWithImports(loader, importer, source, atStart(source));
}

/** Each file goes by its own `paths:`, so what a scoped rule imports is read at the start. */
function loadRules(loader: Loader, importer: Importer): void {
  const accept: Importer['accept'] = (source, route, spans) => {
    const { file } = source;
    const scope = scopeOf(loader, source);
    if (scope === 'always') return loader.pin(source, route, spans);
    if (scope === 'on-match') return loader.defer(source, scopedByPaths({ file }), spans);
    loader.warn(reasonOf(invalidPaths), { file, line: 1 });
    loader.refuse(whole(source), invalidPaths);
  };
  const folders = loader.chain.map((folder) => posix.join(folder, RULES));
  for (const path of folders.flatMap((folder) => loader.paths(folder, '**/*.md'))) {
    const source = loader.file(path);
    if (!source) continue;
    const isLinkedIn = !folders.some((folder) => isUnder(folder, source.file));
    const refusal = isLinkedIn ? importer.refusal?.(source.file, source) : undefined;
    const why = refusal && { ...refusal, ...linkRefused({ file: source.file, refusal }) };
    if (why) loader.refuse(whole(source), why);
    else loadWithImports(loader, { ...importer, accept }, source, atStart(source));
  }
}

function refusalOfFile(
  { file, bytes }: FileSource,
  excludes: string[],
  maxBytes: number,
): Explanation | undefined {
  // The patterns are matched against absolute paths.
  const pattern = excludes.find(
    (one) => one && picomatch.isMatch(`/repository/${file}`, one, { dot: true }),
  );
  if (pattern) return excluded({ file, pattern });
  return bytes.length > maxBytes ? fileTooLarge({ file, bytes: maxBytes }) : undefined;
}

function withoutStrippedParts(loader: Loader, source: FileSource): Span[] {
  const comments = commentsIn(source);
  for (const comment of comments) loader.skip(comment, inComment);
  const frontMatter = { source, start: 0, end: FRONT_MATTER.exec(source.text)?.[0].length ?? 0 };
  loader.skip(frontMatter, inFrontMatter);
  return new Coverage([frontMatter, ...comments]).gapsIn(whole(source));
}
