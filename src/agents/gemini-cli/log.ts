import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { recordsOf } from '../logs/log-file.js';
import {
  countOf,
  type Delivered,
  delivered,
  type LogEvent,
  type LogReader,
  listOf,
  textsIn,
  typedMessage,
} from '../logs/log-reader.js';

interface Part {
  thought?: unknown;
  functionResponse?: { response?: { output?: unknown; error?: unknown } };
}

interface Message {
  id?: string;
  type?: string;
  content?: string | Part[];
  /** What was typed, if the files that it mentions were added to `content`. */
  displayContent?: unknown;
  toolCalls?: { result?: Part[] }[];
  tokens?: { total?: number };
}

export interface Row extends Message {
  kind?: string;
  $set?: { messages?: Message[] };
  $rewindTo?: string;
  $patch?: Message & { updates?: Message[]; removeIds?: string[] };
}

/** A message of the history as it is now, and what it gave the model that is not yet reported. */
interface Turn {
  message: Message;
  unreported: Delivered[];
  isReportedSummary?: boolean;
}

/** Gemini CLI writes this reply itself. The summary before it has no mark of its own. */
const ACKNOWLEDGEMENT = 'Got it. Thanks for the additional context!';

/** What a hook or Gemini CLI itself says in the user's name. */
const OWN_TEXT = /^(?:<hook_context>|<state_snapshot>|System: |Please continue\.$)/;

/** These lines stand around each GEMINI.md, and would run into its first and last sentence. */
const FILE_MARKER = /^--- (?:End of )?Context from: .* ---$/gm;

const partsOf = ({ content }: Message): Part[] => (Array.isArray(content) ? listOf(content) : []);

const wordsOf = (message: Message): string[] =>
  textsIn(
    typeof message.content === 'string'
      ? message.content
      : partsOf(message).filter(({ thought }) => !thought),
  ).map((text) => text.replace(FILE_MARKER, ''));

const resultsIn = (parts: Part[]): string[] =>
  parts.flatMap(({ functionResponse }) =>
    textsIn(functionResponse?.response?.output ?? functionResponse?.response?.error),
  );

const resultsOfCalls = ({ toolCalls }: Message): string[] =>
  listOf(toolCalls).flatMap(({ result }) => resultsIn(listOf(result)));

const isSent = ({ type }: Message): boolean => type === 'user' || type === 'gemini';

const sentTexts = (message: Message): string[] =>
  isSent(message) ? [...wordsOf(message), ...resultsIn(partsOf(message))] : [];

const isSessionContext = (text: string): boolean => text.startsWith('<session_context>');

function deliveredBy(message: Message, line: number, isSubagent: boolean): Delivered[] {
  const results = [...resultsIn(partsOf(message)), ...resultsOfCalls(message)];
  const words = message.type === 'user' ? wordsOf(message) : [];
  if (words.some(isSessionContext)) return delivered('instructions', words, line);
  const own = message.displayContent && words.length > 0 ? textsIn(message.displayContent) : words;
  // A sub-agent's prompts are written by the agent that started it.
  const isTyped = (text: string) => !isSubagent && !OWN_TEXT.test(text);
  return [
    ...typedMessage(own.filter(isTyped), line),
    ...delivered(
      'relayed',
      own.filter((text) => !isTyped(text)),
      line,
    ),
    ...delivered('tool', [...words.filter((text) => !own.includes(text)), ...results], line),
  ];
}

/** The summary of a compression that has not been reported. */
function newSummaryIn(turns: Turn[]): Turn | undefined {
  return turns.find(({ message, isReportedSummary }, index) => {
    const reply = turns[index + 1]?.message;
    const isAcknowledged = reply && !reply.tokens && wordsOf(reply)[0] === ACKNOWLEDGEMENT;
    const isSummary = message.type === 'user' && !wordsOf(message).some(isSessionContext);
    return isAcknowledged && isSummary && !isReportedSummary;
  });
}

