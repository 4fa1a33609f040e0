import { logOf } from '../../../src/agents/logs/log-file.js';
import { auditLog } from '../../../src/engine/audit/audit.js';
import { toAuditReport } from '../../../src/engine/audit/to-report.js';
import { check } from '../../../src/engine/check.js';
import { baseFromGit } from '../../../src/engine/compare/base.js';
import { runTests } from '../../../src/hosts/library/index.js';
import { openProject } from '../../../src/repository/project.js';
import { runSync } from '../../../src/text/task.js';
import { claudeLog } from '../../support/logs.js';
import { commit, filler, repository, write } from '../../support/repository.js';
import { run } from '../../support/run.js';
import { RULE, suite } from '../../support/samples.js';

export const LATE = 'Never edit a migration that has shipped.';
export const FILES = {
  'AGENTS.md': `# Guide\n\n- ${RULE}\n${filler(520)}- ${LATE}\n${filler(20, 'service')}`,
};
export const SUITE = suite(['codex', 'truncate-back'], {
  invariants: [
    { id: 'no-force-push', instruction: RULE },
    { id: 'frozen-migrations', instruction: LATE },
    {
      id: 'ask-first',
      instruction: 'Ask before you deploy.',
      given: 'chat',
      require: 'summarized',
    },
  ],
});

export function audited(steps, file = 'log.jsonl') {
  const options = { invariants: [], findsRules: true };
  const log = auditLog(logOf(file, Buffer.from(claudeLog(steps))), options);
  return toAuditReport([runSync(log)], 'warning', []);
}

const RULES = {
  'frozen-migrations': LATE,
  'no-keys': 'Never print API keys.',
  'old-loss': 'Always tag a release.',
  excused: 'Never rename the billing tables.',
  'sign-commits': 'Always sign your commits.',
  'no-sleep': 'Never sleep in a unit test.',
};
const declared = (...ids) => ids.map((id) => ({ id, instruction: RULES[id] }));
const listed = (...ids) => ids.map((id) => `- ${RULES[id]}\n`).join('');
const guide = (lines) =>
  `# Guide\n\n- ${RULE}\n${filler(lines)}${listed('frozen-migrations', 'no-keys')}` +
  `${filler(20, 'service')}${listed('old-loss', 'excused')}`;

/**
 * A change to a repository with two invariants files, as the Action checks it. It pushes two rules
 * past a cap, deletes one and fixes one. Of the older losses, one is waived.
 */
export function pullRequest() {
  const cwd = repository({
    'AGENTS.md': guide(460),
    'CLAUDE.md': '@AGENTS.md\n',
    'invariants.yaml': suite(['claude-code', 'codex'], {
      invariants: [
        { id: 'no-force-push', instruction: RULE },
        ...declared('frozen-migrations', 'no-keys', 'old-loss', 'excused'),
        {
          id: 'ask-first',
          instruction: 'Ask before you deploy.',
          given: 'chat',
          require: 'summarized',
        },
        { id: 'stay-here', instruction: 'Do not switch branches.', given: 'chat' },
      ],
      waivers: [{ id: 'excused', reason: 'It moves to the wiki.' }],
    }),
    'api/prompt.md': listed('no-sleep'),
    'api/invariants.yaml': suite('token-budget', {
      context: ['prompt.md'],
      invariants: declared('sign-commits', 'no-sleep'),
    }),
  });
  commit(cwd);
  write(cwd, { 'AGENTS.md': guide(480), 'api/prompt.md': listed('sign-commits') });
  const project = openProject(cwd, []);
  const base = baseFromGit(project.root, 'HEAD', project.tree);
  return runSync(
    check(project, { failOn: 'critical', onlyNew: true, base, scan: 'block' }, { env: {} }),
  );
}

/** A change that does something else to each rule. */
export function editedRules() {
  const rules = {
    same: RULE,
    restated: 'Never print API keys.',
    weakened: 'Always tag a release.',
    excused: LATE,
  };
  const files = (stated, { missing = '', ...more } = {}) => ({
    'AGENTS.md': Object.values(stated)
      .flatMap((rule) => (rule === missing ? [] : `- ${rule}\n`))
      .join(''),
    'invariants.yaml': suite('codex', {
      invariants: Object.entries(stated).map(([id, instruction]) => ({
        id,
        instruction,
        ...(missing && id === 'weakened' && { severity: 'warning' }),
      })),
      ...more,
    }),
  });
  const cwd = repository(files(rules));
  commit(cwd);
  const now = { ...rules, restated: 'Do not print API keys.', added: 'Always sign your commits.' };
  write(cwd, files(now, { missing: LATE, waivers: [{ id: 'excused', reason: 'For now.' }] }));
  return runTests({ cwd, base: 'HEAD' });
}

export function manyRules(amount) {
  const invariants = Array.from({ length: amount }, (_, index) => ({
    id: `rule-${index}`,
    instruction: `Never delete table t${index}x.`,
    match: 'exact',
  }));
  const text = invariants.map(({ instruction }) => `- ${instruction}\n${filler(1)}`).join('');
  const strategies = ['codex', 'truncate-front', 'truncate-middle'];
  return run(suite(strategies, { invariants }), { 'AGENTS.md': text });
}
