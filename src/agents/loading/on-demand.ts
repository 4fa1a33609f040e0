import { explanation } from '../../compaction/explanation.js';
import type { Home } from '../../compaction/session/explanations.js';

type FileOfAgent = Home & { file: string };

/** Instruction files below `cwd` arrive when the agent works on a file near them. */
export const inNestedFile = explanation('in-nested-file', ({ agent, home, file }: FileOfAgent) => ({
  reason:
    `${agent} reads ${file} only when it opens a file in that folder, ` +
    'and a compaction removes it again.',
  fix: `Move the rule to ${home}, or set \`require: on-demand\` if it matters only in that folder.`,
}));
