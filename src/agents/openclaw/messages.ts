import { explanation } from '../../compaction/explanation.js';
import { coded } from '../../text/coded.js';
import { count, list, number, quote } from '../../text/phrases.js';

export const inPromptWithinCap = coded(
  'in-prompt-within-cap',
  ({ file, cap }: { file: string; cap: number }) =>
    `OpenClaw puts ${file} in its system prompt, within a cap of ${number(cap)} characters.`,
);

export const heldByDigest = coded(
  'held-by-digest',
  () => "OpenClaw's digest holds it, past the limit",
)({});

export const noSuchSections = coded(
  'no-such-sections',
  ({ titles }: { titles: string[] }) =>
    `\`postCompactionSections\` names ${list(titles.map(quote))}, but no \`##\` or \`###\` heading ` +
    'has such a title, so OpenClaw repeats nothing for it after a compaction.',
);

export const totalUsedUp = explanation(
  'total-used-up',
  ({ name, total }: { name: string; total: number }) => ({
    reason: `The files before ${name} use up OpenClaw's total of ${number(total)} characters.`,
    fix: 'Move the rule to the top of AGENTS.md, or shorten those files.',
  }),
);

export const overCharacterCap = explanation(
  'over-character-cap',
  ({ files, used, limit }: { files: string[]; used: number; limit: number }) => ({
    reason:
      `OpenClaw has room for ${number(limit)} of the ${number(used)} characters ` +
      `in ${list(files)}.`,
    fix: `Shorten the text by ${count(used - limit, 'character')}, or move a part into a skill.`,
  }),
);

export const linkedFile = explanation(
  'linked-file',
  ({ link, file }: { link: string; file: string }) => ({
    reason: `${link} is a symbolic link to ${file}, and OpenClaw reads no linked file.`,
    fix: `Make ${link} the real file, and link ${file} to it.`,
  }),
);

export const inAgentDir = explanation(
  'in-agent-dir',
  ({ file, config, proper }: { file: string; config: string; proper: string }) => ({
    reason: `${file} is in an \`agentDir\`, and OpenClaw reads only the workspace that ${config} gives it.`,
    fix: `Move the text to ${proper}.`,
  }),
);

export const unreadableConfig = coded(
  'unreadable-openclaw-config',
  () =>
    'This is no valid JSON5 with `agents` as OpenClaw takes them, so its workspaces are unknown.',
)({});

interface MiddleCut {
  file: string;
  length: number;
  cap: number;
  head: number;
  tail: number;
  hasDigest: boolean;
  lastSafeLine: number;
}

export const middleCut = explanation('middle-cut', (data: MiddleCut) => {
  const { file, length, cap, head, tail } = data;
  const digest = data.hasDigest ? ', a digest of some lines' : '';
  return {
    reason:
      `${file} has ${number(length)} characters, over OpenClaw's ${number(cap)}, ` +
      `so it keeps only the first ${number(head)}${digest} and the last ${number(tail)}.`,
    fix:
      `Move the rule above line ${data.lastSafeLine}, ` +
      `or shorten the file by ${count(length - cap, 'character')}.`,
  };
});
