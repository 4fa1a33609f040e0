// Layouts that hold `scan` to the real programs: a file is `unread` if and only if none of its rules is ever sent.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { write } from '../../support/repository.js';
import { rule } from '../rules.js';
import { layout, rules, skill } from './parts.js';

const scanned = (files, demands) =>
  layout({
    isScanned: true,
    files: { 'AGENTS.md': 'Be brief.\n', 'GEMINI.md': 'Be brief.\n', ...files },
    demands,
  });

/** Gemini CLI offers a project's subagent only once the user has accepted its very text. */
const accepted = (subagentsLayout) => ({
  ...subagentsLayout,
  prepare({ home, root }) {
    const hashes = Object.entries(subagentsLayout.files).map(([path, text]) => [
      /^name: (.*)/m.exec(text)?.[1] ?? basename(path, '.md'),
      createHash('sha256').update(text).digest('hex'),
    ]);
    write(home, { '.gemini/acknowledgments/agents.json': { [root]: Object.fromEntries(hashes) } });
  },
});

/** A subagent that is taken shows by its description, and any other would show when it is called. */
function subagents(folder, isCalled) {
  const openings = {
    plain: 'name: %\ndescription: #',
    'no-name': 'description: #',
    'no-summary': 'name: %',
    capitals: 'name: Capitals Here\ndescription: #',
    colon: 'name: %\ndescription: Use when: #',
    'other-key': 'name: %\ndescription: #\ncolor: red',
    'tools-as-text': 'name: %\ndescription: #\ntools: read_file, glob',
  };
  const files = Object.entries(openings).map(([id, opening]) => [
    `${folder}/${id}.md`,
    `---\n${opening.replace('%', id).replace('#', rule(`${id}-description`))}\n---\n${rules(id)}`,
  ]);
  return scanned(
    {
      ...Object.fromEntries(files),
      [`${folder}/bare.md`]: `# Helper\n\n${rules('bare')}`,
      [`${folder}/team/deep.md`]: skill('deep'),
      [`${folder}/ending.txt`]: skill('ending'),
      [`${folder.slice(0, -1)}/singular.md`]: skill('singular'),
    },
    isCalled.map((subagent) => ({ subagent })),
  );
}

const skills = (folder, more = {}) =>
  scanned(
    {
      [`${folder}/plain/SKILL.md`]: skill('plain'),
      [`${folder}/flat.md`]: skill('flat'),
      [`${folder}/named/named.md`]: skill('named'),
      [`${folder}/group/deep/SKILL.md`]: skill('deep'),
      [`${folder.slice(0, -1)}/singular/SKILL.md`]: skill('singular'),
      ...more,
    },
    ['plain', 'flat', 'named', 'deep', 'singular', 'off', 'off-too'].map((name) => ({
      skill: name,
    })),
  );

/** Its description may be listed although nothing can call it. */
const switchedOff = (folder, ...names) =>
  Object.fromEntries(
    names.map((name) => [
      `${folder}/${name}/SKILL.md`,
      `---\nname: ${name}\ndescription: For releases\n---\n${rules(name)}`,
    ]),
  );

const printing = (settings, events) => ({
  [settings]: {
    hooks: Object.fromEntries(
      events.map((event) => [
        event,
        [{ hooks: [{ type: 'command', command: `cat ${event.toLowerCase()}.md` }] }],
      ]),
    ),
  },
  ...Object.fromEntries(
    events.map((event) => [`${event.toLowerCase()}.md`, rules(event.toLowerCase())]),
  ),
});

/** Codex's model opens a skill as a file, which it knows of only from the listing. */
const readingListed = (skillsLayout) => ({
  ...skillsLayout,
  demands: Object.keys(skillsLayout.files)
    .filter((path) => path.startsWith('.agents/'))
    .map((read) => ({ read, ifListed: read.replace(/^\.agents\/skills?/, '') })),
});

const NEVER_TAKEN = ['bare', 'no-summary'];

export const OWN_FOLDERS = {
  'claude-code': {
    'own-subagents': subagents('.claude/agents', NEVER_TAKEN),
    'own-skills': skills('.claude/skills', {
      ...switchedOff('.claude/skills', 'off', 'off-too'),
      '.claude/settings.json': { permissions: { deny: ['Skill(off)', 'Skill(off-too *)'] } },
    }),
    'own-hooks': scanned(
      printing('.claude/settings.json', [
        'UserPromptSubmit',
        'PreCompact',
        'PostCompact',
        'PreToolUse',
        'PostToolUse',
        'SubagentStart',
        'SubagentStop',
        'Stop',
      ]),
      [{ subagent: 'general-purpose' }],
    ),
  },
  'gemini-cli': {
    'own-subagents': accepted(subagents('.gemini/agents', NEVER_TAKEN)),
    'own-skills': skills('.gemini/skills', {
      ...switchedOff('.gemini/skills', 'off'),
      '.gemini/settings.json': { skills: { disabled: ['Off'] } },
      '.gemini/rules/db.md': rules('in-rules'),
    }),
  },
  opencode: {
    'own-skills': skills('.opencode/skills', {
      ...switchedOff('.opencode/skills', 'off', 'off-too'),
      'opencode.json': {
        permission: { skill: { 'off*': 'deny', 'off-too': 'allow' } },
        instructions: ['.opencode/rules/listed.md'],
      },
      '.opencode/rules/listed.md': rules('listed'),
      '.opencode/rules/db.md': rules('unlisted'),
    }),
  },
  codex: {
    'own-skills': readingListed(
      skills('.agents/skills', {
        '.codex/rules/db.md': rules('in-rules'),
        '.codex/AGENTS.md': rules('hidden'),
      }),
    ),
  },
  'copilot-cli': {
    'own-subagents': subagents('.github/agents', NEVER_TAKEN),
    'own-skills': skills('.github/skills'),
  },
};