/** What comes before a new summary. The kept tail after it is a copy, and was not said again. */
function saidIn(turns: Turn[]): Turn[] {
  const summary = newSummaryIn(turns);
  return summary ? turns.slice(0, turns.indexOf(summary)) : turns;
}

const report = (turns: Turn[]): Delivered[] =>
  turns.flatMap(({ unreported }) => unreported.splice(0));

/** A compression appends the summary and the tail, and is complete once the old messages are gone. */
function* afterRemoval(before: Turn[], after: Turn[], line: number): Generator<LogEvent> {
  const said = saidIn(before);
  yield* report(said);
  const summary = newSummaryIn(after);
  if (!summary) return;
  summary.isReportedSummary = true;
  yield* report(after).filter(({ kind }) => kind === 'instructions');

  const earlier = said.map(({ message }) => message).filter(isSent);
  // It also compresses between a call and its result, which then follows the tail.
  const underWay = resultsOfCalls(earlier.at(-1) ?? {});
  const context = [...after.flatMap(({ message }) => sentTexts(message)), ...underWay];
  yield {
    kind: 'compaction',
    line,
    context,
    summary: wordsOf(summary.message),
    isOpaque: false,
    showsInstructions: context.some(
      (text) => isSessionContext(text) && text.includes('<loaded_context>'),
    ),
    tokensBefore: countOf(earlier.findLast(({ tokens }) => tokens)?.tokens?.total),
  };
}

/** The records are changes to a list of messages. What is rewound was taken back, and is not lost. */
export function* eventsIn(rows: Iterable<[Row, { line: number }]>): Generator<LogEvent> {
  const history = new Map<unknown, Turn>();
  const turns = () => [...history.values()];
  let isSubagent = false;

  for (const [row, { line }] of rows) {
    const turnOf = (message: Message) => ({
      message,
      unreported: deliveredBy(message, line, isSubagent),
    });
    const { $set, $patch, $rewindTo } = row;
    isSubagent ||= row.kind === 'subagent';
    if (typeof row.id === 'string') history.set(row.id, turnOf(row));

    if (typeof $rewindTo === 'string') {
      const ids = [...history.keys()];
      for (const id of ids.slice(Math.max(0, ids.indexOf($rewindTo)))) history.delete(id);
    }

    for (const { id, content } of $patch ? [$patch, ...listOf($patch.updates)] : []) {
      const turn = history.get(id);
      if (!turn || content === undefined) continue;
      turn.message = { ...turn.message, content };
      turn.unreported.push(
        ...turnOf(turn.message).unreported.filter(({ kind }) => kind === 'instructions'),
      );
    }

    const replacement = Array.isArray($set?.messages) ? listOf($set.messages) : undefined;
    if (!replacement && !$patch?.removeIds) continue;
    const known = new Map(history);
    for (const id of replacement ? known.keys() : listOf($patch?.removeIds)) history.delete(id);
    for (const message of replacement ?? []) {
      history.set(message.id, { ...(known.get(message.id) ?? turnOf(message)), message });
    }
    yield* afterRemoval([...known.values()], turns(), line);
  }
  yield* report(saidIn(turns()));
}

/** A log has only the hash of its folder. The path itself is in a file beside `chats`. */
function projectOf(file: string): string | undefined {
  const folder = file.slice(0, file.lastIndexOf(`${sep}chats${sep}`));
  try {
    return readFileSync(join(folder, '.project_root'), 'utf8').trim();
  } catch {
    return undefined;
  }
}

export const log: LogReader = {
  title: 'Gemini CLI',
  compactionKinds: [],
  recognises: ([first]) =>
    typeof first?.sessionId === 'string' && typeof first.projectHash === 'string',
  read: (file) => eventsIn(recordsOf<Row>(file)),
  storage: {
    folders: ({ home, env }) => [join(env.GEMINI_CLI_HOME || home, '.gemini', 'tmp')],
    cwdOf: (_, file) => projectOf(file),
  },
};
