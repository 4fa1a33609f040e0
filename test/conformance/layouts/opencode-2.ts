import { rule } from '../rules.js';
import { opencode } from './opencode.js';
import { layout, padding, ruleEndingAt, rules, skill } from './parts.js';
import { skillFormats } from './skill-formats.js';

/** A skill that is not listed can be called by its id, but the model does not know of it. */
const callIfListed = (id) => ({ skill: id, ifListed: `<id>${id}</id>` });

const eachWithRule = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, id]) => [path, rules(id)]));

const skillNamed = (id) => `---\ndescription: For releases\n---\n\n${rules(id)}`;

/** Takes each path with the id of its rule. The model calls every skill that it is told of. */
function withSkills(paths, { files, ...rest } = {}) {
  const ids = Object.keys(paths).map((path) => /([^/]+?)(?:\/SKILL)?\.md$/i.exec(path)[1]);
  const skills = Object.entries(paths).map(([path, id]) => [path, skillNamed(id)]);
  return layout({
    files: { ...Object.fromEntries(skills), ...files },
    demands: [...new Set(ids)].map(callIfListed),
    ...rest,
  });
}

/** `bodyOf` is told how many bytes of a tool's output the skill's heading leaves. */
function longSkill(id, bodyOf) {
  const room = 51_200 - `<skill_content name="${id}">\n# Skill: ${id}\n\n`.length;
  const text = `---\ndescription: For releases\n---\n\n${bodyOf(id, room)}`;
  return { [`.opencode/skills/${id}/SKILL.md`]: text };
}

const reporting = (reportedTokens, compaction) =>
  layout({
    reportedTokens,
    files: { 'AGENTS.md': rules('root'), 'opencode.json': { compaction } },
  });

