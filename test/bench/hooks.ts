// Each command hook of the guard, against a bare Node start.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import {
  afterCompaction,
  claude,
  codex,
  copilot,
  gemini,
  SCRIPT,
  transcript,
} from '../protect/sessions.js';
import { filler, scratch, write } from '../support/repository.js';
import { mediansOf, ratio } from './measure.js';

const OUTPUT = filler(70);
const home = write(scratch(), { 'empty.js': '' });

/** Each prompt has 150 characters, and is followed by 100 kB of work. */
function sessionOf({ typed, output, compacted }, megabytes) {
  const prompts = Array.from(
    { length: megabytes * 10 },
    (_, index) =>
      `Now move module ${index} into its own folder, and write a short guide for it. Never change the tests of package ${index}, and tell me what you had to leave out.`,
  );
  const rows = prompts.flatMap((text) => [
    typed(text),
    ...Array.from({ length: 20 }, () => output(OUTPUT)),
  ]);
  return transcript(compacted ? [...rows, compacted()] : rows);
}

/** Processor time, which a busy machine stretches far less than it does the clock. */
function timeOf([args, payload = {}, prepare]) {
  const options = { input: JSON.stringify(payload), env: { HOME: home }, encoding: 'utf8' };
  if (prepare) spawnSync(process.execPath, prepare, options);
  const timed = ['-c', 'TIMEFORMAT="%U %S"; time "$@"', 'bash', process.execPath, ...args];
  const { status, stderr } = spawnSync('/bin/bash', ['--norc', ...timed], options);
  if (status !== 0) throw new Error(stderr);
  return stderr.split(' ').reduce((sum, seconds) => sum + Number(seconds) * 1000, 0);
}

export function hooks() {
  for (const megabytes of [2, 50]) {
    const session = (agent) => sessionOf(agent, megabytes);
    const inCopilot = { sessionId: 'one', transcriptPath: session(copilot) };
    const commands = {
      'claude-code': [[SCRIPT, 'claude-code'], afterCompaction(session(claude))],
      codex: [[SCRIPT, 'codex'], afterCompaction(session(codex))],
      'gemini-cli': [[SCRIPT, 'gemini-cli'], gemini.request(session(gemini), 'The summary.')],
      'copilot-cli': [
        [SCRIPT, 'copilot-cli', 'postToolUse'],
        inCopilot,
        [SCRIPT, 'copilot-cli', 'preCompact'],
      ],
    };
    const [bare, ...times] = mediansOf(
      megabytes < 50 ? 11 : 3,
      [[[join(home, 'empty.js')]], ...Object.values(commands)],
      timeOf,
    );
    for (const [index, agent] of Object.keys(commands).entries())
      console.log(`${agent} hook, ${megabytes} MB: ${ratio(times[index], bare)} a bare start`);
  }
}
