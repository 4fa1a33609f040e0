// Skills and committed settings for a seeded layout.
import { posix } from 'node:path';
import { rules, seeded } from './parts.js';

const SKILL_FOLDERS = [
  '.claude',
  '.agents',
  '.github',
  '.gemini',
  '.opencode',
  '.cline',
  '.codex',
  '.',
];
const NAMES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md', 'CONTEXT.md'];
const EXCLUDED = [
  '**/CLAUDE.local.md',
  '**/.claude/rules/topic/**',
  '**/app/CLAUDE.md',
  '**/docs/**',
];
const LISTED = ['docs/*.md', 'CONTEXT.md', '.cursor/rules/*.mdc', '.claude/rules/**/*.md'];
/** Their models open a skill as a file. The others have a tool for it. */
const READERS = ['codex', 'openclaw'];

export function withSkillsAndSettings(layout, seed, agent) {
  const { upTo, pick } = seeded(seed + 1000);
  const somewhere = (path) => posix.join(pick(['.', '.', '.', layout.cwd]), path);
  const skills = Array.from({ length: 4 + upTo(3) }, (_, index) => {
    const name = `release-step-${index}`;
    const group = pick(['', '', '', '', 'team']);
    const fields = pick([
      ...Array(3).fill(`name: ${name}\ndescription: For releases`),
      `name: ${name}\ndescription: Use when: releasing`,
      `name: ${name}`,
      'description: For releases',
    ]);
    const path = somewhere(posix.join(pick(SKILL_FOLDERS), 'skills', group, name, 'SKILL.md'));
    return { name, path, text: `---\n${fields}\n---\n\n# Steps\n\n${rules(`skill-${index}`)}` };
  });
  const settings = Object.entries({
    '.claude/settings.json': {
      claudeMdExcludes: [pick(EXCLUDED)],
      skillOverrides: { [pick(skills).name]: 'off' },
    },
    '.codex/config.toml':
      `project_doc_max_bytes = ${pick([8000, 20_000, 65_536])}\n` +
      `project_doc_fallback_filenames = ["${pick(NAMES)}"]\n`,
    '.gemini/settings.json': {
      context: { fileName: pick([pick(NAMES), [pick(NAMES), 'GEMINI.md']]) },
    },
    'opencode.json': { instructions: [pick(LISTED), pick(LISTED)] },
  }).flatMap(([path, content]) => (upTo(3) > 0 ? [[somewhere(path), content]] : []));

  const calls = skills.map(({ name, path }) => ({
    ...(READERS.includes(agent) ? { read: path } : { skill: name }),
    ifListed: name,
  }));
  return {
    ...layout,
    files: {
      ...layout.files,
      ...Object.fromEntries([...skills.map(({ path, text }) => [path, text]), ...settings]),
    },
    demands: [...layout.demands, ...calls],
  };
}
