import { explanation } from '../../compaction/explanation.js';
import { coded } from '../../text/coded.js';
import { count, number, someOf } from '../../text/phrases.js';

interface File {
  file: string;
}

export interface Excess {
  files: string[];
  used: number;
  limit: number;
  head: number;
  tail: number;
  /** The window from which the limit follows, unless a setting gives the limit. */
  window?: number;
}

export const inPromptWithinCap = coded(
  'in-prompt-within-cap',
  ({ file, cap }: File & { cap: number }) =>
    `Hermes Agent puts ${file} in its system prompt, within a cap of ${number(cap)} characters.`,
);

function describeExcess({ files, used, limit, head, tail, window }: Excess): string {
  const basis = window ? ` with a window of ${number(window)} tokens` : '';
  return (
    `Hermes Agent's limit${basis} is ${number(limit)} characters, and it counts ${number(used)} ` +
    `in ${someOf(files)}. It keeps the first ${number(head)} and the last ${number(tail)}.`
  );
}

const otherWindow = ({ window }: Excess): string =>
  window ? ' If your model has a larger window, give it as `contextWindow` under `with`.' : '';

export const overCharacterCap = explanation('over-character-cap', (excess: Excess) => ({
  reason: describeExcess(excess),
  fix: `Shorten the text by ${count(excess.used - excess.limit, 'character')}.${otherWindow(excess)}`,
}));

export const middleCut = explanation('middle-cut', (excess: Excess) => ({
  reason: describeExcess(excess),
  fix:
    `Move the rule to the top of ${excess.files[0]}, or shorten the text by ` +
    `${count(excess.used - excess.limit, 'character')}.${otherWindow(excess)}`,
}));

export const inFrontMatter = explanation('in-front-matter', ({ file }: File) => ({
  reason: `${file} starts with \`---\`, and Hermes Agent drops all text up to the next such line.`,
  fix: 'Move the rule below the second `---`.',
}));

export const shadowed = explanation('shadowed', ({ file, chosen }: File & { chosen: string }) => ({
  reason: `Hermes Agent stops at the first file that it finds. That is ${chosen}, not ${file}.`,
  fix: `Copy the rule to ${chosen}.`,
}));

export const notInCwd = explanation(
  'not-in-cwd',
  ({ file, cwd, home }: File & { cwd: string; home: string }) => ({
    reason: `Hermes Agent does not read ${file} when it starts in ${cwd === '.' ? 'the root' : cwd}.`,
    fix: `Copy the rule to ${home}.`,
  }),
);

export const inFolderFile = explanation(
  'in-nested-file',
  ({ file, home }: File & { home: string }) => ({
    reason:
      `Hermes Agent reads ${file} only the first time that it works in that folder. ` +
      'A compaction removes it for the rest of the session.',
    fix: `Move the rule to ${home}, or set \`require: on-demand\` if it matters only in that folder.`,
  }),
);

export const inOtherAgentsFolder = explanation(
  'in-other-agents-folder',
  ({ file, folder, home }: File & { folder: string; home: string }) => ({
    reason: `Hermes Agent reads ${file} only if it works on a file in ${folder}.`,
    fix: `Copy the rule to ${home}.`,
  }),
);

export const overFolderCap = explanation(
  'over-folder-cap',
  ({ file, used, limit }: File & { used: number; limit: number }) => ({
    reason:
      `Of a file below the folder that it starts in, Hermes Agent reads the first ${number(limit)} ` +
      `characters, and ${file} has ${number(used)}.`,
    fix: `Shorten the file by ${count(used - limit, 'character')}, or move a part to a subfolder's file.`,
  }),
);
