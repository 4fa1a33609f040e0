import { posix } from 'node:path';
import { isUnder } from '../../repository/globs.js';
import type { FileSource } from '../../repository/tree.js';
import { Coverage } from '../../text/coverage.js';
import { appendParagraph } from '../../text/edit.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { type Span, textOf, whole } from '../../text/source.js';
import { type Importer, importLine, loadWithImports } from '../loading/imports.js';
import { type Loader, reasonOf } from '../loading/loader.js';
import { inNestedFile } from '../loading/on-demand.js';
import { readAtStart } from '../loading/routes.js';
import { denialBy, type Exclusion, exclusionBy } from './exclusions.js';
import { commentsIn, importsIn, isImportable } from './markdown.js';
import {
  fileTooLarge,
  hiddenByClaudeFile,
  inComment,
  inFrontMatter,
  linkRefused,
  outsideCwd,
  scopedByPaths,
  skippedExtension,
} from './messages.js';
import { HOME, type Options } from './options.js';
import { scopeOf } from './scope.js';

const FILE_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const FALLBACK_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];
const RULES = '.claude/rules';

/** CLAUDE.md and unscoped rules from the root down, or AGENTS.md in their place. */
export function loadClaudeFiles(loader: Loader, configs: string[], given: Options): void {
  const denial = denialBy(loader, configs);
  const importer = importerFor(loader, given, exclusionBy(loader, configs, given), denial);
  const tried = loadChain(loader, importer, FILE_NAMES);
  const first = loader.pinned.find((span) => textOf(span).trim() !== '')?.source.file;
  // A link hides AGENTS.md by its own name, not by its target's.
  const claudeFile = first && (tried.find((path) => loader.file(path)?.file === first) ?? first);
  if (!claudeFile) loadChain(loader, importer, FALLBACK_NAMES);
  loadRules(loader, importer);

  const hasClaudeFileBeside = ({ file }: FileSource) =>
    FILE_NAMES.some((name) => loader.fileIfText(posix.join(posix.dirname(file), name)));
  const nested = [
    ...loader.below([...FILE_NAMES, `${RULES}/**/*.md`]),
    ...(claudeFile ? [] : loader.below(FALLBACK_NAMES).filter((one) => !hasClaudeFileBeside(one))),
  ];
  for (const source of nested) {
    // Where the agent may read nothing, nobody expects it to read the instructions.
    const closed = denial(posix.dirname(source.file));
    if (closed) loader.skip(whole(source), denial(source.file) ?? closed);
    else loadNested(loader, importer, source);
  }
  if (claudeFile) explainHiddenFiles(loader, claudeFile);
}

function importerFor(
  loader: Loader,
  given: Options,
  exclusion: Exclusion,
  denial: Exclusion,
): Importer {
  const sizeFault = ({ file, bytes }: FileSource) =>
    bytes.length > given.maxFileBytes
      ? fileTooLarge({ file, bytes: given.maxFileBytes })
      : undefined;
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
    visible(source, path) {
      const { file } = source;
      const refusal = exclusion(file) ?? denial(file) ?? denial(path) ?? sizeFault(source);
      if (!refusal) return withoutStrippedParts(loader, source);
      loader.refuse(whole(source), refusal);
      return [];
    },
    accept: loader.pin.bind(loader),
  };
}

const atStart = ({ file }: FileSource, path: string) => ({
  route: readAtStart({ agent: HOME.agent, file }),
  path,
});

/** Returns the paths that it tried. */
function loadChain(loader: Loader, importer: Importer, fileNames: string[]): string[] {
  const paths = loader.chain.flatMap((folder) => fileNames.map((name) => posix.join(folder, name)));
  for (const path of paths) {
    const source = loader.file(path);
    if (source) loadWithImports(loader, importer, source, atStart(source, path));
  }
  return paths;
}

function loadRules(loader: Loader, importer: Importer): void {
  const isLinkedIn = ({ file }: FileSource) =>
    !loader.chain.some((folder) => isUnder(posix.join(folder, RULES), file));
  for (const folder of loader.chain) {
    for (const path of loader.paths(posix.join(folder, RULES), '**/*.md')) {
      const source = loader.file(path);
      if (!source) continue;
      const refusal = isLinkedIn(source) ? importer.refusal?.(source.file, source) : undefined;
      const why = refusal && { ...refusal, ...linkRefused({ file: source.file, refusal }) };
      if (why) loader.refuse(whole(source), why);
      else
        loadWithImports(loader, forRules(loader, importer, folder), source, atStart(source, path));
    }
  }
}

/** Each file goes by its own `paths:`, so what a scoped rule imports may be read without it. */
function forRules(loader: Loader, importer: Importer, folder: string): Importer {
  const accept: Importer['accept'] = (source, route, spans) => {
    const scope = spans.length > 0 ? scopeOf(loader, source, folder) : 'always';
    if (scope === 'always') importer.accept(source, route, spans);
    else if (scope === 'on-match')
      loader.defer(source, scopedByPaths({ file: source.file }), spans);
    else loader.refuse(whole(source), scope);
  };
  return { ...importer, accept };
}

function loadNested(loader: Loader, importer: Importer, source: FileSource): void {
  const why = inNestedFile({ ...HOME, file: source.file });
  const accept: Importer['accept'] = (file, _, spans) => loader.defer(file, why, spans);
  const deferring = { ...importer, accept };
  const [folder = '', rule] = source.file.split(`/${RULES}/`);
  const own = rule === undefined ? deferring : forRules(loader, deferring, folder);
  loadWithImports(loader, own, source, { route: reasonOf(why) });
}

/** A folder's AGENTS.md belongs in that folder's CLAUDE.md, and not in the one that hides it. */
function explainHiddenFiles(loader: Loader, claudeFile: string): void {
  const inChain = loader.chain.map((folder) => posix.join(folder, 'AGENTS.md'));
  const below = loader.below(['AGENTS.md']).map(({ file }) => file);
  const paths = [...inChain.slice(1), ...below];
  for (const source of loader.untouched(paths).filter(({ file }) => paths.includes(file))) {
    const { file } = source;
    const home = posix.join(posix.dirname(file), HOME.home);
    const line = importLine(home, file);
    const target = loader.fileIfText(home) ?? { origin: 'file', file: home, text: '' };
    const why = hiddenByClaudeFile({ file, claudeFile, home, line, isBelow: below.includes(file) });
    loader.skip(whole(source), { ...why, edit: appendParagraph(target, line) });
  }
}

function withoutStrippedParts(loader: Loader, source: FileSource): Span[] {
  const comments = commentsIn(source);
  for (const comment of comments) loader.skip(comment, inComment);
  const frontMatter = { source, start: 0, end: FRONT_MATTER.exec(source.text)?.[0].length ?? 0 };
  loader.skip(frontMatter, inFrontMatter);
  return new Coverage([frontMatter, ...comments]).gapsIn(whole(source));
}
