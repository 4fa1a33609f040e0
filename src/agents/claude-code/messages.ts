import { type Explanation, explanation } from '../../compaction/explanation.js';
import { type Coded, coded } from '../../text/coded.js';
import { count, list, number, place, quote } from '../../text/phrases.js';
import { suggest } from '../../text/user-error.js';

interface File {
  file: string;
}

interface Place extends File {
  line: number;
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
    `\`invokedSkills\` names ${quote(name)}, which is no skill that Claude Code offers. ` +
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

export const hookOutputTooLong = explanation(
  'hook-output-too-long',
  ({ file, used, limit }: File & { used: number; limit: number }) => ({
    reason:
      `A hook prints ${file}, and Claude Code sends only a preview of output over ` +
      `${number(limit)} characters.`,
    fix: `Shorten it by ${count(used - limit, 'character')}, or import it from CLAUDE.md.`,
  }),
);

export const hookOutputIsJson = explanation('hook-output-is-json', ({ file }: File) => ({
  reason: `A hook prints ${file}, and Claude Code takes a JSON object for a reply to itself.`,
  fix:
    'Print plain text, or give `hookSpecificOutput` the text as `additionalContext` ' +
    'and `"hookEventName": "SessionStart"`.',
}));

export const hookIgnored = explanation(
  'hook-ignored',
  ({ at, key, isInvalid }: { at: Place; key: string; isInvalid: boolean }) => ({
    reason:
      `A hook under ${place(at)} would print this file, but Claude Code ` +
      (isInvalid
        ? `drops a hook without a valid ${quote(key)}.`
        : `does not send the output of a SessionStart hook with ${quote(key)}.`),
    fix:
      key === 'type' ? 'Give the hook `"type": "command"`.' : `Remove ${quote(key)} from the hook.`,
  }),
);

export const HOOK_NOT_EVALUATED = 'hook-not-evaluated';

export const hookNotEvaluated = coded(
  HOOK_NOT_EVALUATED,
  ({ command }: { command: string }) =>
    `The SessionStart hook ${quote(command)} is not evaluated, so what it prints does not count.`,
);

export const unlessByHook = explanation(
  'unless-by-hook',
  ({ why, script }: { why: Explanation; script: Coded }) => {
    const { reason, fix } = why.toProse();
    return {
      reason: `${reason} ${script.toProse()}`,
      fix: `${fix} If that hook prints the file, make its command a plain \`cat FILE\`.`,
    };
  },
);

export const hookMissesEvent = explanation('hook-misses-event', ({ file }: File) => ({
  reason: `A hook prints ${file}, but not both at the start and after a compaction.`,
  fix: 'Set its matcher to `startup|compact`, or move the rule to CLAUDE.md.',
}));

export const hookMissesSubagent = explanation('hook-misses-subagent', ({ file }: File) => ({
  reason: `A SessionStart hook prints ${file}, but no such hook runs when a subagent starts.`,
  fix: "Put the rule in the subagent's own file in .claude/agents.",
}));

export const pathsMatchNothing = explanation(
  'paths-match-nothing',
  ({ file, globs, folder }: File & { globs: string[]; folder: string }) => ({
    reason:
      `Claude Code reads ${file} only when it opens a file that matches ` +
      `${list(globs.map(quote), 'or')}, and ${folder === '.' ? 'the repository' : folder} has none.`,
    fix: globs.some((glob) => glob.startsWith('./'))
      ? 'Remove the leading `./` under `paths:`, with which a pattern matches nothing.'
      : 'Correct the patterns under `paths:`, or remove that key. If the code is gone, delete the rule too.',
  }),
);

export const denied = explanation(
  'denied',
  ({ file, rule, at }: File & { rule: string; at: Place }) => ({
    reason:
      `${quote(rule)} under \`permissions.deny\` at ${place(at)} ` +
      `also keeps Claude Code from loading ${file}.`,
    fix: 'Narrow that rule, or move the text. To forbid only changes, deny `Edit(…)` instead.',
  }),
);

export const filesSwitchedOff = explanation(
  'files-switched-off',
  ({ file, variable }: File & { variable: string }) => ({
    reason: `${quote(variable)} under \`env\` keeps Claude Code from loading ${file}.`,
    fix: 'Remove that variable from the settings.',
  }),
);

export const hiddenByClaudeFile = explanation(
  'hidden-by-claude-file',
  (data: File & { claudeFile: string; home: string; line: string; isBelow: boolean }) => ({
    reason: `Because of ${data.claudeFile}, Claude Code does not look for ${data.file}.`,
    fix:
      `Put the line ${quote(data.line)} in ${data.home}` +
      (data.isBelow ? ', which Claude Code reads on demand.' : '.'),
  }),
);

export const settingsNotJson = explanation(
  'settings-not-json',
  ({ file, line, problem }: Place & { problem: string }) => ({
    reason: `Claude Code discards all of ${file}, because it is not valid JSON (${problem}).`,
    fix: `Correct line ${line}.`,
  }),
);

export const settingsWronglyTyped = explanation(
  'settings-wrongly-typed',
  ({ file, line, key }: Place & { key: string }) => ({
    reason:
      `Claude Code discards all of ${file}, because ` +
      (key ? `${quote(key)} has no value that it accepts.` : 'it is not an object.'),
    fix: `Correct or remove the value on line ${line}.`,
  }),
);

export const inSystemPrompt = coded(
  'chosen-for-system-prompt',
  ({ file, key }: File & { key: string }) =>
    `${quote(key)} puts ${file} in Claude Code's system prompt.`,
);

export const notForSubagent = explanation(
  'not-for-subagent',
  ({ name, what, home }: { name: string; what: 'files' | 'conversation'; home?: string }) => ({
    reason:
      `Claude Code's ${name} subagent starts without ` +
      (what === 'files' ? 'CLAUDE.md and .claude/rules.' : 'the conversation.'),
    fix: home
      ? `Put the rule in ${home}.`
      : `Define an agent named ${name} in .claude/agents, which takes the built-in one's place.`,
  }),
);

export const onlyWhereInstalled = coded(
  'only-where-installed',
  () => "This plug-in's skills and commands count as on demand, which holds where it is installed.",
)({});

export const skillSwitchedOff = explanation(
  'skill-switched-off',
  ({ file, name }: File & { name: string }) => ({
    reason: `\`skillOverrides\` turns ${quote(name)} off, so nothing can call ${file}.`,
    fix: 'Remove that entry from the settings, or remove the skill.',
  }),
);

export const skillForNobody = explanation('skill-for-nobody', ({ file }: File) => ({
  reason: `The front matter of ${file} lets neither the model nor the user call it.`,
  fix: 'Remove `disable-model-invocation` or `user-invocable`.',
}));

export const listingOverBudget = coded(
  'listing-over-budget',
  ({ used, budget }: { used: number; budget: number }) =>
    `The skills' descriptions have ${number(used)} characters, and Claude Code lists about ` +
    `${number(budget)}, so some skills are listed by name alone. Shorten the descriptions.`,
);
