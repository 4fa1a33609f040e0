// VS Code has two harnesses, and each user picks one. A file counts as sent only if both read it.
import { type Explanation, explanation } from '../../compaction/explanation.js';
import { HOME } from './options.js';

const ONLY_LOCAL = ['CLAUDE.local.md', '.claude/CLAUDE.md'];
const MAX_FOLDERS = 5;

const onlyLocal = explanation('only-local-harness', ({ file }: { file: string }) => ({
  reason:
    `Only the Local harness of VS Code reads ${file}, and that is being retired. ` +
    "Going by VS Code's docs, its successor loads as Copilot CLI does, which does not read the file.",
  fix: `Move the rule to ${HOME.home} or AGENTS.md, or set \`harness: local\` if everybody uses that.`,
}));

const readme = explanation('readme-among-rules', ({ file }: { file: string }) => ({
  reason: `The Local harness of VS Code takes ${file} for no rule, because of its name.`,
  fix: 'Give the file another name.',
}));

const tooDeep = explanation('rule-too-deep', ({ file }: { file: string }) => ({
  reason: `The Local harness of VS Code looks ${MAX_FOLDERS} folders deep for rules, and ${file} lies deeper.`,
  fix: 'Move the file further up.',
}));

export const whyOnlyLocal = (name: string, file: string): Explanation | undefined =>
  ONLY_LOCAL.includes(name) ? { ...onlyLocal({ file }), warns: 'always' } : undefined;

/** `name` is the path within its folder of rules. */
export function whyNotLocal(name: string, file: string): Explanation | undefined {
  const parts = name.split('/');
  if (parts.at(-1) === 'README.md') return { ...readme({ file }), warns: 'unless-caused' };
  return parts.length > MAX_FOLDERS + 1
    ? { ...tooDeep({ file }), warns: 'unless-caused' }
    : undefined;
}