export const opencode2 = {
  // Its layouts show where the two versions part.
  ...opencode,
  'skill-formats': layout(skillFormats('.opencode/skills', callIfListed)),
  // Unlike version 1, it takes the AGENTS.md of a folder beside `cwd` once it reads a file there.
  'several-configs': layout({ ...opencode['several-configs'], turns: [], folders: ['.opencode'] }),
  names: layout({
    cwd: 'a',
    folders: ['a/lower', 'a/.hidden', 'a/deep/er', 'b/c'],
    files: {
      ...eachWithRule({
        'agents.md': 'lower-case',
        'AGENT.md': 'singular',
        'a/AGENTS.MD': 'upper-case',
        'a/lower/agents.md': 'below-lower-case',
        'a/.hidden/AGENTS.md': 'below-hidden',
        'a/deep/AGENTS.md': 'on-the-way',
        'a/deep/er/AGENTS.md': 'deepest',
        'b/AGENTS.md': 'beside',
        'b/c/AGENTS.md': 'below-beside',
      }),
    },
  }),
  'nested-links': layout({
    cwd: 'a',
    folders: ['a/up', 'a/here', 'a/across', 'a/broken'],
    files: {
      'a/up/AGENTS.md': { link: '../../top.md' },
      'a/here/AGENTS.md': { link: '../near.md' },
      'a/across/AGENTS.md': { link: '../../docs/guide.md' },
      'a/broken/AGENTS.md': { link: 'absent.md' },
      ...eachWithRule({ 'top.md': 'top', 'a/near.md': 'near', 'docs/guide.md': 'across' }),
    },
  }),
  globs: layout({
    files: {
      'opencode.json': {
        instructions: [
          '{x,y}.md',
          'folder',
          'pkg/*/AGENTS.md',
          'links/*.md',
          'CASE.md',
          '!*.no.md',
        ],
      },
      'links/one.md': { link: '../target.txt' },
      ...eachWithRule({
        'x.md': 'braces',
        'folder/one.md': 'in-folder',
        'pkg/one/AGENTS.md': 'package',
        'target.txt': 'linked',
        'case.md': 'other-case',
        'docs/yes.no.md': 'negated',
      }),
    },
  }),
  'linked-folders': layout({
    cwd: 'a',
    files: {
      'opencode.json': { instructions: ['docs/*.md', 'notes/one.md', 'all/**/*.md', '../up.md'] },
      docs: { link: 'real/docs' },
      notes: { link: 'real/notes' },
      'all/linked': { link: '../real/deep' },
      ...eachWithRule({
        'real/docs/one.md': 'glob',
        'real/notes/one.md': 'named',
        'real/deep/one.md': 'below-stars',
        'up.md': 'up',
        'a/AGENTS.md': 'near',
      }),
    },
  }),
  'skill-caps': layout({
    files: {
      ...longSkill('fits', (id, room) => `${ruleEndingAt(room, id)}\n${rules('past-fits')}`),
      ...longSkill('over', (id, room) => ruleEndingAt(room + 1, id, rules('before-over'))),
      ...longSkill('crlf', (id, room) => ruleEndingAt(room + 1, id, '', { newline: '\r\n' })),
      ...longSkill(
        'lines',
        () => `${'x\n'.repeat(1996)}${rule('last-line')}\n${rule('next-line')}`,
      ),
    },
    demands: ['fits', 'over', 'crlf', 'lines'].map(callIfListed),
  }),
  'long-tool-output': layout({
    files: { 'log.txt': `${padding(40_000)}${rules('early')}${padding(12_000)}${rules('late')}` },
    turns: [{ user: 'What is in the log?', calls: [{ read: 'log.txt' }] }],
  }),
  'skill-search': withSkills(
    {
      '.opencode/skills/flat.md': 'flat',
      '.opencode/skills/group/loose.md': 'loose',
      '.opencode/skills/group/grouped/SKILL.md': 'grouped',
      '.opencode/skills/outer/SKILL.md': 'outer',
      '.opencode/skills/outer/inner/SKILL.md': 'inner',
      '.opencode/skills/.hidden/SKILL.md': 'hidden',
      '.opencode/skills/venv/SKILL.md': 'venv',
      '.opencode/skills/lower/skill.md': 'lower-case',
      '.claude/skills/1/2/3/4/5/six/SKILL.md': 'six-deep',
      '.claude/skills/1/2/3/4/5/6/seven/SKILL.md': 'seven-deep',
      'a/team/listed/SKILL.md': 'listed',
      'team/from-root/SKILL.md': 'beside-config',
      'shared/linked/SKILL.md': 'linked',
      'a/below/.opencode/skills/below/SKILL.md': 'below',
    },
    {
      cwd: 'a',
      files: {
        'opencode.json': { skills: ['team'] },
        '.agents/skills/linked': { link: '../../shared/linked' },
      },
    },
  ),
  'skill-rivals': withSkills(
    {
      '.claude/skills/one/SKILL.md': 'claude-one',
      '.agents/skills/one/SKILL.md': 'agents-one',
      '.agents/skills/two/SKILL.md': 'agents-two',
      '.opencode/skill/two/SKILL.md': 'own-two',
      '.opencode/skills/three/SKILL.md': 'far-three',
      'a/.opencode/skill/three/SKILL.md': 'near-three',
      'a/.claude/skills/four/SKILL.md': 'near-four',
      '.agents/skills/four/SKILL.md': 'far-four',
      '.opencode/skills/five/SKILL.md': 'own-five',
      'a/team/five/SKILL.md': 'listed-five',
    },
    { cwd: 'a', files: { 'opencode.json': { skills: { paths: ['team'] } } } },
  ),
  'skill-permissions': withSkills(
    Object.fromEntries(
      ['open', 'old-one', 'old-two', 'new'].map((id) => [`.opencode/skills/${id}/SKILL.md`, id]),
    ),
    {
      files: {
        'opencode.json': {
          permission: { skill: { 'old-*': 'deny', 'old-two': 'allow' } },
          permissions: [{ action: 'skill', resource: 'new', effect: 'deny' }],
        },
      },
    },
  ),
  'skill-for-the-user': layout({
    files: {
      '.opencode/skills/manual/SKILL.md': `---\ndisable-model-invocation: true\n---\n\n${rules('manual')}`,
      '.opencode/skills/plain/SKILL.md': skill('plain'),
    },
    demands: [{ skill: 'manual' }, { skill: 'plain' }],
  }),
  'below-trigger': reporting(169_000),
  'at-trigger': reporting(171_000),
  'buffer-share': reporting(105_000, { buffer: '50%' }),
  'reserve-of-version-1': reporting(175_000, { reserved: 10_000 }),
  'compaction-off': reporting(175_000, { auto: false }),
};
