import { posix } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import type { FileSource } from '../../repository/tree.js';
import { Coverage } from '../../text/coverage.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { number, quote } from '../../text/phrases.js';
import { type Span, whole } from '../../text/source.js';
import type { Loader } from '../session/loader.js';
import { whileNested } from '../session/on-demand.js';
import type { Explanation } from '../strategy.js';
import { codeIn, type Importer, loadWithImports } from './imports.js';

const AGENT = 'Claude Code';
const FILE_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md'];
const BLOCK_COMMENT = /^ {0,3}<!--[\s\S]*?-->/gm;

export interface FileLimits {
  maxImportHops: number;
  maxFileBytes: number;
  claudeMdExcludes: string[];
}

/** CLAUDE.md and unscoped rules from the root down, or AGENTS.md in their place. Nested and scoped files wait. */
export function loadClaudeFiles(loader: Loader, limits: FileLimits): void {
  const visible = (source: FileSource) => visibleIn(loader, source, limits);
  const now: Importer = { agent: AGENT, maxHops: limits.maxImportHops, visible, accept: loader.pin.bind(loader) };
  const later = (why: Explanation): Importer => ({
    ...now,
    accept: (source, _, spans) => loader.defer(source, why, spans),
  });
  const filesNamed = (names: string[]) =>
    loader.chain.flatMap((folder) => names.flatMap((name) => loader.file(folder, name) ?? []));

  const own = filesNamed(FILE_NAMES);
  const rules = loader.chain
    .flatMap((folder) => loader.paths(posix.join(folder, '.claude/rules'), '**/*.md'))
    .flatMap((path) => loader.file(path) ?? []);
  const scoped = new Set(rules.filter((rule) => isScoped(loader, rule)));
  for (const source of [
    ...(own.length > 0 ? own : filesNamed(['AGENTS.md'])),
    ...rules.filter((rule) => !scoped.has(rule)),
  ]) {
    loadWithImports(loader, now, source, `${AGENT} reads ${source.file} at the start and after each compaction.`);
  }
  for (const source of scoped) {
    const reason = `${source.file} has \`paths:\` in its front matter, so ${AGENT} reads it only when it opens a matching file.`;
    const fix = 'Remove `paths:`, or set `require: on-demand` if the rule matters only for those files.';
    loadWithImports(loader, later({ reason, fix }), source, reason);
  }
  for (const source of loader.below(own.length > 0 ? ['CLAUDE.md'] : ['CLAUDE.md', 'AGENTS.md'])) {
    loadWithImports(loader, later(whileNested(source, AGENT, 'CLAUDE.md')), source, '');
  }
}

function visibleIn(loader: Loader, source: FileSource, { maxFileBytes, claudeMdExcludes }: FileLimits): Span[] {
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
  const code = new Coverage(source.text.includes('<!--') ? codeIn(source) : []);
  const comments = Array.from(source.text.matchAll(BLOCK_COMMENT), ({ 0: comment, index }) => ({
    source,
    start: index,
    end: index + comment.length,
  }));
  const hidden = comments.filter(({ start }) => code.partsOf({ source, start, end: start + 4 }).length === 0);
  for (const comment of hidden)
    loader.leave(comment, {
      reason: `The rule is in an HTML comment, which ${AGENT} strips.`,
      fix: 'Take it out of the comment.',
    });
  const matter = { source, start: 0, end: FRONT_MATTER.exec(source.text)?.[0].length ?? 0 };
  loader.leave(matter, {
    reason: `The rule is in front matter, which ${AGENT} strips.`,
    fix: 'Move it below the front matter.',
  });
  return new Coverage([matter, ...hidden]).gapsIn(whole(source));
}

function isScoped(loader: Loader, source: FileSource): boolean {
  const matter = FRONT_MATTER.exec(source.text)?.[1];
  if (matter === undefined) {
    if (source.text.startsWith('---\n'))
      loader.warn('The front matter has no closing `---`, so it is read as text.', { file: source.file, line: 1 });
    return false;
  }
  // The agent forgives an unquoted glob, which YAML reads as an alias.
  const document = parseDocument(
    matter.replace(/^(\s*(?:paths:|-) +)([*{].*?)\s*$/gm, (_, key, glob) => key + JSON.stringify(glob)),
  );
  const [error] = document.errors;
  if (error) {
    const line = 1 + (error.linePos?.[0].line ?? 0);
    loader.warn('The front matter is not valid YAML, so it is unclear when the file is read.', {
      file: source.file,
      line,
    });
    return /^paths:/m.test(matter);
  }
  const paths: unknown = document.toJS()?.paths;
  return [paths ?? []].flat().some((pattern) => pattern !== '' && pattern !== '**');
}
