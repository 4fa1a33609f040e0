import { appendFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import { writeFiles } from '../../repository/safe-write.js';
import { inert } from '../../text/phrases.js';
import { advice } from './advice.js';
import type { Checkout } from './checkout.js';
import { COMMENT, syncComment } from './comment.js';
import type { WorkflowEvent } from './event.js';
import { withGitHub } from './github.js';
import type { Inputs } from './inputs.js';
import { sendSarif, UPLOAD, waitUntilProcessed } from './upload.js';
import { uploadTarget } from './upload-target.js';

/** The runner discards a summary above 1 MiB whole. */
export const MAX_SUMMARY_BYTES = 1_000_000;

const EMPTY_OR_SARIF = /^\s*$|^\s*\{.*"runs"\s*:/s;

export interface Step {
  inputs: Inputs;
  event: WorkflowEvent;
  env: NodeJS.ProcessEnv;
}

// No function here throws: a channel that fails changes neither the verdict nor the other channels.

const warn = (message: string): void => core.warning(inert(message));

export function writeSummary(env: NodeJS.ProcessEnv, text: string): void {
  try {
    if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, text);
  } catch (error) {
    warn(`Could not write the job summary (${(error as Error).message}). The log has the results.`);
  }
}

export function writeSarif({ inputs, event, env }: Step, sarif: string): void {
  try {
    const path = inputs.sarifFile
      ? resolve(event.workspace, inputs.workingDirectory, inputs.sarifFile)
      : join(mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'compaction-guard-')), 'results.sarif');
    writeFiles('.', [{ path, before: EMPTY_OR_SARIF, after: sarif }]);
    core.setOutput('sarif-file', path);
  } catch (error) {
    warn(
      `Could not write the SARIF file (${(error as Error).message}). ` +
        'Set `sarif-file` to a path that can be written, and that holds no other file.',
    );
  }
}

export async function uploadSarif(
  { inputs, event }: Step,
  checkout: Checkout,
  sarif: string,
): Promise<void> {
  if (!inputs.uploadSarif) return;
  const target = uploadTarget(event, checkout);
  if ('skip' in target) {
    const log = target.isExpected ? core.info : warn;
    log(`The SARIF was not uploaded. ${target.skip}`);
    return;
  }
  try {
    await withGitHub(inputs, async (octokit, secondsLeft) => {
      const id = await sendSarif(octokit, event, target, sarif);
      core.setOutput('sarif-id', id);
      await waitUntilProcessed(octokit, event, id, secondsLeft);
    });
    core.info(inert(`Uploaded the SARIF for ${target.ref}.`));
  } catch (error) {
    warn(advice(error, UPLOAD, { ...event, ...target }));
  }
}

export async function postComment(
  { inputs, event }: Step,
  text: string,
  isNotable: boolean,
): Promise<void> {
  if (!event.pullRequest) return;
  const isNews = inputs.comment === 'always' || (inputs.comment === 'on-loss' && isNotable);
  const comment = {
    pullRequest: event.pullRequest.number,
    category: inputs.category,
    text,
    isNews,
  };
  try {
    const url = await withGitHub(inputs, (octokit) => syncComment(octokit, event, comment));
    if (url) core.setOutput('comment-url', url);
  } catch (error) {
    // With `comment: never`, a token that cannot comment is what the user chose.
    const message = advice(error, COMMENT, event);
    if (inputs.comment === 'never') core.debug(inert(message));
    else warn(message);
  }
}
