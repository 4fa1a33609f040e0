import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import * as core from '@actions/core';
import { filesNamedBy } from '../../config/discover.js';
import { check } from '../../engine/check.js';
import type { Host } from '../../engine/dependencies.js';
import type { Report } from '../../engine/report/report.js';
import { overviewOf } from '../../reports/finding/overview.js';
import { commentOn, formatMarkdown } from '../../reports/formats/markdown.js';
import { prose } from '../../reports/formats/markdown-text.js';
import { formatSarif } from '../../reports/formats/sarif.js';
import { formatText } from '../../reports/formats/text.js';
import { gitLine } from '../../repository/git.js';
import { pathWithin } from '../../repository/paths.js';
import { openProject } from '../../repository/project.js';
import type { Tree } from '../../repository/tree.js';
import { inert, quote, shorten } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';
import { describeProblem, UserError } from '../../text/user-error.js';
import { annotateProblems, annotateReport } from './annotations.js';
import { readBase } from './base.js';
import { type Checkout, checkoutIn } from './checkout.js';
import {
  MAX_SUMMARY_BYTES,
  postComment,
  type Step,
  uploadSarif,
  writeSarif,
  writeSummary,
} from './deliver.js';
import { readEvent } from './event.js';
import { withGitSettings } from './git-fetch.js';
import { readInputs } from './inputs.js';

/** Returns the exit code. */
export async function runAction(env: NodeJS.ProcessEnv): Promise<number> {
  let step: Step | undefined;
  try {
    step = { inputs: readInputs(), event: readEvent(env), env };
    const { report, checkout } = await run(step);
    await deliver(step, checkout, report);
    return report.passed ? 0 : 1;
  } catch (error) {
    await reportFailure(error, env, step);
    return 2;
  }
}

function hostOf({ inputs, event, env }: Step): Host {
  if (event.name === 'pull_request_target') {
    return {
      env,
      refusal:
        'That never happens under `pull_request_target`, ' +
        "which has the repository's secrets. Use `pull_request`.",
    };
  }
  return {
    env,
    onDownload(name) {
      core.info(inert(`Downloading ${name}.`));
      return () => {};
    },
    refusal: inputs.allowPlugins
      ? undefined
      : 'Set `allow-plugins: true` on the step to allow that.',
  };
}

async function run(step: Step): Promise<{ report: Report; checkout: Checkout }> {
  const { inputs, event } = step;
  const opened = openProject(resolve(event.workspace, inputs.workingDirectory));
  trustWorkspace(step, opened.root);
  const filesIn = (tree: Tree, patterns = inputs.files) => [
    ...new Set(patterns.flatMap((pattern) => filesNamedBy(tree, opened.folder, pattern))),
  ];
  const unmatched = inputs.files.find((pattern) => filesIn(opened.tree, [pattern]).length === 0);
  if (unmatched) throw new UserError(`No file matches ${quote(unmatched)} in the \`files\` input.`);

  const project = { ...opened, named: filesIn(opened.tree) };
  const checkout = checkoutIn(step, project.root);
  const options = {
    failOn: inputs.failOn,
    onlyNew: inputs.onlyNew,
    scan: inputs.scan,
    // One workflow can then cover an organisation. Without a clone, nothing shows that it is empty.
    mayBeEmpty: gitLine(project.root, ['rev-parse', 'HEAD']) !== undefined,
    filesIn: inputs.files.length > 0 ? filesIn : undefined,
  };

  const base = await readBase(step, project, checkout);
  return { checkout, report: await runAsync(check(project, { ...options, base }, hostOf(step))) };
}

/** In a `container:` job the checkout belongs to another user, and git would refuse to read it. */
function trustWorkspace({ event, env }: Step, root: string): void {
  const isInWorkspace = pathWithin(realpathSync(event.workspace), root) !== undefined;
  if (isInWorkspace) Object.assign(env, withGitSettings(env, [['safe.directory', root]]));
}

async function deliver(step: Step, checkout: Checkout, report: Report): Promise<void> {
  const { event, inputs } = step;
  const links = {
    blobUrl: `${event.repositoryUrl}/blob/${checkout.commit}`,
    baseUrl: `${event.repositoryUrl}/blob/${report.base?.commit}`,
    manualUrl: event.manualUrl,
  };
  const overview = overviewOf(report);
  const comment = commentOn(report, { ...links, fullReportUrl: event.runUrl });
  const sarif = formatSarif(report, { category: inputs.category });

  core.setOutput('passed', report.passed);
  core.setOutput('failures', report.summary.failed);
  core.setOutput('critical-failures', report.summary.criticalFailures);
  core.info(formatText(report, {}));
  annotateReport(overview, event.manualUrl);
  writeSummary(step.env, formatMarkdown(report, { ...links, maxBytes: MAX_SUMMARY_BYTES }));
  writeSarif(step, sarif);
  await postComment(step, comment.text, comment.isNews);
  await uploadSarif(step, checkout, sarif);
  if (!report.passed) core.error(`${inert(overview.headline)}.`);
}

/**
 * Uploads nothing: an upload is the whole truth for its ref, and an empty one would close every
 * alert.
 */
async function reportFailure(error: unknown, env: NodeJS.ProcessEnv, step?: Step): Promise<void> {
  const problems =
    error instanceof UserError
      ? error.problems
      : [{ message: `Internal error: ${(error as Error).stack}` }];
  const lines = problems.map((problem) => `- ${prose(shorten(describeProblem(problem), 1000))}`);
  const text = `### ❌ CompactionGuard could not run\n\n${lines.join('\n')}\n`;
  core.setOutput('passed', false);
  annotateProblems(problems);
  writeSummary(env, text);
  if (step) await postComment(step, text, false);
}
