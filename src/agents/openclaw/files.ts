import { posix } from 'node:path';
import type { FileSource } from '../../repository/tree.js';
import { Coverage } from '../../text/coverage.js';
import { blocksOf } from '../../text/markdown.js';
import { count, number } from '../../text/phrases.js';
import { lineAt, type Span, whole } from '../../text/source.js';
import { headroom, type Loader } from '../loading/loader.js';
import { lengthInText, savedOffsets, savedText } from '../loading/saved-text.js';
import { digestOf } from './digest.js';

/** In the order in which they draw on the total. */
const FILE_NAMES = ['AGENTS.md', 'SOUL.md', 'IDENTITY.md', 'USER.md', 'BOOTSTRAP.md', 'MEMORY.md'];
const OPTIONAL_NAMES = ['USER.md', 'MEMORY.md'];
/** Any other missing file spends some of the total on a notice with its absolute path. This is an allowance. */
const MISSING_NOTICE = 100;
const DEFAULT_SECTIONS = 'red lines,session startup';
const OLDER_SECTIONS = ['Every Session', 'Safety'];

export interface BootstrapLimits {
  bootstrapMaxChars: number;
  bootstrapTotalMaxChars: number;
  userMaxChars: number;
  minFileChars: number;
  headRatio: number;
  tailRatio: number;
  agentsHeadRatio: number;
  agentsDigestRatio: number;
  agentsTailRatio: number;
  digestLineChars: number;
}

/** What is left of an oversized file, in characters of the file as saved. */
interface Excerpt {
  head: number;
  tail: number;
  digest: Span[];
  /** With OpenClaw's markers. */
  length: number;
}

export function loadBootstrapFiles(loader: Loader, limits: BootstrapLimits): void {
  let left = limits.bootstrapTotalMaxChars;
  for (const name of FILE_NAMES) {
    const source = bootstrapFile(loader, name);
    if (!source) {
      if (!OPTIONAL_NAMES.includes(name)) left -= MISSING_NOTICE;
      continue;
    }
    if (left < limits.minFileChars) {
      const reason = `The files before ${name} use up OpenClaw's total of ${number(limits.bootstrapTotalMaxChars)} characters.`;
      loader.leave(whole(source), {
        reason,
        fix: 'Move the rule to the top of AGENTS.md, or shorten those files.',
      });
      continue;
    }
    const cap = Math.min(
      limits.bootstrapMaxChars,
      name === 'USER.md' ? limits.userMaxChars : left,
      left,
    );
    left -= loadWithinCap(loader, source, name, cap, limits);
  }
}

/** OpenClaw refuses a symbolic link, even to a file beside it. */
export function bootstrapFile(loader: Loader, name: string): FileSource | undefined {
  const path = posix.join(loader.cwd, name);
  const source = loader.file(path);
  if (!source || source.file === path) return source;
  loader.leave(whole(source), {
    reason: `${path} is a symbolic link to ${source.file}, and OpenClaw reads no linked file.`,
    fix: `Make ${path} the real file, and link ${source.file} to it.`,
  });
  return undefined;
}

/** Returns the characters used. */
function loadWithinCap(
  loader: Loader,
  source: FileSource,
  name: string,
  cap: number,
  limits: BootstrapLimits,
): number {
  const saved = savedText(source).trimEnd();
  const savedAt = savedOffsets(source, (text) => text.length);
  const route = `OpenClaw puts ${source.file} in its system prompt, within a cap of ${number(cap)} characters.`;
  const room = (amount: number) => headroom(Math.max(0, amount), cap, 'character', 'OpenClaw');
  if (saved.length <= cap) {
    const safeHead = Math.floor(
      cap * (name === 'AGENTS.md' ? limits.agentsHeadRatio : limits.headRatio),
    );
    loader.pin(source, route);
    loader.limits.set(source, ({ end }) =>
      room(Math.max(cap - saved.length, safeHead - savedAt(end))),
    );
    return saved.length;
  }

  const { head, tail, digest, length } =
    name === 'AGENTS.md'
      ? withDigest(source, saved.length, cap, limits)
      : endsOnly(name, saved.length, cap, limits);
  const headEnd = lengthInText(saved.slice(0, head));
  const tailStart = lengthInText(saved.slice(0, saved.length - tail));
  const spans = [
    { source, start: 0, end: headEnd },
    ...digest,
    { source, start: tailStart, end: source.text.length },
  ];
  loader.pin(source, route, spans);
  // A rule in the digest has no margin that could be counted on: any urgent line above it may displace it.
  loader.limits.set(source, ({ start, end }) => {
    const margin = Math.max(head - savedAt(end), savedAt(start) - (saved.length - tail));
    return margin < 0
      ? { ...room(0), message: "OpenClaw's digest holds it, past the limit" }
      : room(margin);
  });
  const kept = `the first ${number(head)}${digest.length > 0 ? ', a digest of some lines' : ''} and the last ${number(tail)}`;
  for (const gap of new Coverage(spans).gapsIn(whole(source))) {
    loader.leave(gap, {
      reason: `${source.file} has ${number(saved.length)} characters, over OpenClaw's ${number(cap)}, so it keeps only ${kept}.`,
      fix: `Move the rule above line ${lineAt(source, headEnd)}, or shorten the file by ${count(saved.length - cap, 'character')}.`,
    });
  }
  return length;
}

