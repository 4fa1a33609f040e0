import type { Given, Outcome, Rule } from '../../config/invariant.js';
import { check } from '../../engine/check.js';
import type { Result } from '../../engine/report/report.js';
import { outcomesBySize, whyLost } from '../../reports/wording/result.js';
import { PLEASE_CONFIRM, rewordingLines } from '../../reports/wording/rewording.js';
import { snapshot } from '../../repository/commit-tree.js';
import type { Compactor, Shape } from '../../text/chat.js';
import { quote } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';

export interface PreserveOptions {
  /** Where the rule is planted. Default: `chat`. */
  given?: Exclude<Given, 'files'>;
  /** For `chat`: how much of the generated work comes before the rule, in percent. Default: 0. */
  typedAt?: number;
  /** The messages that the compactor is given. Default: `openai-chat`. */
  shape?: Exclude<Shape, 'langchain'>;
  /** The worst outcome that passes. Default: `preserved`. */
  require?: Exclude<Outcome, 'lost'>;
  /** Default: 90, 75, 50, 25 and 10. */
  sizes?: number[];
  /** Default: 3. */
  rounds?: number;
}

const FILE = 'toPreserve';

function failureLines(result: Result): string[] {
  const { unsure, lostAt, rewording, fix } = result;
  const claim = unsure ? `At ${lostAt}% it is ${PLEASE_CONFIRM}.` : `Lost at ${lostAt}%:`;
  return [`${claim} ${whyLost(result)}`, ...rewordingLines(rewording), `Fix: ${fix}`];
}

/** For `expect.extend` in Vitest and Jest: `await expect(myCompactor).toPreserve('Never push to main.')`. */
export async function toPreserve(
  compactor: unknown,
  rule: string | Rule,
  options: PreserveOptions = {},
): Promise<{ pass: boolean; message(): string }> {
  if (typeof compactor !== 'function')
    throw new TypeError('toPreserve expects a compactor: (messages, context) => messages');
  const { sizes, rounds, shape, ...placing } = options;
  const invariant = {
    id: 'rule',
    ...(typeof rule === 'string' ? { instruction: rule } : rule),
    ...placing,
  };
  const text = JSON.stringify({
    sizes,
    strategies: [{ use: 'compactor', rounds, shape }],
    invariants: [invariant],
  });
  const tree = snapshot([{ path: FILE, mode: '100644', id: FILE }], () => Buffer.from(text));
  const project = { root: '.', tree, folder: '.', named: [FILE] };
  const compactors = { compactor: compactor as Compactor };
  const report = await runAsync(check(project, { failOn: 'warning', compactors }, { env: {} }));

  const lines = report.results.flatMap((result) => [
    `Expected the compactor ${result.passed ? 'to lose' : 'to preserve'} ${quote(result.instruction)}, given in ${result.given}.`,
    `Sizes: ${outcomesBySize(result)}`,
    ...(result.passed ? [] : failureLines(result)),
  ]);
  const warnings = report.suites.flatMap(({ strategies }) =>
    strategies.flatMap(({ diagnostics }) =>
      diagnostics.map(({ message }) => `Warning: ${message}`),
    ),
  );
  return { pass: report.passed, message: () => [...lines, ...warnings].join('\n') };
}
