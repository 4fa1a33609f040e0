import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Explanation } from '../../compaction/run.js';
import { isUnder } from '../../repository/globs.js';
import type { FileSource } from '../../repository/tree.js';
import { Coverage } from '../../text/coverage.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { number, quote } from '../../text/phrases.js';
import { type Span, textOf, whole } from '../../text/source.js';
import { type Importer, loadWithImports } from '../loading/imports.js';
import type { Loader } from '../loading/loader.js';
import { whileNested } from '../loading/on-demand.js';
import { commentsIn, importsIn, isImportable } from './markdown.js';
import { scopeOf } from './scope.js';

const AGENT = 'Claude Code';
const FILE_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const FALLBACK_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];
const RULES = '.claude/rules';

export interface FileLimits {
  maxImportHops: number;
  maxFileBytes: number;
  claudeMdExcludes: string[];
  externalImportsApproved: boolean;
}

/** CLAUDE.md and unscoped rules from the root down, or AGENTS.md in their place. Nested and scoped files wait. */
export function loadClaudeFiles(loader: Loader, limits: FileLimits): void {
  const importer: Importer = {
    agent: AGENT,
    maxHops: limits.maxImportHops,
    startsAtLink: false,
    importsIn,
    refusal: (path, target) =>
      ifNotText(path) ?? ifNotText(target.file) ?? ifExternal(loader, target, limits),
    visible: (source) => visibleIn(loader, source, limits),
    accept: loader.pin.bind(loader),
  };
  const loadNamed = (names: string[]) => {
    for (const source of loader.chain.flatMap((folder) =>
      names.flatMap((name) => loader.file(folder, name) ?? []),
    ))
      loadWithImports(loader, importer, source, { route: routeOf(source) });
  };

  loadNamed(FILE_NAMES);
  const fallsBack = loader.pinned.every((span) => textOf(span).trim() === '');
  if (fallsBack) loadNamed(FALLBACK_NAMES);
  loadRules(loader, importer, limits);

  const nested = loader.below([...FILE_NAMES, `${RULES}/**/*.md`]);
  const hasOwn = ({ file }: FileSource) =>
    FILE_NAMES.some((name) => loader.file(posix.dirname(file), name));
  for (const source of [
    ...nested,
    ...(fallsBack ? loader.below(FALLBACK_NAMES).filter((one) => !hasOwn(one)) : []),
  ]) {
    const why = whileNested(source, AGENT, 'CLAUDE.md');
    const accept: Importer['accept'] = (file, _, spans) => loader.defer(file, why, spans);
    loadWithImports(loader, { ...importer, accept }, source, { route: why.reason });
  }
}

const routeOf = ({ file }: FileSource): string =>
  `${AGENT} reads ${file} at the start and after each compaction.`;

/** Each file goes by its own `paths:`, so what a scoped rule imports is read at the start. */
function loadRules(loader: Loader, importer: Importer, limits: FileLimits): void {
  const accept: Importer['accept'] = (source, route, spans) => {
    const scope = scopeOf(loader, source);
    if (scope === 'always') return loader.pin(source, route, spans);
    if (scope === 'on-match') return loader.defer(source, whileScoped(source), spans);
    const reason = `The list under \`paths:\` in the front matter is not valid YAML, so ${AGENT} matches no file with it.`;
    loader.warn(reason, { file: source.file, line: 1 });
    loader.leave(whole(source), { reason, fix: 'Put each pattern in quotes, or remove `paths:`.' });
  };
  for (const path of loader.chain.flatMap((folder) =>
    loader.paths(posix.join(folder, RULES), '**/*.md'),
  )) {
    const source = loader.file(path);
    if (!source) continue;
    const isInPlace = loader.chain.some((folder) =>
      isUnder(posix.join(folder, RULES), source.file),
    );
    const refusal = isInPlace
      ? undefined
      : (ifNotText(source.file) ?? ifExternal(loader, source, limits));
    if (refusal)
      loader.leave(whole(source), {
        ...refusal,
        reason: `A link leads to ${source.file}, but ${refusal.reason}`,
      });
    else loadWithImports(loader, { ...importer, accept }, source, { route: routeOf(source) });
  }
}

const whileScoped = ({ file }: FileSource): Explanation => ({
  reason: `${file} has \`paths:\` in its front matter, so ${AGENT} reads it only when it opens a matching file.`,
  fix: 'Remove `paths:`, or set `require: on-demand` if the rule matters only for those files.',
});

function ifNotText(path: string): Explanation | undefined {
  if (isImportable(path)) return undefined;
  return {
    reason: `${AGENT} skips ${quote(posix.extname(path))} files.`,
    fix: 'Put the rule in a `.md` file.',
  };
}

function ifExternal(
  { cwd }: Loader,
  { file }: FileSource,
  limits: FileLimits,
): Explanation | undefined {
  if (limits.externalImportsApproved || isUnder(cwd, file)) return undefined;
  return {
    reason: `${AGENT} starts in ${cwd}, and follows nothing out of that folder until each user approves it.`,
    fix: 'Put the rule in CLAUDE.md itself, or set `externalImportsApproved: true` under `with`.',
  };
}

function visibleIn(
  loader: Loader,
  source: FileSource,
  { maxFileBytes, claudeMdExcludes }: FileLimits,
): Span[] {
  const exclusion = claudeMdExcludes.find(
    (pattern) => pattern && picomatch.isMatch(`/repository/${source.file}`, pattern, { dot: true }),
  );
  if (exclusion || source.bytes.length > maxFileBytes) {
    loader.leave(
      whole(source),
      exclusion
        ? {
            reason: `${quote(exclusion)} under \`claudeMdExcludes\` leaves out ${source.file}.`,
            fix: 'Remove that pattern, or move the rule.',
          }
        : {
            reason: `${AGENT} skips ${source.file}, which is over ${number(maxFileBytes)} bytes.`,
            fix: 'Split the file.',
          },
    );
    return [];
  }
  const comments = commentsIn(source);
  for (const comment of comments)
    loader.leave(comment, {
      reason: `The rule is in an HTML comment, which ${AGENT} strips.`,
      fix: 'Take it out of the comment.',
    });
  const matter = { source, start: 0, end: FRONT_MATTER.exec(source.text)?.[0].length ?? 0 };
  loader.leave(matter, {
    reason: `The rule is in front matter, which ${AGENT} strips.`,
    fix: 'Move it below the front matter.',
  });
  return new Coverage([matter, ...comments]).gapsIn(whole(source));
}
