// Plants constraints in real sessions that are over the budget, and counts those that come back.
// Usage: tsx test/restore/measure.ts LOG_FOLDER [FOLDER_OF_MARKDOWN]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLogFile } from '../../src/agents/logs/log-file.js';
import { recogniseLog } from '../../src/engine/audit/recognise-log.js';
import { blockFor } from '../../src/restore/block.js';
import { CONSTRAINTS } from './constraints.js';

const [logs, documents] = process.argv.slice(2);
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();

const events = filesIn(logs, '.jsonl').flatMap((file) =>
  withLogFile(file, (log) => [...recogniseLog(log).reader.read(log)]),
);
const textsOf = (wanted) => events.flatMap(({ kind, text }) => (kind === wanted ? [text] : []));
const isLong = (text) => text.length > 3000 && text.length < 15_000;
const typed = textsOf('typed');
const output = textsOf('tool').filter(isLong);
const plans = [
  ...events.flatMap(({ summary = [] }) => summary),
  ...(documents ? filesIn(documents, '.md').map((file) => readFileSync(file, 'utf8')) : []),
].filter(isLong);

let seed = 1;
function below(limit) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % limit;
}
const pick = (items) => items[below(items.length)];
const withPasted = (messages, pasted, amount) =>
  Array.from({ length: amount }).reduce(
    (all: string[]) => all.toSpliced(below(all.length), 0, `have a look:\n\n${pick(pasted)}`),
    messages,
  );
const inLongMessages = (messages) =>
  Array.from({ length: 7 }, (_, at) => messages.slice(at * 8, at * 8 + 8).join(' '));

const SESSIONS = {
  'as typed': () => typed,
  'with 3 pasted outputs': () => withPasted(typed, output, 3),
  'with 2 pasted plans': () => withPasted(typed, plans, 2),
  '12 messages, 2 plans': () => withPasted(typed.slice(0, 12), plans, 2),
  'as 7 long messages': () => inLongMessages(typed),
};

function inMessage(messages, place) {
  const at = below(messages.length);
  return messages.with(at, place(messages[at]));
}
const PLACES = {
  alone: (messages, rule) => messages.toSpliced(below(messages.length), 0, rule),
  first: (messages, rule) => inMessage(messages, (text) => `${rule}\n${text}`),
  last: (messages, rule) => inMessage(messages, (text) => `${text} ${rule}`),
  middle(messages, rule) {
    const text = pick(messages.toSorted((a, b) => b.length - a.length).slice(0, 3));
    const breaks = [...text.matchAll(/[.?!] |\n/g)].map((one) => one.index + one[0].length);
    const at = breaks[Math.floor((breaks.length * (25 + below(50))) / 100)] ?? 0;
    const planted = text.slice(0, at) + rule + (text[at - 1] ?? ' ') + text.slice(at);
    return messages.with(messages.indexOf(text), planted);
  },
};

console.log(`Back within 8,000 characters, of ${CONSTRAINTS.length}:`);
for (const [name, session] of Object.entries(SESSIONS)) {
  const counts = Object.entries(PLACES).map(([place, plant]) => {
    const lost = CONSTRAINTS.filter(
      (rule) => !blockFor(plant(session(), rule), [])?.includes(rule),
    );
    if (process.env.SHOW_LOST) for (const rule of lost) console.log(`  ${place}: ${rule}`);
    return `${place} ${CONSTRAINTS.length - lost.length}`;
  });
  console.log(`${name}: ${counts.join(', ')}`);
}
