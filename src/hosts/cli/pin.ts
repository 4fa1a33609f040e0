import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { StrategyEntry } from '../../config/suite.js';
import { baseToAccept } from '../../engine/accept/base.js';
import { strategyOf } from '../../engine/compact/strategies.js';
import { loadSuites } from '../../engine/load/suites.js';
import { cautionsOn } from '../../engine/pin/cautions.js';
import type { Rewrite } from '../../engine/pin/draft.js';
import { isChanged } from '../../engine/pin/place.js';
import { canBeTriedOut, type Plan, planPins } from '../../engine/pin/plan.js';
import type { Result } from '../../engine/report/report.js';
import type { Finding } from '../../engine/scan/report.js';
import { isLoss } from '../../reports/finding/from-scan.js';
import { fixForChange } from '../../reports/wording/change.js';
import { joinPresent } from '../../reports/wording/joining.js';
import { sizeOfLoss } from '../../reports/wording/result.js';
import { openProject } from '../../repository/project.js';
import { writeFiles } from '../../repository/safe-write.js';
import { DEFAULT_MAX_CHARACTERS } from '../../restore/block.js';
import { uniqueBy } from '../../text/groups.js';
import { count, inert, list } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';
import { guardScript } from './protect.js';
import { HOST, print } from './terminal.js';

interface PinFlags {
  file?: string[];
  base?: string;
  write?: boolean;
}

export async function pin({ file, base: named, write }: PinFlags): Promise<number> {
  const project = openProject('.', file);
  const suites = loadSuites(project, true);
  const { base, ref } = baseToAccept(project, named);
  const plan = await runAsync(planPins(project, HOST, { base, script: guardScript() }));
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
  if (write) writeFiles(project.root, plan.edits);
  else for (const edit of plan.edits) print(`${diffOf(edit)}\n`);

  const untried = suites.flatMap(({ strategies }) =>
    strategies.filter((entry) => !canBeTriedOut(entry)),
  );
  say(...outcomeOf(plan, write), ...cautions, ...(untried.length > 0 ? [notCovered(untried)] : []));
  // Where there are invariants, they are the gate that the exit code speaks of.
  const isDone =
    suites.length > 0
      ? plan.losses.every(({ after }) => after.passed)
      : remainingIn(plan).length === 0;
  if (isDone && !plan.report.passed) say(...stillBlocking(plan, ref));
  return isDone && plan.report.passed ? 0 : 1;
}

function stillBlocking({ report }: Plan, ref?: string): string[] {
  const all = [
    ...report.results.map((one) => ({ ...one, reason: `${one.id}: ${one.reason}` })),
    ...report.changes.map((one) => ({
      ...one,
      reason: `${one.id}: ${one.message}`,
      fix: fixForChange(one),
    })),
    ...(report.scan?.findings ?? []),
  ];
  const rows = all
    .filter(({ blocking }) => blocking)
    .map(({ reason, fix }) => [`✗ ${reason}`, `    Fix: ${fix}`]);
  return [
    `The check still fails${ref ? `, compared with ${ref}` : ''}:`,
    ...uniqueBy(rows, String).flat(),
  ];
}

/** A command may be in any language, so our library is of no use to it. */
function notCovered(untried: StrategyEntry[]): string {
  const isJavaScript = (entry: StrategyEntry) => strategyOf(entry).runsUserCode && !entry.run;
  const advice = untried.every(isJavaScript)
    ? 'Wrap your own code in withPinnedRules.'
    : 'Have your agent put the rules back after it compacts.';
  return `Not covered: ${list(untried.map(({ name }) => name))}. ${advice}`;
}

const remainingIn = ({ scan }: Plan): Finding[] =>
  scan?.findings.filter((one) => isLoss(one) && one.change !== 'fixed' && !one.accepted) ?? [];

/** In git's own form, which alone can say that a file is renamed. */
function diffOf({ path, from = path, before, after }: Rewrite): string {
  const header = [
    `diff --git a/${from} b/${path}`,
    before === undefined && 'new file mode 100644',
    from !== path && `rename from ${from}\nrename to ${path}`,
  ];
  const old = before === undefined ? '/dev/null' : `a/${from}`;
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  const hunks =
    before !== after &&
    createTwoFilesPatch(old, `b/${path}`, before ?? '', after, undefined, undefined, options);
  return `${joinPresent([...header, hunks], '\n').replace(/\n$/, '')}\n`;
}

function scanRows(plan: Plan): string[] {
  const fixed = plan.scan?.findings.filter(({ change }) => change === 'fixed') ?? [];
  return [
    ...plan.cured.map((why) => `✓ Repaired: ${why.toProse().reason}`),
    ...fixed.map(({ reason }) => `✓ ${reason}`),
    ...remainingIn(plan).flatMap(({ reason, fix }) => [`✗ ${reason}`, `    Fix: ${fix}`]),
  ];
}

function whyNotPinned(loss: Result, hasHome: boolean): string {
  if (isChanged(loss)) return 'a pin would hide that the rule was changed';
  if (loss.given === 'chat')
    return 'no committed guard brings it back, and a typed rule is not pinned';
  return hasHome ? 'pinning does not help' : 'no Markdown or text file is loaded to pin it in';
}

function costsOf({ tokens, guarded }: Plan): string[] {
  const ofText = `Cost: about ${count(tokens, 'token')} in each request.`;
  if (guarded.length === 0) return [ofText];
  const ofGuard =
    `This installs the guard of \`compaction-guard protect\` for ${list(guarded.map(({ name }) => name))}. ` +
    `After a compaction it puts back up to ${count(DEFAULT_MAX_CHARACTERS, 'character')} of what was typed.`;
  return tokens > 0 ? [ofText, ofGuard] : [ofGuard];
}

function outcomeOf(plan: Plan, isWritten?: boolean): string[] {
  const { edits, losses } = plan;
  const ofScan = scanRows(plan);
  if (losses.length + ofScan.length === 0) {
    const clean = ': no text is cut or unread, and no rule is lost within the gate';
    return [`Nothing to pin${plan.report.passed ? clean : ''}.`];
  }
  const ofMatrix = losses.flatMap(({ before, after, hasHome }) => {
    const why = whyNotPinned(before, hasHome);
    // Only a base tells a deleted rule from one that is reworded.
    const { reason, fix } =
      plan.report.results.find(
        ({ file, id, strategy, passed }) =>
          !passed && file === after.file && id === after.id && strategy === after.strategy,
      ) ?? after;
    const row = `${before.id} under ${before.strategy}: lost at ${sizeOfLoss(before)} → `;
    return after.passed
      ? [`✓ ${row}${after.outcome}${before.waiver ? '; its waiver can go' : ''}`]
      : [`✗ ${row}${why}`, `    ${reason}`, `    Fix: ${fix}`];
  });
  const rows = [...ofMatrix, ...ofScan];
  if (edits.length === 0) return rows;
  const next = isWritten
    ? `Wrote ${list(edits.map(({ path }) => path))}.`
    : 'Apply it with: compaction-guard pin --write';
  return [...rows, '', ...costsOf(plan), next];
}
