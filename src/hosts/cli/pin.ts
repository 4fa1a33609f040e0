import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { strategyOf } from '../../engine/compact/strategies.js';
import { loadSuites } from '../../engine/load/suites.js';
import { cautionsOn } from '../../engine/pin/cautions.js';
import { isChanged } from '../../engine/pin/place.js';
import { type Plan, planPins, type Rewrite } from '../../engine/pin/plan.js';
import { sizeOfLoss } from '../../reports/wording/result.js';
import { openProject } from '../../repository/project.js';
import { count, inert, list } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { HOST, print } from './terminal.js';

export async function pin({ file, write }: { file?: string[]; write?: boolean }): Promise<number> {
  const project = openProject('.', file);
  const suites = loadSuites(project);
  const plan = await runAsync(planPins(project, HOST));
  const say = (...lines: string[]) => print(`${lines.map(inert).join('\n')}\n`);

  if (plan.pushedOut.length > 0) {
    const victims = plan.pushedOut.map(
      ({ id, strategy, reason }) => `  ${id} under ${strategy}: ${reason}`,
    );
    say(
      'Nothing was changed, because pinning would push other rules out:',
      ...victims,
      'Shorten the file first.',
    );
    return 1;
  }
  if (plan.displaced.length > 0) {
    const victims = plan.displaced.map(
      ({ strategy, file: path }) => `  ${strategy} would no longer read ${path}`,
    );
    say(
      'Nothing was changed, because a new instruction file would hide another:',
      ...victims,
      'Give all agents one file first, with a link or an import.',
    );
    return 1;
  }
  const cautions = cautionsOn(project, plan).map((caution) => `warning: ${caution}`);
  if (write) for (const edit of plan.edits) apply(project.root, edit);
  else for (const edit of plan.edits) print(`${diffOf(edit)}\n`);

  const ownCode = suites.flatMap(({ strategies }) =>
    strategies.filter((entry) => strategyOf(entry).runsUserCode).map(({ name }) => name),
  );
  say(
    ...outcomeOf(plan, write),
    ...cautions,
    ...(ownCode.length > 0
      ? [`Not covered: ${list(ownCode)}. Wrap your own code in withPinnedRules.`]
      : []),
  );
  return plan.losses.every(({ after }) => after.passed) ? 0 : 1;
}

const diffOf = ({ path, before, after }: Rewrite): string =>
  createTwoFilesPatch(
    before === undefined ? '/dev/null' : `a/${path}`,
    `b/${path}`,
    before ?? '',
    after,
    undefined,
    undefined,
    { context: 3, headerOptions: FILE_HEADERS_ONLY },
  );

function apply(root: string, { path, after }: Rewrite): void {
  try {
    writeFileSync(join(root, path), after);
  } catch (error) {
    throw new UserError(`The file cannot be written (${(error as NodeJS.ErrnoException).code}).`, {
      file: path,
    });
  }
}

function outcomeOf({ edits, losses, tokens }: Plan, isWritten?: boolean): string[] {
  if (losses.length === 0)
    return ['Nothing to pin: the built-in strategies lose no rule within the gate.'];
  const rows = losses.flatMap(({ before, after, hasHome }) => {
    const why = isChanged(before)
      ? 'a pin would hide that the rule was changed'
      : hasHome
        ? 'pinning does not help'
        : 'no Markdown or text file is loaded to pin it in';
    const row = `${before.id} under ${before.strategy}: lost at ${sizeOfLoss(before)} → `;
    return after.passed
      ? [`✓ ${row}${after.outcome}${before.waiver ? '; its waiver can go' : ''}`]
      : [`✗ ${row}${why}`, `    ${after.reason}`, `    Fix: ${after.fix}`];
  });
  if (edits.length === 0) return rows;
  const next = isWritten
    ? `Wrote ${list(edits.map(({ path }) => path))}.`
    : 'Apply it with: compaction-guard pin --write';
  return [...rows, '', `Cost: about ${count(tokens, 'token')} in each request.`, next];
}
