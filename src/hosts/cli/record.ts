import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadSuites } from '../../engine/load/suites.js';
import {
  type Call,
  callsFor,
  costOf,
  purposeOf,
  requestsAhead,
} from '../../engine/record/calls.js';
import { rehearse } from '../../engine/record/rehearse.js';
import { isOfCutRequest, RAISE_THE_WINDOW } from '../../recording/dropped-input.js';
import { type Entry, formatEntries, type Reply } from '../../recording/format.js';
import type { Recording } from '../../recording/recording.js';
import type { Request } from '../../recording/request.js';
import { importFile } from '../../repository/packages.js';
import { openProject } from '../../repository/project.js';
import { writeFiles } from '../../repository/safe-write.js';
import { count, inert } from '../../text/phrases.js';
import { each, runAsync } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { confirm } from './confirm.js';
import { HOST, print, tell } from './terminal.js';

interface RecordFlags {
  file?: string[];
  yes?: boolean;
  timeout: number;
}

export async function record(flags: RecordFlags): Promise<number> {
  const project = openProject('.', flags.file);
  const suites = loadSuites(project);
  const rehearseAll = (sofar: Recording[]) =>
    runAsync(each(suites, (suite, index) => rehearse(project, suite, HOST, sofar[index])));

  let recordings = await rehearseAll([]);
  let [made, agreed] = [0, 0];
  // An answer can raise a new question: the next round's, or one for the judge.
  for (let calls = callsFor(recordings); calls.length > 0; calls = callsFor(recordings)) {
    if (made + calls.length > agreed) {
      const ahead = requestsAhead(recordings);
      await agreeOn(ahead, flags);
      agreed = made + ahead.length;
    }
    for (const { recording, request } of calls) {
      tell(inert(`Call ${++made} of ${agreed}: ${purposeOf(request)}`));
      recording.add(request, await replyTo(request, flags.timeout));
      // Each answer is saved at once, beside the old ones, so an interruption loses nothing.
      save(project.root, recording, recording.entries);
    }
    recordings = await rehearseAll(recordings);
    requireSameQuestions(calls, recordings);
  }

  if (made === 0) say('Needs 0 calls: no answer is missing.');
  for (const recording of recordings) finish(project.root, recording);
  return 0;
}

const say = (line: string): void => print(`${inert(line)}\n`);

async function agreeOn(requests: Request[], { yes }: RecordFlags): Promise<void> {
  say(costOf(requests));
  if (!yes && !(await confirm('Go on?'))) {
    throw new UserError('Stopped. The recording still lacks those answers.');
  }
}

/** A text that is new in every run would be paid for for ever, and could never be replayed. */
function requireSameQuestions(answered: Call[], recordings: Recording[]): void {
  const isAskedAgain = ({ request }: Call) => recordings.some((one) => one.wasAskedFor(request));
  if (answered.some(isAskedAgain)) return;
  const remedy = 'Make your compactor give the same text for the same input.';
  throw new UserError(`Each run asks new questions, so none can be replayed. ${remedy}`);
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

const answersIn = (entries: Entry[]): number => entries.flatMap(({ replies }) => replies).length;

/** Drops what is no longer asked for, and says what the file holds. */
function finish(root: string, recording: Recording): void {
  const { file, entries, used } = recording;
  if (entries.length === 0) return;
  const unused = answersIn(entries) - answersIn(used);
  if (unused > 0) save(root, recording, used);
  const dropped = unused > 0 ? ` Dropped ${count(unused, 'unused answer')}.` : '';
  const state = used.length > 0 ? `holds ${count(answersIn(used), 'answer')}` : 'was removed';
  say(`${file} ${state}.${dropped}`);

  const cut = used.flatMap((entry) => entry.replies.filter((one) => isOfCutRequest(entry, one)));
  if (cut.length === 0) return;
  const claim = `The server seems to have dropped input from ${count(cut.length, 'request')}`;
  say(`warning: ${claim}, as its count of their tokens shows. ${RAISE_THE_WINDOW}`);
}

function save(root: string, { file }: Recording, entries: Entry[]): void {
  writeFiles(root, [{ path: file, text: entries.length > 0 ? formatEntries(entries) : null }]);
}
