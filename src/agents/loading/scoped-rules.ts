// A file in a folder of rules, whose front matter says for which files it is.
import { explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { list, quote } from '../../text/phrases.js';
import { type Span, whole } from '../../text/source.js';
import type { Loader } from './loader.js';
import { type FileScope, mayMatch } from './reach.js';

const COMMA_OUTSIDE_BRACES = /,(?![^{]*\})/;

/** The globs of a field that is a list, or one text with commas. */
export const globsIn = (value: unknown): string[] =>
  [value]
    .flat()
    .flatMap((one) => (typeof one === 'string' ? one.split(COMMA_OUTSIDE_BRACES) : []))
    .map((glob) => glob.trim())
    .filter(Boolean);

/** How one agent's rules are tied to files. */
export interface Scoping {
  agent: string;
  /** The key of the front matter that holds the globs. */
  key: string;
  /** Completes "… gets the file only when": "it opens", or "the user attaches". */
  trigger: string;
  /** Completes "To send it always, …". */
  toSendAlways: string;
  /** A sentence on how its globs differ from what people expect. */
  caution?: string;
}

type ScopedRule = Scoping & { file: string; globs: string[] };

const describeScope = ({ agent, file, trigger, globs }: ScopedRule): string =>
  `${agent} gets ${file} only when ${trigger} a file that matches ${list(globs.map(quote), 'or')}`;

const scopedByGlobs = explanation('scoped-by-globs', (rule: ScopedRule) => ({
  reason: `${describeScope(rule)}.`,
  fix:
    `To send it always, ${rule.toSendAlways}. ` +
    'If the rule matters only for those files, set `require: on-demand`.',
}));

const globsMatchNothing = explanation(
  'globs-match-nothing',
  (rule: ScopedRule & { folder: string }) => ({
    reason: `${describeScope(rule)}, and ${rule.folder === '.' ? 'the repository' : rule.folder} has none.`,
    fix: `Correct the patterns under ${quote(`${rule.key}:`)}, or ${rule.toSendAlways}. ${rule.caution ?? ''}`.trim(),
  }),
);

/** A rule is there on demand only if some file can bring it in. */
export function deferUntilMatch(
  loader: Loader,
  source: FileSource,
  scope: Scoping & FileScope,
  spans: Span[] = [whole(source)],
): void {
  const { matches: _, folder, ...scoping } = scope;
  const rule = { ...scoping, file: source.file };
  if (mayMatch(loader.tree, scope)) {
    loader.defer(source, scopedByGlobs(rule), spans);
    return;
  }
  // A user may be about to write the first such file.
  const why = { ...globsMatchNothing({ ...rule, folder }), isUpToUser: true, awaitsFile: true };
  loader.refuse(whole(source), why);
}
