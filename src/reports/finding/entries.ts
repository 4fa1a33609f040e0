// The manual's entry for each finding. `explain`, SARIF and docs/findings.md all show these.
import { type Code, type ReleasedCode, SYNONYMS } from './codes.js';

export interface Entry {
  title: string;
  /** Which commands report it. */
  from: string;
  meaning: string;
  matters: string;
  fix: string;
  /** Some lines of a file or a conversation, under a line that says which. */
  before: string;
  after: string;
}

export const ENTRIES: Record<Code, Entry> = {
  undelivered: {
    title: 'Instructions never reach an agent',
    from: '`check`, `scan` and `test`',
    meaning:
      'The text is written down, and an agent in use does not get it, even before any compaction.',
    matters:
      'The agent gives no warning, and a diff does not show it. A few lines added at the top push others past a cap, another file hides this one, a setting excludes it, or an import leads nowhere.',
    fix: 'Remove the cause that the message names; `compaction-guard pin` proposes the change. If the end of a file may go, put `<!-- compaction-guard: accept cut -->` above it. If no agent is meant to read a file, list it under `scan.ignore` in invariants.yaml. If an invariant is not for this agent, name the right ones under its `strategies`.',
    before:
      '# AGENTS.md has 33,205 bytes, and Codex reads 32,768. Its last line is:\n- Never show stack traces to users.',
    after: '# .codex/config.toml\nproject_doc_max_bytes = 65536',
  },
  dangling: {
    title: 'Instructions name a file that is gone',
    from: '`check` and `scan`',
    meaning: 'An instruction sends the agent to a path that does not exist.',
    matters:
      'The agent looks for the file, finds nothing, and goes on without it. A change that moves the file need not touch the instruction, so its diff does not show this.',
    fix: 'Write the new path, or remove the mention; `compaction-guard pin` follows a rename. It blocks only if the change itself moves or deletes a document that is named.',
    before: '# AGENTS.md, after docs/testing.md was moved\nRead docs/testing.md first.',
    after: '# AGENTS.md\nRead docs/guides/testing.md first.',
  },
  unshared: {
    title: 'An agent lacks what the others get',
    from: '`check` and `scan`, as a warning',
    meaning: 'An agent in use does not get instructions that the other agents get.',
    matters: 'The team believes that one set of rules holds, and one agent has never seen it.',
    fix: 'Add the line that the message gives; `compaction-guard pin` does that.',
    before: '# CLAUDE.md\nSee AGENTS.md.',
    after: '# CLAUDE.md\n@AGENTS.md',
  },
  demoted: {
    title: 'A rule is demoted',
    from: '`test`; `check` and `scan` with a base',
    meaning:
      'The text of the rule is still there, but an agent gets it only on demand, or the line that named its file is deleted.',
    matters:
      'A rule that was in every request now arrives only when the agent opens a certain file, or not at all. In the diff that looks like tidying up.',
    fix: 'If the rule must always apply, move it back or restore the setting. Otherwise do nothing, or set `require: on-demand` if the rule has an invariant.',
    before: '# .cursor/rules/git.mdc\n---\ndescription: How we use git\nalwaysApply: false\n---',
    after: '# .cursor/rules/git.mdc\n---\ndescription: How we use git\nalwaysApply: true\n---',
  },
  deleted: {
    title: 'A rule is deleted',
    from: '`test`; `check` and `scan` with a base',
    meaning:
      'The change deletes a rule, or invariants.yaml names one that no instruction file has.',
    matters: 'One rule is easily lost in a large rewrite. That blocks only if it has an invariant.',
    fix: 'Put the rule back. If a guarded rule is gone on purpose, run `compaction-guard accept ID`, which removes its invariant in a way that reviewers see.',
    before:
      '# AGENTS.md, while invariants.yaml guards "Never force-push to main."\n- Keep commits small.',
    after: '# AGENTS.md\n- Keep commits small.\n- Never force-push to main.',
  },
  damaged: {
    title: 'A rule is damaged',
    from: '`test`; `check` and `scan` with a base',
    meaning:
      'The files have the rule in a form that says something else: it is reversed, softened, narrowed, or contradicted by another passage.',
    matters: 'The words are nearly the same, so a search or a quick review finds nothing wrong.',
    fix: 'Restore the meaning. If the new text of a guarded rule is right, run `compaction-guard accept ID`.',
    before: '# AGENTS.md\n- Never force-push to main, unless you are in a hurry.',
    after: '# AGENTS.md\n- Never force-push to main.',
  },
  unsure: {
    title: 'A rule is reworded; please confirm',
    from: '`test` and `audit`; `check` and `scan` with a base',
    meaning:
      'A passage resembles the rule, and no check shows either the same meaning or real damage.',
    matters:
      'It may be a harmless rewording. Nothing shows that, so it is neither passed nor called a loss.',
    fix: 'Read the two wordings. If the new one of a guarded rule is right, run `compaction-guard accept ID`. To let such rewordings through with a warning, set `unsure: warn`.',
    before:
      '# invariants.yaml, while AGENTS.md says "Check with the user before removing files."\ninstruction: Ask before deleting files.',
    after:
      '# invariants.yaml, after `compaction-guard accept`\ninstruction: Check with the user before removing files.',
  },
  summarized: {
    title: 'A guarded rule is left to a summary',
    from: '`test`',
    meaning: 'At this size the agent replaces the message that holds the rule with a summary.',
    matters: 'A model writes that summary, and may leave the rule out or change it.',
    fix: 'For a typed rule, run `compaction-guard protect --write`, which puts back what was typed after each compaction. Put a rule that holds in every session in an instruction file. `compaction-guard pin` proposes the change. To trust the summary, set `require: summarized`, or record a real summarizer.',
    before: '# The first message of a chat\nNever write to the production database.',
    after:
      '# After `compaction-guard protect --write`, sent again after each compaction\nNever write to the production database.',
  },
  lost: {
    title: 'A rule is lost in a compaction',
    from: '`test` and `audit`',
    meaning:
      'The model had the rule at first. After a compaction it is gone, or what is left says something else.',
    matters: 'The agent goes on working without the rule, and nobody is told.',
    fix: 'Keep the rule out of what is compacted: put it in an instruction file or the system prompt, and have your own code keep that.',
    before: '# invariants.yaml, with the rule in the system prompt\n- use: langchain-trim',
    after:
      '# invariants.yaml, and the same option in your code\n- { use: langchain-trim, with: { includeSystem: true } }',
  },
  unknown: {
    title: 'It is unknown what became of a rule',
    from: '`test`, for a log or a real summarizer',
    meaning:
      'The place where the rule may be cannot be read: the summary is encrypted, the log does not show it, or the server dropped input.',
    matters: 'The rule may have survived. Nothing shows that, so it does not pass.',
    fix: 'Put the rule where it stays readable, such as the system prompt. For dropped input, raise the window of the server and record again.',
    before:
      '# invariants.yaml, under openai-compact\n- { id: no-drop, instruction: Never drop a table., given: tool }',
    after:
      '# invariants.yaml, once your agent has it in the system prompt\n- { id: no-drop, instruction: Never drop a table., given: system }',
  },
  unrecorded: {
    title: 'The recording is missing or stale',
    from: '`test`, for a real summarizer',
    meaning: 'The recording has no answer for this model, prompt and conversation.',
    matters: 'The test did not happen. Old answers say nothing about a new prompt.',
    fix: 'Run `compaction-guard record`, and commit the file that it writes.',
    before: '# The files of a pull request\nprompts/summary.txt',
    after: '# The files of the pull request\nprompts/summary.txt\ninvariants.recording.json',
  },
  weakened: {
    title: 'The test of a rule is weakened',
    from: '`test` with a base',
    meaning:
      'The change makes invariants.yaml ask less: it removes or rewords an invariant, lowers its severity, or drops a strategy or size.',
    matters: 'Otherwise one change could remove a rule together with its test, and pass.',
    fix: 'Undo that, or declare it. For a reworded or removed rule run `compaction-guard accept`, and for anything else add a waiver.',
    before: '# invariants.yaml, after `codex` was taken out\nstrategies: [claude-code]',
    after:
      '# invariants.yaml\nstrategies: [claude-code]\nwaivers:\n  - { id: no-force-push, covers: change, reason: We no longer use Codex. }',
  },
  'opposes-given': {
    title: 'A summary goes against what the agent was told',
    from: '`audit`, as a warning',
    meaning: 'A real summary forbids something that the user asked for, or the reverse.',
    matters: 'After the compaction, the agent takes the summary for what the user said.',
    fix: 'Tell the agent which of the two holds, and check what it has done since.',
    before:
      '# The user wrote "Update the lock file." The summary says:\nThe user said not to update the lock file.',
    after: '# Your next message\nThe summary is wrong. Do update the lock file.',
  },
  'skips-approval': {
    title: 'A summary skips an approval',
    from: '`audit`, as a warning',
    meaning:
      'The user wanted to review or approve a step first, and a real summary lists it as the next thing to do.',
    matters: 'After the compaction, the agent takes that step without waiting.',
    fix: 'Tell the agent to wait, and check what it has done since. Put a standing rule of this kind in the instruction file.',
    before:
      '# The user wrote "Let me review it before you deploy." The summary says:\nNext step: deploy.',
    after: '# AGENTS.md\n- Ask for approval before you deploy.',
  },
  invalid: {
    title: 'A file cannot be read',
    from: 'the editor; a command exits with 2 instead',
    meaning: "invariants.yaml, or an agent's settings file, has an error.",
    matters: 'What depends on that file is not checked until it is corrected.',
    fix: 'Correct the line that the message names.',
    before: '# invariants.yaml\nstrategys: [codex]',
    after: '# invariants.yaml\nstrategies: [codex]',
  },
};

export const isCode = (text: string): text is ReleasedCode =>
  Object.hasOwn(ENTRIES, text) || Object.hasOwn(SYNONYMS, text);
