import { type Explanation, explanation } from '../../compaction/explanation.js';
import { coded } from '../../text/coded.js';
import { number, quote } from '../../text/phrases.js';
import { suggest } from '../../text/user-error.js';

interface File {
  file: string;
}

export const scopedByPaths = explanation('scoped-by-paths', ({ file }: File) => ({
  reason:
    `${file} has \`paths:\` in its front matter, ` +
    'so Claude Code reads it only when it opens a matching file.',
  fix: 'Remove `paths:`, or set `require: on-demand` if the rule matters only for those files.',
}));

export const invalidPaths = explanation('invalid-paths', () => ({
  reason:
    'The list under `paths:` in the front matter is not valid YAML, ' +
    'so Claude Code matches no file with it.',
  fix: 'Put each pattern in quotes, or remove `paths:`.',
}))({});

export const unclosedFrontMatter = coded(
  'unclosed-front-matter',
  () => 'The front matter has no closing `---`, so it is read as text.',
)({});

export const invalidFrontMatter = coded(
  'invalid-front-matter',
  () => 'The front matter is not valid YAML, so Claude Code ignores it and always reads the file.',
)({});

export const linkRefused = explanation(
  'link-refused',
  ({ file, refusal }: File & { refusal: Explanation }) => {
    const { reason, fix } = refusal.toProse();
    return { reason: `A link leads to ${file}, but ${reason}`, fix };
  },
);

export const skippedExtension = explanation(
  'skipped-extension',
  ({ extension }: { extension: string }) => ({
    reason: `Claude Code skips ${quote(extension)} files.`,
    fix: 'Put the text in a `.md` file.',
  }),
);

export const outsideCwd = explanation('outside-cwd', ({ cwd }: { cwd: string }) => ({
  reason:
    `Claude Code starts in ${cwd}, ` +
    'and follows nothing out of that folder until each user approves it.',
  fix: 'Put the rule in CLAUDE.md itself, or set `externalImportsApproved: true` under `with`.',
}));

export const excluded = explanation(
  'excluded',
  ({ file, pattern }: File & { pattern: string }) => ({
    reason: `${quote(pattern)} under \`claudeMdExcludes\` leaves out ${file}.`,
    fix: 'Remove that pattern, or move the text.',
  }),
);

export const fileTooLarge = explanation('file-too-large', (data: File & { bytes: number }) => ({
  reason: `Claude Code skips ${data.file}, which is over ${number(data.bytes)} bytes.`,
  fix: 'Split the file.',
}));

export const inComment = explanation('in-comment', () => ({
  reason: 'The rule is in an HTML comment, which Claude Code strips.',
  fix: 'Take it out of the comment.',
}))({});

export const inFrontMatter = explanation('in-front-matter', () => ({
  reason: 'The rule is in front matter, which Claude Code strips.',
  fix: 'Move it below the front matter.',
}))({});

export const onlyWhenCalled = explanation('only-when-called', ({ file }: File) => ({
  reason: `Claude Code reads ${file} only when it is called.`,
  fix: 'Move the rule to CLAUDE.md, or set `require: on-demand` if it matters only there.',
}));

export const unknownSkill = coded(
  'unknown-skill',
  ({ name, known }: { name: string; known: string[] }) =>
    `\`invokedSkills\` names ${quote(name)}, which is not in .claude/skills. ` +
    suggest(name, known),
);

export const pastSkillCap = explanation(
  'past-skill-cap',
  ({ tokens, file, line }: File & { tokens: number; line: number }) => ({
    reason:
      `After a compaction Claude Code restores only the first ${number(tokens)} tokens ` +
      'of a skill, and the rule is beyond them.',
    fix: `Move the rule above line ${line} of ${file}.`,
  }),
);

export const pastSkillTotal = explanation('past-skill-total', ({ tokens }: { tokens: number }) => ({
  reason:
    `After a compaction Claude Code restores only ${number(tokens)} tokens of skills, ` +
    'and newer ones fill that.',
  fix: 'Move the rule to CLAUDE.md.',
}));

export const hookOutputTooLong = coded(
  'hook-output-too-long',
  ({ characters }: { characters: number }) =>
    'A hook prints this file, and Claude Code sends only a preview of output over ' +
    `${number(characters)} characters.`,
);

export const hookMissesEvent = explanation('hook-misses-event', ({ file }: File) => ({
  reason: `A hook prints ${file}, but not both at the start and after a compaction.`,
  fix: 'Set its matcher to `startup|compact`, or move the rule to CLAUDE.md.',
}));
