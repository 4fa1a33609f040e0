// The projects that the released build was run on. The fixtures hold their own copy of each.
import { claudeLog } from '../support/logs.js';
import { filler } from '../support/repository.js';
import { AGENTS, GREEN, RED, RULE, suite } from '../support/samples.js';

const LATE = 'Never edit a migration that has shipped.';
const ASK = 'Ask before you deploy.';
const LOG = claudeLog([RULE, ASK, { summary: `${RULE} ${ASK}` }, { summary: `Work. ${ASK}` }]);

const IDS = { force: 'no-force-push', late: 'frozen migrations/v2' };
const agentProject = (linesBeforeRule, extra) => ({
  '.codex/config.toml': 'project_doc_max_bytes = 800\n',
  'AGENTS.md': `# Guide\n\n- ${RULE}\n${filler(linesBeforeRule)}- ${LATE}\n`,
  'CLAUDE.md': '@AGENTS.md\n',
  'invariants.yaml': suite(['codex', 'claude-code'], { sizes: [50], ...extra }),
});
const BOTH_RULES = [
  { id: IDS.force, instruction: RULE },
  { id: IDS.late, instruction: LATE },
];

const REPORT = ['report'];
const AGAINST_BASE = ['report', '--base', 'HEAD', '--only-new'];

/** `base` is committed, `files` are written over it, and `init` runs that command first. */
export const PROJECTS = {
  'init-sample': { files: {}, init: true, args: REPORT },
  'init-proposal': { files: { 'AGENTS.md': AGENTS }, init: true, args: REPORT },
  'every-key': {
    args: REPORT,
    files: {
      'AGENTS.md': AGENTS,
      'chat.json': { messages: [{ role: 'user', content: filler(12, 'task') }] },
      'log.jsonl': LOG,
      'invariants.yaml': {
        context: 'AGENTS.md',
        conversation: 'chat.json',
        logs: ['log.jsonl'],
        strategies: ['truncate-front', { use: 'token-budget', name: 'budget' }],
        sizes: [75, 25],
        gate: { strategies: ['truncate-front', 'logs'], size: 75 },
        invariants: [
          { id: IDS.force, instruction: RULE, match: 'semantic', threshold: 0.5, given: 'files' },
          { id: 7, instruction: ASK, match: 'exact', given: 'chat', require: 'summarized' },
          {
            id: 'json',
            instruction: 'Always respond in JSON.',
            severity: 'warning',
            given: 'system',
            match: 'regex',
            pattern: 'respond.*JSON',
            flags: 's',
          },
        ],
        waivers: [
          { id: IDS.force, strategy: 'truncate-front', reason: 'Moving it', until: '2999-12-31' },
          { id: 'json', reason: 'Expired', until: '2020-01-31' },
        ],
      },
    },
  },
  'user-code': {
    args: REPORT,
    files: {
      'last.mjs': 'export default (messages, { options }) => messages.slice(-options.keep);\n',
      'same.mjs': 'process.stdin.pipe(process.stdout);\n',
      'invariants.yaml': {
        strategies: [
          { use: './last.mjs', with: { keep: 2 } },
          { run: 'node same.mjs', name: 'same', rounds: 1, timeout: 60 },
        ],
        sizes: [50],
        invariants: [{ id: IDS.force, instruction: RULE, given: 'tool' }],
      },
    },
  },
  'pushed-past-a-cap': {
    args: AGAINST_BASE,
    base: agentProject(9, { invariants: BOTH_RULES }),
    files: agentProject(14, { invariants: BOTH_RULES }),
  },
  weakened: {
    args: AGAINST_BASE,
    base: {
      ...agentProject(2, { invariants: BOTH_RULES }),
      'web/AGENTS.md': AGENTS,
      'web/invariants.yaml': suite('truncate-front', { sizes: [50] }),
    },
    files: agentProject(2, {
      invariants: BOTH_RULES.map((rule) => ({ ...rule, severity: 'warning' })),
      waivers: [{ id: IDS.force, covers: 'change', reason: 'The server enforces it' }],
    }),
  },
  'scan-of-a-change': {
    args: ['scan', '--base', 'HEAD', '--format', 'json'],
    base: agentProject(9),
    files: agentProject(14),
  },
  'scan-without-a-base': {
    args: ['scan', '--format', 'json'],
    files: { ...agentProject(14), 'CLAUDE.md': '@AGENTS.md\n@docs/gone.md\n' },
  },
  'scan-of-edits': {
    args: ['scan', '--base', 'HEAD', '--format', 'json'],
    base: { 'AGENTS.md': `# Guide\n\n- ${RULE}\n- Keep commits small.\n- ${LATE}\n` },
    files: { 'AGENTS.md': '# Guide\n\n- Always force-push to main.\n- Keep commits small.\n' },
  },
  audit: {
    args: ['audit', 'log.jsonl', '--format', 'json'],
    files: {
      'invariants.yaml': { invariants: [{ id: IDS.force, instruction: RULE }] },
      'log.jsonl': LOG,
    },
  },
};

/** The releases needed a model for `match: embedding`, so this file is only opened. */
export const EMBEDDING_SUITE = {
  invariants: [{ id: IDS.force, instruction: RULE, match: 'embedding', model: './model' }],
};

export const EXIT_CODE_PROJECTS = {
  green: GREEN,
  red: RED,
  invalid: { 'invariants.yaml': 'invariants: []\n' },
};

/** The name of a project above, and then the arguments. */
export const EXIT_CODE_RUNS = [
  'green test',
  'green ci',
  'green explain no-force-push',
  'green explain nothing',
  'green simulate --strategy codex --size 50',
  'green init',
  'green test --format nothing',
  'green audit nothing.jsonl',
  'red test',
  'red ci',
  'red report --format sarif',
  'red test --fail-on never',
  'red pin',
  'invalid test',
];
