import { rule } from '../rules.js';
import {
  BOM,
  characters,
  LOG_READING,
  layout,
  numbered,
  PROSE,
  padding,
  ruleEndingAt,
  rules,
  seeded,
  skill,
} from './parts.js';
import { readIfListed, skillFormats } from './skill-formats.js';

const PLAIN = { measure: characters };
const WIDE = { measure: characters, prose: PROSE.emoji, newline: '\r\n' };

/** A text of `size` characters with a rule that ends `head` from its start and one that starts `tail` from its end. */
function edges(id, { size, head, tail }, style = PLAIN, start = '') {
  const front = `${ruleEndingAt(head, `${id}-head`, start, style)}\n\n${rules(`${id}-middle`)}`;
  const back = ruleEndingAt(tail, `${id}-end`, rules(`${id}-tail`), style);
  return `${front}${padding(size - front.length - tail, style)}${back}\n`;
}

/** A rule every 500 characters shows where a cut falls. */
const ruler = (id, size) =>
  numbered(id, size / 500)
    .map((mark) => `${ruleEndingAt(499, mark, '', PLAIN)}\n`)
    .join('');

const LINE_SHAPES = [
  (text) => `${text}\n`,
  (text) => `Always: ${text}\n`,
  (text) => `- ${text}`,
  (text) => `  12) ${text}`,
  (text) => `### ${text}`,
  (text) => `${text}, as you MUST`,
  (text) => `- ${text}, and do not ask`,
  (text) => `${text} before a commit`,
  (text) => `${text} in tests\n`,
  (text) => `🔴 ${text}`,
  (text) => `${text}\n- Never skip it`,
  (text) => `${text}\n\`\`\`\n- required\n\`\`\``,
  (text) => `- Never ${'wait '.repeat(50)}${text}`,
  (text) => `- ${text} ${'now '.repeat(70)}never`,
  (text) => `- ${' '.repeat(250)}${text}, never less`,
];

/** Lines of every shape that the digest tells apart, where neither the head nor the tail reaches. */
function digestible(seed, count) {
  const { pick } = seeded(seed);
  const lines = numbered('line', count).map((id) => pick(LINE_SHAPES)(rule(id)));
  return `${padding(12_000)}\n${lines.join('\n')}\n\n${padding(9000)}`;
}

const sections = (text) =>
  `${padding(12_000)}\n${text}\n## Other\n\n${rules('other-section')}${padding(12_000)}`;

const resending = (...postCompactionSections) => ({
  settings: { compaction: { postCompactionSections } },
  options: { postCompactionSections },
});

const OWN_CAPS = { bootstrapMaxChars: 3000, bootstrapTotalMaxChars: 7000 };

export const openclaw = {
  files: layout({
    cwd: 'agent',
    folders: ['agent/below'],
    files: {
      'AGENTS.md': rules('above'),
      'agent/AGENTS.md': `---\nnote: ${rule('front-matter')}\n---\n\n${rules('agents')}<!-- ${rule('comment')} -->\n\n@more.md\n`,
      'agent/more.md': rules('imported'),
      ...Object.fromEntries(
        ['SOUL', 'IDENTITY', 'USER', 'BOOTSTRAP', 'MEMORY', 'TOOLS', 'HEARTBEAT', 'CLAUDE'].map(
          (name) => [`agent/${name}.md`, rules(name.toLowerCase())],
        ),
      ),
      'agent/below/AGENTS.md': rules('below'),
      '.agents/skills/above/SKILL.md': skill('above'),
      'agent/skills/own/SKILL.md': skill('own'),
      'agent/.agents/skills/shared/SKILL.md': skill('shared'),
    },
    demands: [
      { read: 'agent/skills/own/SKILL.md' },
      { read: 'agent/.agents/skills/shared/SKILL.md' },
    ],
  }),
  // MEMORY.md gets what the others leave of the total, so it shows the length of their markers too.
  'just-inside': layout({
    files: {
      'AGENTS.md': edges('agents', { size: 30_000, head: 9000, tail: 3000 }, WIDE, BOM),
      'SOUL.md': edges('soul', { size: 30_000, head: 14_920, tail: 4973 }, WIDE),
      'IDENTITY.md': `${edges('identity', { size: 20_000, head: 14_950, tail: 4900 })}\n\n`,
      'USER.md': edges('user', { size: 5000, head: 2922, tail: 974 }),
      'BOOTSTRAP.md': 'x'.repeat(100),
      'MEMORY.md': edges('memory', { size: 3786, head: 2900, tail: 500 }),
    },
  }),
  'just-outside': layout({
    files: {
      'AGENTS.md': edges('agents', { size: 30_000, head: 9001, tail: 3001 }, WIDE, BOM),
      'SOUL.md': edges('soul', { size: 30_000, head: 14_921, tail: 4974 }, WIDE),
      'IDENTITY.md': edges('identity', { size: 20_001, head: 14_950, tail: 4900 }),
      'USER.md': edges('user', { size: 5000, head: 2923, tail: 975 }),
      'BOOTSTRAP.md': 'x'.repeat(100),
      'MEMORY.md': edges('memory', { size: 3788, head: 2900, tail: 500 }),
    },
  }),
  'roomy-digest': layout({
    files: {
      'AGENTS.md': digestible(1, 60),
      'SOUL.md': { link: 'soul.txt' },
      'soul.txt': rules('linked'),
    },
  }),
  'crowded-digest': layout({ files: { 'AGENTS.md': digestible(2, 130) } }),
  'total-cap': layout({
    files: {
      'AGENTS.md': ruler('agents', 19_000),
      'SOUL.md': padding(25_000),
      'IDENTITY.md': padding(15_000),
      'USER.md': ruler('user', 3000),
      'MEMORY.md': ruler('memory', 8000),
    },
  }),
  'own-caps': layout({
    settings: OWN_CAPS,
    options: OWN_CAPS,
    files: {
      'AGENTS.md': ruler('agents', 5000),
      'SOUL.md': ruler('soul', 4000),
      'IDENTITY.md': ruler('identity', 4000),
      'USER.md': rules('starved'),
    },
  }),
  'tool-output': layout(LOG_READING),
  sections: layout({
    ...resending('red lines', 'Deep', 'Top'),
    files: {
      'AGENTS.md': sections(
        [
          `# Top\n\n${rules('first-level')}`,
          `## Red Lines\n\n${rules('section')}### Inner\n\n${rules('subsection')}\`\`\`\n## Fenced\n\`\`\`\n\n${rules('after-fence')}`,
          `## Between\n\n${rules('between')}`,
          `### Deep\n\n${ruleEndingAt(1500, 'within-limit')}\n\n${ruleEndingAt(320, 'past-refresh')}\n\n${ruleEndingAt(80, 'past-both')}\n`,
        ].join(''),
      ),
    },
  }),
  'absent-section-names': layout({
    ...resending('Session Startup', 'Red Lines'),
    files: { 'AGENTS.md': sections(`## Red Lines (never cross)\n\n${rules('longer-title')}`) },
  }),
  'skill-formats': layout(skillFormats('skills', readIfListed('skills'))),
  'older-section-names': layout({
    ...resending('Session Startup', 'Red Lines'),
    files: {
      'AGENTS.md': sections(
        `## Every Session\n\n${rules('every-session')}## Safety\n\n${rules('safety')}`,
      ),
    },
  }),
};
