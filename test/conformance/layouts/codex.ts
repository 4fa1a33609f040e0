import { posix } from 'node:path';
import { withBlock } from '../../../src/engine/pin/block.js';
import { rule } from '../rules.js';
import { BOM, bytes, layout, PROSE, padding, ruleEndingAt, rules, seeded, skill } from './parts.js';
import { readIfListed, skillFormats } from './skill-formats.js';

const CAP = 32_768;
const SEEDS = 32;
const FOLDERS = ['.', 'services', 'services/api', 'services/api/v2'];
const REMOTE = { settings: { remote: true } };
const CONFIG = '.codex/config.toml';

/** A folder chain in a random style, whose last file has a rule that ends at the shared cap or one byte past it. */
function chain(seed) {
  const { upTo, pick } = seeded(seed);
  const folders = FOLDERS.slice(0, 1 + upTo(FOLDERS.length));
  const cap = pick([CAP, CAP, 12_000 + upTo(40_000)]);
  const files = { [CONFIG]: `project_doc_fallback_filenames = ["TEAM.md"]\n` };
  if (cap !== CAP) files[CONFIG] += `project_doc_max_bytes = ${cap}\n`;
  let left = cap;
  for (const [depth, folder] of folders.entries()) {
    const style = { prose: pick(Object.values(PROSE)), newline: pick(['\n', '\r\n']) };
    const start = pick(['', '', BOM, '\n\n']) + rules(`start-${depth}`);
    const text =
      depth < folders.length - 1
        ? `${ruleEndingAt(200 + upTo(3500), `end-${depth}`, start, style)}${style.newline.repeat(upTo(4))}`
        : `${ruleEndingAt(left + (seed % 2), 'edge', start, style)}\n${rules('beyond')}`;
    left -= bytes(text);
    const [name, ...outranked] = ['AGENTS.override.md', 'AGENTS.md', 'TEAM.md', 'CLAUDE.md'].slice(
      pick([0, 1, 1, 2]),
    );
    const isLinked = upTo(4) === 0;
    files[posix.join(folder, isLinked ? 'guide.md' : name)] = text;
    if (isLinked) files[posix.join(folder, name)] = { link: 'guide.md' };
    for (const [rank, other] of outranked.entries()) {
      files[posix.join(folder, other)] = rules(`outranked-${depth}-${rank}`);
    }
  }
  return { files, cwd: folders.at(-1), ...(upTo(4) === 0 && REMOTE) };
}

const long = (id, size) => `${ruleEndingAt(size, id, rules('start'))}\n${rules('beyond')}`;

const paste = (size) => ({
  user: `${rules('paste-head')}${padding(size / 2)}${rules('paste-middle')}${padding(size / 2)}${rule('paste-tail')}`,
});

/** Two rules past the cap and two in chat, one of each pinned. The paste pushes the opening out of the kept messages. */
const pinned = (pasteSize) => ({
  files: {
    'AGENTS.md': `${withBlock('', ['pinned-file', 'pinned-chat'].map(rule))}\n${long('pinned-file', CAP + 1000)}`,
  },
  typed: ['pinned-chat'],
  turns: [paste(pasteSize)],
});

