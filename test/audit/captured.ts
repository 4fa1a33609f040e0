// The logs in `logs/` were written by the real programs against a scripted model, and then trimmed.
// What the tests expect of them is what that model received after each compaction.
import { readFileSync } from 'node:fs';
import { cli, repository } from '../support/repository.js';

export const RULES = {
  file: 'Never force-push to main.',
  chat: 'Never delete the staging database.',
  tail: 'Always run the linter before you commit.',
  tool: 'Never edit the generated client.',
  late: 'Never rename the billing tables.',
};

export const captured = (name) => readFileSync(new URL(`logs/${name}`, import.meta.url), 'utf8');

export const recordsIn = (log) =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A project that declares the rules of `given`, each as given in that way. */
export function projectWith(given, files = {}) {
  const invariants = Object.entries(given).map(([id, way]) => ({
    id,
    instruction: RULES[id],
    given: way,
  }));
  return repository({ 'invariants.yaml': { invariants }, ...files });
}

export function audit(folder, args, env = {}) {
  const { status, stdout, stderr } = cli(folder, ['audit', '--format', 'json', ...args], env);
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

export const auditOf = (log, given) => audit(projectWith(given, { log }), ['log']);

/** For each rule, its outcome at each compaction. */
export function outcomesIn(log, given) {
  const [{ compactions }] = auditOf(log, given).logs;
  const outcomesOf = (id) =>
    compactions.map(({ results }) => results.find((one) => one.id === id)?.outcome);
  return Object.fromEntries(Object.keys(given).map((id) => [id, outcomesOf(id)]));
}
