import * as v from 'valibot';
import { quote } from '../text/phrases.js';
import { nearest, type Problem, suggest, UserError } from '../text/user-error.js';
import type { Located, Path } from './document.js';

type Issue = v.BaseIssue<unknown>;

const MAX_PROBLEMS = 20;
const KINDS: Record<string, string> = {
  array: 'a list',
  boolean: '`true` or `false`',
  number: 'a number',
  string: 'text',
};

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A mapping whose unknown keys are errors that suggest a known key. */
export function mapping<const Entries extends v.ObjectEntries>(entries: Entries) {
  const known = Object.keys(entries);
  const keys = v.strictObject(entries, ({ expected, input }) =>
    expected === 'never'
      ? `Unknown key ${quote(String(input))}. ${suggest(String(input), known)}`
      : `${quote(expected.replaceAll('"', ''))} is missing.`,
  );
  // On its own, an object schema takes a list for a mapping.
  return v.pipe(
    v.custom<unknown>(isMapping, `Expected keys such as ${quote(`${known[0] ?? 'key'}:`)} here.`),
    keys,
  );
}

export function oneOf<const Options extends readonly string[]>(options: Options) {
  return v.picklist(
    options,
    ({ input }) => `Unknown value ${quote(String(input))}. ${suggest(String(input), options)}`,
  );
}

/** One of a few words, in any letter case. */
export const keyword = <const Options extends readonly string[]>(options: Options) =>
  v.pipe(v.string(), v.trim(), v.toLowerCase(), oneOf(options));

export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  document: Located,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, document.value, {
    message: defaultMessage,
    abortPipeEarly: true,
  });
  if (result.success) return result.output;
  const leaves = withoutEchoes(result.issues.flatMap((issue) => leavesOf(issue, [])));
  const problems = leaves.map(({ issue, path }) => ({
    message: describeIssue(issue, path),
    at: document.at(path, isUnknownKey(issue) ? 'key' : 'value'),
  }));
  throw refusal(problems.sort((a, b) => a.at.line - b.at.line));
}

export const refusal = (problems: Problem[]): UserError =>
  new UserError(problems.slice(0, MAX_PROBLEMS));

const isUnknownKey = (issue: Issue): boolean => issue.expected === 'never';

function describeIssue(issue: Issue, path: Path): string {
  const name = path.findLast((step) => typeof step === 'string');
  const isAboutMapping = /object|custom/.test(issue.type);
  const subject = name === undefined || isAboutMapping ? '' : `${quote(name)}: `;
  const hasNoBreakSpace = String(issue.input).includes('\u00a0');
  const hint = hasNoBreakSpace ? ' It has a no-break space; use an ordinary one.' : '';
  return subject + issue.message + hint;
}

function describeValue(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  return isMapping(value) ? 'a mapping' : quote(String(value));
}

function defaultMessage({ type, input, expected }: Issue): string {
  return `Expected ${KINDS[type] ?? expected}, found ${describeValue(input)}.`;
}

interface PlacedIssue {
  issue: Issue;
  path: Path;
}

/** Of a union's branches, only those that accept the value's type say anything useful. */
function leavesOf(issue: Issue, parent: Path): PlacedIssue[] {
  const path = [...parent, ...(issue.path ?? []).map((step) => step.key as string | number)];
  const deeper =
    issue.issues?.filter((branch) => branch.path || branch.kind === 'validation') ?? [];
  return deeper.length > 0 ? deeper.flatMap((branch) => leavesOf(branch, path)) : [{ issue, path }];
}

/** A misspelt key is one mistake, not an unknown key and a missing one. */
function withoutEchoes(leaves: PlacedIssue[]): PlacedIssue[] {
  const parentOf = (path: Path) => path.slice(0, -1).join('.');
  const unknown = new Map(
    leaves
      .filter(({ issue }) => isUnknownKey(issue))
      .map(({ path }) => [parentOf(path), String(path.at(-1))]),
  );
  return leaves.filter(({ issue, path }) => {
    const typed = unknown.get(parentOf(path));
    const isMissingKey = issue.input === undefined;
    if (!isMissingKey || typed === undefined) return true;
    return !nearest(typed, [String(path.at(-1))]);
  });
}
