// Hermes joins the chosen files under headings, and cuts the middle out of the whole.
import { CHARACTERS_PER_TOKEN } from '../../compaction/message.js';
import { Coverage } from '../../text/coverage.js';
import { lengthOf, textOf } from '../../text/source.js';
import type { Cap, Loader } from '../loading/loader.js';
import { refuseIfBlocked } from './blocking.js';
import type { ContextFile } from './files.js';
import { type Excess, inPromptWithinCap, middleCut, overCharacterCap } from './messages.js';
import { HOME, type Options } from './options.js';
import { codePointsIn, offsetAfter } from './python-text.js';

const WINDOW_SHARE = 0.06;
const MIN_CAP = 20_000;
const MAX_CAP = 500_000;
const HEAD_SHARE = 0.7;
const TAIL_SHARE = 0.2;
/** The length of the notice that stands for a blocked file, less the names in it. */
const BLOCKED_NOTICE = 72;

/** A file that passed the scanner, and how many characters of the joined text come before it. */
type Section = ContextFile & { offset: number };

/** `gap` is the number of characters that Hermes adds after each file. */
export function pinWithinCap(loader: Loader, files: ContextFile[], given: Options, gap = 0): void {
  const sections: Section[] = [];
  let used = 0;
  for (const file of files) {
    used += codePointsIn(`## ${file.name}\n\n`);
    const tripped = refuseIfBlocked(loader, file.source, file.content);
    if (tripped.length === 0) sections.push({ ...file, offset: used });
    const notice = BLOCKED_NOTICE + codePointsIn(file.name + tripped.join(', '));
    used += (tripped.length > 0 ? notice : codePointsIn(textOf(file.content))) + gap;
  }
  if (sections.length === 0) return;

  const excess = { ...limitsOf(given), used, files: sections.map(({ source }) => source.file) };
  const cap: Cap = {
    files: excess.files,
    used,
    limit: excess.limit,
    unit: 'characters',
    whenExceeded: overCharacterCap(excess),
  };
  for (const section of sections) pinSection(loader, section, excess, cap);
}

function limitsOf({ context_file_max_chars: setting, contextWindow }: Options) {
  const share = Math.floor(contextWindow * CHARACTERS_PER_TOKEN * WINDOW_SHARE);
  const limit = setting || Math.max(MIN_CAP, Math.min(share, MAX_CAP));
  return {
    limit,
    head: Math.floor(limit * HEAD_SHARE),
    tail: Math.floor(limit * TAIL_SHARE),
    window: setting ? undefined : contextWindow,
  };
}

function pinSection(loader: Loader, section: Section, excess: Excess, cap: Cap): void {
  const { source, content, offset } = section;
  const { used, limit, head, tail } = excess;
  const inSource = (at: number) => content.start + offsetAfter(textOf(content), at - offset);
  const inPrompt = (at: number) => offset + codePointsIn(source.text.slice(content.start, at));

  const middle = { source, start: inSource(head), end: inSource(used - tail) };
  const isCut = used > limit && lengthOf(middle) > 0;
  const kept = isCut ? new Coverage([middle]).gapsIn(content) : [content];
  loader.pin(source, inPromptWithinCap({ file: source.file, cap: limit }), kept);
  loader.cap(source, {
    agent: HOME.agent,
    cap,
    room: ({ start, end }) =>
      Math.max(0, limit - used, head - inPrompt(end), inPrompt(start) - (used - tail)),
    lost: isCut ? [middle] : [],
    why: middleCut(excess),
  });
}
