import { explanation } from '../../compaction/explanation.js';
import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';

interface InFile {
  file: string;
}

export const invalidFrontMatter = explanation('invalid-front-matter', ({ file }: InFile) => ({
  reason: `The front matter of ${file} is not valid YAML, so Cline drops the whole file.`,
  fix: 'Correct the front matter. A value that starts with `*` or holds a colon needs quotes.',
}));

export const invalidField = explanation(
  'invalid-field',
  ({ file, key, expected }: InFile & { key: string; expected: string }) => ({
    reason: `${quote(key)} in ${file} is not ${expected}, so Cline drops the whole file.`,
    fix: `Set ${quote(key)} to ${expected}, or remove it.`,
  }),
);

export const disabled = explanation('disabled-in-front-matter', ({ file }: InFile) => ({
  reason: `The front matter of ${file} turns it off for Cline.`,
  fix: 'Remove `disabled: true` or `enabled: false`.',
}));

export const inFrontMatter = explanation('front-matter-not-sent', ({ file }: InFile) => ({
  reason: `Cline does not send the front matter of ${file}.`,
  fix: 'Move the rule below the front matter.',
}));

export const nameTaken = explanation(
  'rule-name-taken',
  ({ file, name, winner }: InFile & { name: string; winner: string }) => ({
    reason: `Cline keeps one rule for each name, and ${winner} replaces ${file} as ${quote(name)}.`,
    fix: 'Give one of them another `name` in its front matter, or another file name if it has none.',
  }),
);

export const inSubfolder = explanation(
  'in-rules-subfolder',
  ({ file, folder }: InFile & { folder: string }) => ({
    reason: `Cline does not look in the subfolders of ${folder}, so it does not read ${file}.`,
    fix: `Move the file to ${folder} itself.`,
  }),
);

export const aboveCwd = explanation('above-cwd', ({ file, cwd }: InFile & { cwd: string }) => ({
  reason: `Cline reads rules only from the folder that it starts in, ${cwd}, and so not ${file}.`,
  fix: `Put the rule in ${cwd}/AGENTS.md, or start Cline in the folder above.`,
}));

export const onlyForCli = coded(
  'only-for-cline-cli',
  () =>
    "The Cline CLI reads .cline/rules, but users report that Cline's editor extension does not. " +
    'Both read .clinerules.',
)({});
