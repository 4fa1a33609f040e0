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
import type { Entry, Reply } from '../../recording/format.js';
import type { Recording } from '../../recording/recording.js';
import type { Request } from '../../recording/request.js';
import { SavedRecording } from '../../recording/saved-recording.js';
import { joinPresent } from '../../reports/wording/joining.js';
import { importFile } from '../../repository/packages.js';
import { openProject } from '../../repository/project.js';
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
  const files = suites.map(({ file }) => new SavedRecording(project, file));
  let local = 0;
  async function rehearseAll(sofar: Recording[]): Promise<Recording[]> {
    const rehearsed = await runAsync(
      each(suites, (suite, index) => rehearse(project, suite, HOST, sofar[index])),
    );
    // An `nli` judge answers while it is rehearsed.
    for (const [index, saved] of files.entries()) {
      const known = new Set(saved.entries.map(({ key }) => key));
      const added = rehearsed[index]?.entries.filter(({ key }) => !known.has(key)) ?? [];
      if (added.length > 0) saved.update(added);
      local += added.length;
    }
    return rehearsed;
  }

  let recordings = await rehearseAll([]);
  const fileOf = (recording: Recording) => files[recordings.indexOf(recording)] as SavedRecording;
  let [made, agreed] = [0, 0];
  // An answer can raise a new question: the next round's, or one for the judge.
  for (let calls = callsFor(recordings); calls.length > 0; calls = callsFor(recordings)) {
    if (made + calls.length > agreed) {
      const ahead = requestsAhead(recordings);
      await agreeOn(ahead, flags);
      agreed = made + ahead.length;
    }
    for (const { recording, request } of calls) {
      fileOf(recording).requireUnchanged();
      tell(inert(`Call ${++made} of ${agreed}: ${purposeOf(request)}`));
      recording.add(request, await replyTo(request, flags.timeout));
      // Each answer is saved at once, beside the old ones, so an interruption loses nothing.
      fileOf(recording).update(recording.entries);
    }
    recordings = await rehearseAll(recordings);
    requireSameQuestions(calls, recordings);
  }

  if (local > 0) say(`The \`nli\` judge gave ${count(local, 'new answer')}.`);
  else if (made === 0) say('Needs 0 calls: no answer is missing.');
  for (const recording of recordings) await finish(fileOf(recording), recording.used, flags);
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

/** An unused answer goes only if git can give it back, or if the user says so. */
async function stillWanted(
  saved: SavedRecording,
  used: Entry[],
  { yes }: RecordFlags,
): Promise<Entry[]> {
  if (answersIn(saved.entries) === answersIn(used)) return used;
  const atStake = saved.uncommitted();
  const wanted = [...used.filter(({ key }) => !atStake.some((one) => one.key === key)), ...atStake];
  const unused = answersIn(wanted) - answersIn(used);
  if (unused === 0 || yes) return wanted;
  const question = `Drop ${count(unused, 'unused answer')} of ${saved.file} that no commit holds?`;
  return (await confirm(inert(question), false)) ? used : wanted;
}

/** Drops what is no longer asked for, and says what the file holds. */
async function finish(saved: SavedRecording, used: Entry[], flags: RecordFlags): Promise<void> {
  const { file, entries } = saved;
  if (entries.length === 0) return;
  if (used.length === 0) {
    say(
      `Nothing uses ${file}, which holds ${count(answersIn(entries), 'answer')}. You can delete it.`,
    );
    return;
  }
  const wanted = await stillWanted(saved, used, flags);
  const dropped = answersIn(entries) - answersIn(wanted);
  const spare = answersIn(wanted) - answersIn(used);
  if (dropped > 0) saved.save(wanted);
  const sentences = [
    `${file} holds ${count(answersIn(wanted), 'answer')}.`,
    dropped > 0 && `Dropped ${count(dropped, 'unused answer')}.`,
    spare > 0 && `Kept ${count(spare, 'unused answer')} that no commit holds.`,
  ];
  say(joinPresent(sentences, ' '));

  const cut = used.flatMap((entry) => entry.replies.filter((one) => isOfCutRequest(entry, one)));
  if (cut.length === 0) return;
  const claim = `The server seems to have dropped input from ${count(cut.length, 'request')}`;
  say(`warning: ${claim}, as its count of their tokens shows. ${RAISE_THE_WINDOW}`);
}
