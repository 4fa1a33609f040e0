// What the editors' folders of rules have in common: the front matter says when a rule applies.
import picomatch from 'picomatch';
import { type Explanation, explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import type { Edit } from '../../text/edit.js';
import { quote } from '../../text/phrases.js';
import { frontMatterOf } from './front-matter.js';
import { type LooseField, looseFieldsOf } from './loose-fields.js';

/** One editor, and the lines of front matter by which it sends a rule always, or only by name. */
export interface Activation {
  agent: string;
  always: string;
  manual: string;
  /** What a user types to mention a rule. Default: `@`. */
  sigil?: string;
}

type RuleFile = Activation & { file: string };

const unlessAlways = ({ always }: Activation, otherwise: string): string =>
  `Set ${quote(always)} in its front matter, or ${otherwise}.`;

export const chosenByModel = explanation('chosen-by-model', (rule: Omit<RuleFile, 'manual'>) => ({
  reason: `${rule.agent} only lists ${rule.file}, and its model decides whether to read it.`,
  fix: `Set ${quote(rule.always)} in its front matter, or set \`require: on-demand\` if that is enough.`,
}));

const onlyIfMentioned = explanation('manual-only', (rule: RuleFile) => ({
  reason: `${rule.agent} gets ${rule.file} only when a user mentions it with ${quote(rule.sigil ?? '@')}.`,
  fix: unlessAlways(rule, 'give it globs or a description'),
}));

export const manualOnly = (rule: RuleFile): Explanation => ({
  ...onlyIfMentioned(rule),
  isManual: true,
});

export const inNestedRules = explanation(
  'in-nested-rules',
  ({ agent, file, folder }: { agent: string; file: string; folder: string }) => ({
    reason: `${agent} gets ${file} only when it works on a file in ${folder}.`,
    fix: 'Move the file to the top folder of rules, or set `require: on-demand` if it matters only there.',
  }),
);

const notActivated = explanation('not-activated', (rule: RuleFile & { fault: string }) => ({
  reason: `${rule.file} ${rule.fault}, so ${rule.agent} gets it only when a user mentions it with \`@\`.`,
  fix:
    `Start the file with ${quote(rule.always)} between two lines of \`---\`. ` +
    `If it is meant to be mentioned, write ${quote(rule.manual)} there.`,
}));

/** For a file that does not say when it applies. Its writer most likely meant "always". */
export function withoutActivation(source: FileSource, activation: Activation): Explanation {
  const { file, text } = source;
  const rule = { ...activation, file };
  const hasFrontMatter = frontMatterOf(source) !== undefined;
  const isMisplaced = !hasFrontMatter && /^\s*---[ \t]*\n[\w-]+:/.test(text);
  if (isMisplaced) {
    const fault = 'has front matter that does not start on line 1, or does not end with `---`';
    return notActivated({ ...rule, fault });
  }
  if (hasFrontMatter) {
    // Its other keys may mean something narrower than "always", so there is no sure edit.
    const fault = 'has front matter that does not say when it applies';
    return { ...notActivated({ ...rule, fault }), isManual: true };
  }
  const edit = withField(source, activation.always);
  return { ...notActivated({ ...rule, fault: 'has no front matter' }), edit, isManual: true };
}

/** Sets a line such as `alwaysApply: true` in a file's front matter. */
export function withField(source: FileSource, line: string): Edit {
  const { file, text } = source;
  const [key = '', value = ''] = line.split(': ');
  const fields = looseFieldsOf(source);
  if (!fields) return { kind: 'replace', file, start: 0, end: 0, text: `---\n${line}\n---\n\n` };
  const field: LooseField | undefined = fields[key];
  if (field?.written) {
    const { start, written } = field;
    return { kind: 'replace', file, start, end: start + written.length, text: value };
  }
  const start = field ? field.start : text.indexOf('\n') + 1;
  return { kind: 'replace', file, start, end: start, text: field ? ` ${value}` : `${line}\n` };
}

export const globMatcher = (globs: string[], nocase = false): ((path: string) => boolean) => {
  const matches = picomatch(globs, { dot: true, nocase });
  return (path) => matches(path);
};