const NAMED = {
  'empty-override': {
    cwd: 'a/b',
    files: {
      'AGENTS.override.md': '',
      'AGENTS.md': rules('behind-empty'),
      'a/AGENTS.override.md': ' \n\n',
      'a/AGENTS.md': rules('behind-blank'),
      'a/b/AGENTS.md': rules('deepest'),
    },
  },
  'blank-file-and-cap': {
    cwd: 'a',
    files: { 'AGENTS.md': '\n'.repeat(500), 'a/AGENTS.md': long('edge', CAP) },
  },
  'cap-spent-above': {
    cwd: 'a',
    files: { 'AGENTS.md': long('edge', CAP), 'a/AGENTS.md': rules('starved') },
  },
  'dangling-and-folder': {
    cwd: 'a',
    files: {
      'AGENTS.override.md': { link: 'absent.md' },
      'AGENTS.md': rules('behind-dangling'),
      'a/AGENTS.override.md/notes.md': rules('in-folder'),
      'a/AGENTS.md': rules('behind-folder'),
    },
  },
  'not-read': {
    cwd: 'a',
    folders: ['a/below', 'beside'],
    files: {
      'AGENTS.md': `${rules('root')}@docs/more.md\n\n<!--\n${rule('comment')}\n-->\n`,
      'docs/more.md': rules('imported'),
      'a/CLAUDE.md': rules('claude'),
      'a/below/AGENTS.md': rules('below'),
      'beside/AGENTS.md': rules('beside'),
    },
  },
  'cap-of-zero': { files: { [CONFIG]: 'project_doc_max_bytes = 0\n', 'AGENTS.md': rules('root') } },
  'nearest-config': {
    cwd: 'a',
    files: {
      [CONFIG]:
        'project_doc_max_bytes = 1000\nproject_doc_fallback_filenames = ["ONE.md", "TWO.md"]\n',
      [`a/${CONFIG}`]: 'project_doc_max_bytes = 40000\n',
      'TWO.md': rules('second-fallback'),
      'a/TWO.md': rules('outranked'),
      'a/ONE.md': long('edge', 40_000 - bytes(rules('second-fallback'))),
    },
  },
  untrusted: {
    // The model assumes trust and says so. This shows that the committed cap is void without it.
    settings: { trusted: false },
    options: { project_doc_max_bytes: CAP },
    files: { [CONFIG]: 'project_doc_max_bytes = 65536\n', 'AGENTS.md': long('edge', CAP) },
  },
  'developer-instructions': {
    files: {
      [CONFIG]: `# ${rule('comment')}\ndeveloper_instructions = """\n${rules('one', 'two')}"""\n`,
      'AGENTS.md': rules('root'),
    },
  },
  skills: {
    cwd: 'a',
    files: {
      'AGENTS.md': rules('root'),
      '.agents/skills/deploy/SKILL.md': skill('deploy'),
      '.codex/skills/review/SKILL.md': skill('review'),
      'a/.agents/skills/near/SKILL.md': skill('near'),
      '.claude/skills/foreign/SKILL.md': skill('foreign'),
    },
    demands: ['.agents/skills/deploy', '.codex/skills/review', 'a/.agents/skills/near'].map(
      (folder) => ({
        read: `${folder}/SKILL.md`,
      }),
    ),
  },
  'one-line-instructions': {
    files: {
      [CONFIG]: `developer_instructions = "Be brief.\\n${rule('escaped')}" # ${rule('comment')}\n`,
    },
  },
  'model-instructions': {
    files: {
      [CONFIG]: 'model_instructions_file = "prompt.md"\n',
      '.codex/prompt.md': long('past-cap', CAP + 1000),
      'prompt.md': rules('from-root'),
      'AGENTS.md': rules('root'),
    },
  },
  'model-instructions-absent': {
    complaint: /model instructions file/,
    files: { [CONFIG]: 'model_instructions_file = "prompt.md"\n', 'prompt.md': rules('root') },
  },
  'skill-formats': skillFormats('.agents/skills', readIfListed('.agents/skills')),
  // Only remote compaction keeps the opening before this paste. The committed provider is ignored.
  'default-provider': {
    settings: { hasDefaultProvider: true },
    files: { [CONFIG]: 'model_provider = "stub"\n', 'AGENTS.md': rules('root') },
    turns: [paste(100_000)],
  },
  'long-tool-output': {
    files: {
      'log.txt': `${rules('log-head')}${padding(50_000)}${rules('log-middle')}${padding(50_000)}${rules('log-tail')}`,
    },
    turns: [{ user: 'What is in the log?', calls: [{ read: 'log.txt' }] }],
  },
  'paste-local': { files: { 'AGENTS.md': rules('root') }, turns: [paste(100_000)] },
  'paste-remote': { files: { 'AGENTS.md': rules('root') }, turns: [paste(100_000)], ...REMOTE },
  'long-paste-remote': {
    files: { 'AGENTS.md': rules('root') },
    turns: [paste(300_000)],
    ...REMOTE,
  },
  'pinned-local': pinned(100_000),
  'pinned-remote': { ...pinned(300_000), ...REMOTE },
};

const SEEDED = Array.from({ length: SEEDS }, (_, index) => [
  `chain-${index + 1}`,
  chain(index + 1),
]);

/** The model assumes OpenAI, so a user of another provider says that Codex compacts locally. */
function withProvider({ settings = {}, options, ...parts }) {
  const isLocal = !settings.remote && !settings.hasDefaultProvider;
  return { ...parts, settings, options: { ...options, ...(isLocal && { compaction: 'local' }) } };
}

export const codex = Object.fromEntries(
  [...Object.entries(NAMED), ...SEEDED].map(([name, parts]) => [name, layout(withProvider(parts))]),
);
