import { explanation } from '../../compaction/explanation.js';
import { coded } from '../../text/coded.js';
import { count, list, number, quote } from '../../text/phrases.js';
import { TRUSTED_ONLY } from './options.js';

interface Cap {
  cap: number;
  /** What the files of the folders above have used of it. */
  bytesAbove: number;
}

interface PastCap extends Cap {
  endByte: number;
  ruleBytes: number;
  /** The last line at which the rule would fit, if there is one. */
  lastSafeLine: number | null;
}

const counting = ({ bytesAbove }: Cap): string =>
  bytesAbove > 0 ? `, counting ${number(bytesAbove)} bytes of the files above` : '';

export const readWithinCap = coded(
  'read-within-cap',
  (data: Cap & { file: string }) =>
    `Codex reads ${data.file} at the start, ` +
    `within a cap of ${number(data.cap)} bytes${counting(data)}.`,
);

export const inDeveloperInstructions = coded(
  'in-developer-instructions',
  ({ file }: { file: string }) =>
    `Codex sends \`developer_instructions\` of ${file} with every request.`,
);

export const pastByteCap = explanation('past-byte-cap', (data: PastCap) => ({
  reason:
    `The rule ends at byte ${number(data.endByte)}${counting(data)}; ` +
    `Codex reads ${number(data.cap)}.`,
  fix: howToFit(data),
}));

function howToFit({ cap, endByte, ruleBytes, lastSafeLine }: PastCap): string {
  if (cap < ruleBytes) return 'Raise `project_doc_max_bytes`.';
  const where =
    lastSafeLine === null ? 'to the top of the root AGENTS.md' : `above line ${lastSafeLine}`;
  const excess = count(endByte - cap, 'byte');
  return `Move the rule ${where}, or shorten the text before it by ${excess}.`;
}

export const overByteCap = explanation(
  'over-byte-cap',
  (data: { files: string[]; used: number; limit: number; raised: number; config: string }) => ({
    reason:
      `Codex reads the first ${number(data.limit)} of the ${number(data.used)} bytes ` +
      `in ${list(data.files)}.`,
    fix:
      `Shorten the text by ${count(data.used - data.limit, 'byte')}, or set ` +
      `${quote(`project_doc_max_bytes = ${data.raised}`)} in ${data.config}, ${TRUSTED_ONLY}.`,
  }),
);

export const shadowed = explanation(
  'shadowed',
  ({ file, chosen }: { file: string; chosen: string }) => ({
    reason: `Codex reads one file per folder, and takes ${chosen} instead of ${file}.`,
    fix: `Copy the text to ${chosen}, or remove that file.`,
  }),
);

export const belowCwd = explanation(
  'below-cwd',
  ({ file, cwd }: { file: string; cwd: string }) => ({
    reason: `Codex reads no folder below the one that it starts in, so it does not read ${file}.`,
    fix: `Move the rule to the root AGENTS.md, or test Codex with ${quote(`cwd: ${cwd}`)}.`,
  }),
);

export const inModelInstructions = coded(
  'in-model-instructions',
  ({ file, config }: { file: string; config: string }) =>
    `\`model_instructions_file\` in ${config} makes ${file} Codex's system prompt.`,
);

export const skillStartsWithMark = explanation(
  'skill-starts-with-mark',
  ({ file }: { file: string }) => ({
    reason: `${file} starts with a byte order mark, so Codex does not offer the skill.`,
    fix: 'Save it as UTF-8 without that mark.',
  }),
);
