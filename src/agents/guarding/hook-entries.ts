import { posix } from 'node:path';
import { getNodeValue, type Node, parse, parseTree } from 'jsonc-parser/lib/esm/main.js';
import { UserError } from '../../text/user-error.js';
import { type GuardPart, SCRIPT_FILE } from '../guard.js';
import { jsonFault, LENIENT_JSON, memberOf } from '../loading/settings-file.js';
import { withEntry, withoutEntry } from './json-splices.js';

type Handler = Record<string, unknown>;

/** One of an event's list: a handler, or a group of them. */
type Entry = Handler & { matcher?: string; hooks?: [Handler] };

/** Both a POSIX shell and PowerShell know this name. */
export const USER_SCRIPT = `$HOME/${SCRIPT_FILE}`;

export const scriptFrom = (cwd: string): string => posix.relative(`/${cwd}`, `/${SCRIPT_FILE}`);

/** Means the same to both shells, and succeeds even without Node or the script. */
export const commandFor = (script: string, ...words: string[]): string =>
  `node "${script}" ${words.join(' ')}; exit 0`;

export const runsScript = (command: unknown): boolean => String(command).includes(SCRIPT_FILE);

/** For reading only: whatever can be made of a JSON file that may be missing or broken. */
export const settingsIn = <Shape>(saved = ''): Partial<Shape> => parse(saved) ?? {};

/** A user may set these on our handler. */
const FREE_KEYS = ['timeout', 'timeoutSec', 'statusMessage', 'name', 'description'];

const essenceOf = (handler: Handler): string =>
  JSON.stringify(
    Object.entries(handler)
      .filter(([key]) => !FREE_KEYS.includes(key))
      .sort(),
  );

/** A byte order mark becomes a space, so that offsets stay. */
const unmarked = (text: string): string => text.replace(/^\ufeff/, ' ');
const rootOf = (text: string): Node | undefined => parseTree(unmarked(text), [], LENIENT_JSON);
const itemsOf = (node?: Node): Node[] => (node?.type === 'array' && node.children) || [];

interface Installed {
  event: string;
  /** What to take out: the handler, or its group if that has no other. */
  node: Node;
  handler: Handler;
  matcher: unknown;
  /** The indexes of its group, and in that. */
  position: [number, number];
}

export function ourHandlersIn(text: string): Installed[] {
  const events = memberOf(rootOf(text), 'hooks');
  return (events?.type === 'object' ? (events.children ?? []) : []).flatMap(({ children = [] }) =>
    itemsOf(children[1]).flatMap((entry, group) => {
      const grouped = memberOf(entry, 'hooks');
      const handlers = grouped ? itemsOf(grouped) : [entry];
      return handlers.flatMap((node, index): Installed[] => {
        const handler = getNodeValue(node);
        if (!runsScript(handler?.command ?? handler?.bash)) return [];
        const matcher = memberOf(entry, 'matcher')?.value;
        const place = { event: children[0]?.value, node: handlers.length > 1 ? node : entry };
        return [{ ...place, handler, matcher, position: [group, index] }];
      });
    }),
  );
}

function serves({ handler, matcher = '' }: Installed, wanted?: Entry): boolean {
  if (!wanted || essenceOf(handler) !== essenceOf(wanted.hooks?.[0] ?? wanted)) return false;
  const names = String(matcher).split('|');
  return matcher === '' || matcher === '*' || names.some((name) => name === wanted.matcher);
}

function without(
  text: string | undefined,
  isUnwanted: (one: Installed) => boolean,
): string | undefined {
  // The last goes first, which undoes the insertions in turn.
  const found = ourHandlersIn(text ?? '').findLast(isUnwanted);
  return text && found ? without(withoutEntry(text, found.node), isUnwanted) : text;
}

/** Our entries under `hooks` in a JSON file, by event. A new file also gets the keys of `seed`. */
export function hookEntries(path: string, entries: Record<string, Entry>, seed = {}): GuardPart {
  const toText = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

  function requireJson(text: string): void {
    const fault = jsonFault({ origin: 'file', text: unmarked(text) }, LENIENT_JSON);
    if (!fault) return;
    const message = `This is not valid JSON (${fault.problem}). Nothing was changed.`;
    throw new UserError(message, { file: path, line: fault.line });
  }

  function withEvent(text: string, event: string, entry: Entry): string {
    const root = rootOf(text);
    const events = memberOf(root, 'hooks');
    const list = memberOf(events, event);
    if (list?.type === 'array') return withEntry(text, list, entry);
    if (!list && events?.type === 'object') return withEntry(text, events, [entry], event);
    if (!events && root?.type === 'object')
      return withEntry(text, root, { [event]: [entry] }, 'hooks');
    const message = 'Expected an object whose `hooks` maps each event to a list.';
    throw new UserError(`${message} Nothing was changed.`, { file: path });
  }

  return {
    path,
    isIn: (saved) => runsScript(saved) && ourHandlersIn(saved).length > 0,
    add(saved) {
      requireJson(saved ?? '');
      let text = without(saved, (one) => !serves(one, entries[one.event]));
      if (text !== undefined && !rootOf(text)) text += `${text.trim() && '\n'}${toText(seed)}`;
      for (const [event, entry] of Object.entries(entries)) {
        if (text === undefined) text = toText({ ...seed, hooks: { [event]: [entry] } });
        else if (!ourHandlersIn(text).some((one) => one.event === event))
          text = withEvent(text, event, entry);
      }
      return text ?? '';
    },
    remove(saved) {
      requireJson(saved);
      const text = without(saved, () => true);
      const isOnlySeed = 'version' in seed && text?.replaceAll('\r', '') === toText(seed);
      return isOnlySeed ? undefined : text;
    },
  };
}
