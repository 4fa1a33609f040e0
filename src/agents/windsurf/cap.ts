import { explanation } from '../../compaction/explanation.js';
import { lengthInText, savedOffsets, savedText } from '../../repository/saved-text.js';
import type { FileSource } from '../../repository/tree.js';
import { number } from '../../text/phrases.js';
import { lineAt, type Span } from '../../text/source.js';
import { headroom } from '../loading/headroom.js';
import type { Cap, Loader } from '../loading/loader.js';
import { HOME } from './options.js';

const overRuleCap = explanation(
  'over-rule-cap',
  ({ file, used, limit, line }: { file: string; used: number; limit: number; line: number }) => ({
    reason:
      `Windsurf allows ${number(limit)} characters in a rule file. ` +
      `${file} has ${number(used)}, and reaches that limit on line ${line}.`,
    fix: 'Move the rest into another file in .windsurf/rules, with `trigger: always_on` or its own globs.',
  }),
);

/** The part of a rule file's `body` that is within the cap. The loader learns of the rest. */
export function withinCap(loader: Loader, source: FileSource, body: Span, limit: number): Span {
  const saved = savedText(source);
  const end = Math.max(body.start, lengthInText(saved.slice(0, limit)));
  const { file } = source;
  const whenExceeded = overRuleCap({ file, used: saved.length, limit, line: lineAt(source, end) });
  const cap: Cap = { files: [file], used: saved.length, limit, unit: 'characters', whenExceeded };
  const savedOffset = savedOffsets(source, ({ length }) => length);

  loader.caps.push(cap);
  loader.limits.set(source, (span) =>
    headroom(limit - savedOffset(span.end), limit, 'character', HOME.agent),
  );
  if (end < body.end) loader.cut({ ...body, start: end }, whenExceeded, cap);
  return { ...body, end };
}
