import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tokensIn } from '../../compaction/message.js';
import { loadSuites } from '../../engine/load/suites.js';
import { rehearse } from '../../engine/record/rehearse.js';
import { type Entry, formatEntries, type Reply } from '../../recording/format.js';
import type { Recording } from '../../recording/recording.js';
import type { Request } from '../../recording/request.js';
import { importFile } from '../../repository/packages.js';
import { openProject } from '../../repository/project.js';
import { writeFiles } from '../../repository/safe-write.js';
import { count, inert, list, quote } from '../../text/phrases.js';
import { each, runAsync } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { confirm } from './confirm.js';
import { HOST, print, tell } from './terminal.js';

/** An answer can raise a new question. A text that is new in every run would do so for ever. */
const MAX_PASSES = 4;

interface RecordFlags {
  file?: string[];
  yes?: boolean;
  timeout: number;
}

interface Call {
  recording: Recording;
  request: Request;
}

export async function record(flags: RecordFlags): Promise<number> {
  const project = openProject('.', flags.file);
  const suites = loadSuites(project);
  const rehearseAll = (sofar: Recording[]) =>
    runAsync(each(suites, (suite, index) => rehearse(project, suite, HOST, sofar[index])));

  let recordings = await rehearseAll([]);
  let made = 0;
  for (let pass = 1; recordings.some(({ missing }) => missing.length > 0); pass++) {
    if (pass > MAX_PASSES) {
      const remedy = 'Make your compactor give the same text for the same input.';
      throw new UserError(`Each run asks new questions, so none can be replayed. ${remedy}`);
    }
    const calls = recordings.flatMap((recording) =>
      recording.missing.map((request) => ({ recording, request })),
    );
    say(costOf(calls));
    if (!flags.yes && !(await confirm('Go on?'))) {
      throw new UserError('Stopped. The recording still lacks those answers.');
    }
    await makeCalls(project.root, calls, flags.timeout);
    made += calls.length;
    recordings = await rehearseAll(recordings);
  }

  if (made === 0) say('Needs 0 calls: no answer is missing.');
  for (const recording of recordings) dropUnused(project.root, recording);
  return 0;
}

const say = (line: string): void => print(`${inert(line)}\n`);

function costOf(calls: Call[]): string {
  const bodies = calls.map(({ request }) => request.body);
  const models = [...new Set(bodies.map(({ model }) => quote(model)))];
  const tokens = count(tokensIn(JSON.stringify(bodies).length), 'token');
  return `Needs ${count(calls.length, 'call')} to ${list(models)}, with about ${tokens} of input.`;
}

/** Each answer is saved at once, beside the old ones, so an interruption loses nothing. */
async function makeCalls(root: string, calls: Call[], timeoutSeconds: number): Promise<void> {
  for (const [index, { recording, request }] of calls.entries()) {
    tell(`Call ${index + 1} of ${calls.length}`);
    recording.add(request, await replyTo(request, timeoutSeconds));
    save(root, recording, recording.entries);
  }
}

async function replyTo(request: Request, timeoutSeconds: number): Promise<Reply> {
  // The name is in parts so that the bundler does not look for the file while building.
  const bundle = join(dirname(fileURLToPath(import.meta.url)), ['provider', 'mjs'].join('.'));
  const { call } = (await importFile(bundle)) as typeof import('../provider/index.js');
  const called = await call(request, { env: HOST.env, timeoutSeconds });
  if ('failure' in called) throw new UserError(called.failure);
  const fault = request.faultIn?.(called.reply);
  if (fault) throw new UserError(fault);
  return called.reply;
}

function dropUnused(root: string, recording: Recording): void {
  const { file, entries, used } = recording;
  if (entries.length === 0) return;
  const unused = entries.length - used.length;
  if (unused > 0) save(root, recording, used);
  const dropped = unused > 0 ? ` Dropped ${count(unused, 'unused answer')}.` : '';
  const state = used.length > 0 ? `holds ${count(used.length, 'answer')}` : 'was removed';
  say(`${file} ${state}.${dropped}`);
}

function save(root: string, { file }: Recording, entries: Entry[]): void {
  writeFiles(root, [{ path: file, text: entries.length > 0 ? formatEntries(entries) : null }]);
}
