import { explanation } from '../../compaction/explanation.js';
import { number } from '../../text/phrases.js';
import { HOME } from './options.js';

interface InFile {
  file: string;
}

export const inOtherFolder = explanation(
  'in-other-folder',
  ({ file, folder }: InFile & { folder: string }) => ({
    reason:
      `Copilot CLI reads ${file} only when it first opens a file in ${folder}, ` +
      'and does not send it again after a compaction.',
    fix: `Move the rule to ${HOME.home}, or set \`require: on-demand\` if it matters only in that folder.`,
  }),
);

export const rulesBetween = explanation('rules-between', ({ file }: InFile) => ({
  reason: `Copilot CLI does not read ${file}, because that folder lies between the root and where it starts.`,
  fix: 'Move the file to the same place under the root.',
}));

export const excluded = explanation('excluded-agent', ({ file }: InFile) => ({
  reason: `\`excludeAgent\` in ${file} names the coding agent, and Copilot CLI counts itself as that.`,
  fix: 'Remove `coding-agent` and `cloud-agent` from `excludeAgent`.',
}));

export const wrongSuffix = explanation(
  'not-named-instructions',
  ({ file, proper }: InFile & { proper: string }) => ({
    reason: `Copilot CLI does not read ${file}, because its name does not end in \`.instructions.md\`.`,
    fix: `Rename it to ${proper}.`,
  }),
);

export const importsFull = explanation(
  'imports-full',
  ({ file, limit, unit }: InFile & { limit: number; unit: string }) => ({
    reason: `Copilot CLI imports at most ${number(limit)} ${unit} for ${file}.`,
    fix: `Import less, or put the text in ${file} itself.`,
  }),
);

export const globsNameFolders = explanation(
  'globs-name-folders',
  ({ file, key }: InFile & { key: string }) => ({
    reason: `The patterns under \`${key}\` in ${file} end in a slash, so for Copilot CLI they match no file.`,
    fix: 'Write `**` after the slash.',
  }),
);