// The constants below are the lengths of OpenClaw's markers and line breaks, less the names and numbers in them.
const CUT_MARKERS = 78;
const DIGEST_CUT_MARKERS = 102;
const DIGEST_TITLE = 32;
const OMITTED_MARKER = 35;

const digits = (...numbers: number[]): number => numbers.join('').length;

function endsOnly(
  name: string,
  fileLength: number,
  cap: number,
  { headRatio, tailRatio }: BootstrapLimits,
): Excerpt {
  const markers = (head: number, tail: number) =>
    CUT_MARKERS + 2 * name.length + digits(head, tail, fileLength);
  const room = Math.max(0, cap - markers(Math.floor(cap * headRatio), Math.floor(cap * tailRatio)));
  const first = { head: Math.floor(room * headRatio), tail: Math.floor(room * tailRatio) };
  const exactRoom = Math.max(0, cap - markers(first.head, first.tail));
  const [head, tail] = [Math.floor(exactRoom * headRatio), Math.floor(exactRoom * tailRatio)];
  return { head, tail, digest: [], length: Math.min(cap, head + tail + markers(head, tail)) };
}

function withDigest(
  source: FileSource,
  fileLength: number,
  cap: number,
  limits: BootstrapLimits,
): Excerpt {
  const digest = digestOf(
    source,
    Math.floor(cap * limits.agentsDigestRatio),
    limits.digestLineChars,
  );
  const [head, tail] = [
    Math.floor(cap * limits.agentsHeadRatio),
    Math.floor(cap * limits.agentsTailRatio),
  ];
  const markers =
    DIGEST_CUT_MARKERS +
    digits(head, digest.length, tail, fileLength) +
    (digest.length > 0 ? DIGEST_TITLE : 0) +
    (digest.omitted > 0 ? OMITTED_MARKER + digits(digest.omitted) : 0);
  const length = head + digest.length + tail + markers;
  const over = Math.max(0, length - cap);
  return {
    head: Math.max(0, head - Math.max(0, over - tail)),
    tail: Math.max(0, tail - over),
    digest: digest.spans,
    length: length - over,
  };
}

/** The H2 and H3 sections of AGENTS.md that OpenClaw sends again after a compaction. */
export function sectionsOf(source: FileSource, titles: string[]): Span[] {
  const headings = blocksOf(source).filter(
    ({ kind, depth }) => kind === 'heading' && (depth === 2 || depth === 3),
  );
  const lineStart = (offset: number) => source.text.lastIndexOf('\n', offset) + 1;
  const found = titles.flatMap((title): Span[] => {
    const heading = headings.find(
      ({ start, end }) => source.text.slice(start, end).toLowerCase() === title.toLowerCase(),
    );
    const next =
      heading &&
      headings.find(({ start, depth }) => start > heading.start && depth <= heading.depth);
    return heading
      ? [
          {
            source,
            start: lineStart(heading.start),
            end: next ? lineStart(next.start) : source.text.length,
          },
        ]
      : [];
  });
  const isDefault =
    titles
      .map((title) => title.toLowerCase())
      .sort()
      .join() === DEFAULT_SECTIONS;
  return found.length === 0 && isDefault ? sectionsOf(source, OLDER_SECTIONS) : found;
}
