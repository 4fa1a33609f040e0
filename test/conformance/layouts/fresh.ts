// Repositories drawn from a seed, with every agent's files mixed as teams mix them. Nobody aims
// them at an agent, so new seeds estimate how often a model is right about a stranger's repository.
import { posix } from 'node:path';
import { rule } from '../rules.js';
import { BOM, layout, PROSE, padding, seeded } from './parts.js';

const FOLDERS = ['.', '.', '.', 'app', 'app/api', 'lib'];
const START_FOLDERS = ['.', '.', 'app', 'app/api'];
/** Most files are short. The others lie around the caps of the agents that have one. */
const SIZES = [0, 0, 0, 0, 0, 2000, 9000, 19_000, 34_000];
const MAX_TOTAL_SIZE = 90_000;

const MAIN_FILES = [
  ...Array(4).fill('AGENTS.md'),
  ...Array(2).fill('CLAUDE.md'),
  ...['AGENTS.override.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', 'GEMINI.md', 'CONTEXT.md'],
  ...['SOUL.md', 'HERMES.md', '.hermes.md', '.cursorrules', '.windsurfrules', 'agents.md'],
  '.github/copilot-instructions.md',
];

/** Each kind of rule file, and the key that ties it to files. */
const RULE_FILES = [
  ['.claude/rules/%.md', 'paths'],
  ['.claude/rules/topic/%.md', 'paths'],
  ['.github/instructions/%.instructions.md', 'applyTo'],
  ['.github/instructions/topic/%.instructions.md', 'applyTo'],
  ['.cursor/rules/%.mdc', 'globs'],
  ['.clinerules/%.md', 'paths'],
  ['.cline/rules/%.md', 'paths'],
];

const GLOBS = ['**', '**/*', '**/*.ts', '*.ts', 'app/**', 'lib/*.ts', '**/*.{ts,js}', '**/*.py'];

const FRONT_MATTER = [
  () => undefined,
  () => 'description: How we work',
  () => 'description: Style: the short version',
  (key, glob) => `${key}: "${glob}"`,
  (key, glob) => `${key}: '${glob}'`,
  (key, glob) => `${key}: ${glob}`,
  (key, glob) => `${key}:\n  - "${glob}"`,
  (key, glob) => `description: How we work\n${key}: "docs/none/**,${glob}"`,
];

const MENTIONS = ['@%', '@./%', 'See @% for more.', '- @%', 'Read `@%` first.', '[Guide](%)'];

export function freshLayout(seed) {
  const { upTo, pick } = seeded(seed);
  const sometimes = (times) => upTo(times) === 0;
  const files = {};
  let [ids, room] = [0, MAX_TOTAL_SIZE];
  const nextRule = () => rule(`r${++ids}`);

  function body() {
    const size = Math.min(room, pick(SIZES));
    room -= size;
    const prose = pick([PROSE.ascii, PROSE.ascii, PROSE.german, PROSE.japanese]);
    const gap = () =>
      size > 1000 ? `${padding(Math.floor(size / 2) + upTo(400), { prose })}\n` : '';
    const middle = sometimes(6) ? `<!-- ${nextRule()} -->` : `- ${nextRule()}`;
    return `# Guide\n\n${nextRule()}\n\n${gap()}${middle}\n\n${gap()}${nextRule()}\n`;
  }

  function saved(text) {
    const lines = sometimes(6) ? text.replaceAll('\n', '\r\n') : text;
    return sometimes(10) ? BOM + lines : lines;
  }

  function mention(path) {
    const name = `docs/guide-${ids}.md`;
    files[posix.join(posix.dirname(path), name)] = saved(`${nextRule()}\n`);
    return `\n${pick(MENTIONS).replace('%', name)}\n`;
  }

  function addMainFile() {
    const path = posix.join(pick(FOLDERS), pick(MAIN_FILES));
    const targets = Object.keys(files).filter((other) => typeof files[other] === 'string');
    if (path in files) return;
    if (targets.length > 0 && sometimes(7)) {
      files[path] = { link: posix.relative(posix.dirname(path), pick(targets)) };
    } else if (sometimes(14)) {
      files[path] = '';
    } else {
      const text = body();
      files[path] = saved(sometimes(3) ? text + mention(path) : text);
    }
  }

  function addRuleFile() {
    const [name, key] = pick(RULE_FILES);
    const fields = pick(FRONT_MATTER)(key, pick(GLOBS));
    const path = posix.join(pick(FOLDERS), name.replace('%', pick(['style', 'tests', 'git'])));
    files[path] ??= saved(`${fields ? `---\n${fields}\n---\n\n` : ''}${body()}`);
  }

  for (let left = 6 + upTo(6); left > 0; left--) addMainFile();
  for (let left = 4 + upTo(5); left > 0; left--) addRuleFile();
  return layout({ cwd: pick(START_FOLDERS), folders: [...new Set(FOLDERS)], files });
}
