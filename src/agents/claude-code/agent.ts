import type { Agent } from '../agent.js';
import { signsOf } from '../only-skills.js';
import { compactor, type Loaded } from './compactor.js';
import { MANIFEST } from './find-skills.js';
import { guard } from './guard.js';
import { explainUnread, load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options, SETTINGS_FILE } from './options.js';
import { pinPlace } from './pin-hooks.js';
import { subagentFault } from './subagent.js';

export const claudeCode: Agent<Options, Loaded> = {
  id: 'claude-code',
  name: HOME.agent,
  description: "Claude Code's loader and compactor",
  version: '2.1.358',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    usual: ['CLAUDE.md', '.claude/CLAUDE.md', '.claude/rules/**/*.md'],
    // Not the folder itself: one user's session leaves an ignored settings file in it.
    ...signsOf(
      [
        'CLAUDE.md',
        '.claude/CLAUDE.md',
        '.claude/rules',
        '.claude/skills',
        '.claude/commands',
        SETTINGS_FILE,
      ],
      ['.claude-plugin'],
    ),
    folders: [
      { path: '.claude/rules', holds: 'rules', takes: '**/*.md' },
      { path: '.claude/skills', holds: 'skills', takes: '*/SKILL.md' },
      { path: '.claude/agents', holds: 'subagents', takes: '**/*.md', fault: subagentFault },
      { path: '.claude/commands', holds: 'prompts', takes: '**/*.md' },
      { path: 'skills', holds: 'skills', takes: '**/SKILL.md', manifest: MANIFEST, isShared: true },
      { path: 'agents', holds: 'subagents', takes: '**/*.md', manifest: MANIFEST, isShared: true },
    ],
    hooks: {
      file: SETTINGS_FILE,
      unheardOn: [
        'PostCompact',
        'PreToolUse',
        'PostToolUse',
        'SubagentStart',
        'SubagentStop',
        'Stop',
      ],
      instead:
        'Print it from a SessionStart hook, which with the matcher `compact` runs after each compaction. ' +
        'On a tool or subagent event, print JSON with `hookSpecificOutput.additionalContext`.',
    },
    reads: [
      {
        files:
          '`CLAUDE.md`, `.claude/CLAUDE.md` and `CLAUDE.local.md` down to `cwd`, or `AGENTS.md` if none of them has text',
        when: 'Always',
        howMuch: 'Up to 4 MiB each, without HTML comments and front matter; `@imports` to 4 hops',
      },
      {
        files: '`.claude/rules/**/*.md` without `paths:`, and the chosen `outputStyle` and `agent`',
        when: 'Always',
        howMuch: 'The body',
      },
      {
        files: 'Rules with `paths:`, and `CLAUDE.md` below `cwd`',
        when: 'On demand, when it opens a file that they are for',
      },
      { files: "Skills and commands, a plug-in's too", when: 'On demand, when called' },
    ],
  },
  load,
  compactor,
  log,
  guard,
  explainUnread,
  pinPlace,
};
