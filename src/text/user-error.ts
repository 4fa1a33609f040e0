import { closest, distance } from 'fastest-levenshtein';
import { list, quote } from './phrases.js';

export interface Problem {
  message: string;
  at?: { file: string; line?: number; column?: number };
}

/** Something that the user can fix. Entry points print it without a stack trace and exit with 2. */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly problems: Problem[];

  constructor(problem: string | Problem[], at?: Problem['at']) {
    const problems = typeof problem === 'string' ? [{ message: problem, at }] : problem;
    super(problems.map(describeProblem).join('\n'));
    this.problems = problems;
  }
}

/** For what may be broken without stopping the work. Our own faults are still thrown. */
export function unlessUserError<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export function describeProblem({ message, at }: Problem): string {
  return at ? `${[at.file, at.line, at.column].filter(Boolean).join(':')}: ${message}` : message;
}

export function nearest(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const folded = known.map((name) => name.toLowerCase());
  const word = typed.toLowerCase().slice(0, 200);
  const best = closest(word, folded);
  return distance(word, best) <= Math.max(1, best.length / 3)
    ? known[folded.indexOf(best)]
    : undefined;
}

export function suggest(typed: string, known: readonly string[]): string {
  const name = nearest(typed, known);
  if (name) return `Did you mean ${quote(name)}?`;
  return known.length > 0 ? `Use ${list(known.slice(0, 20).map(quote), 'or')}.` : 'Remove it.';
}
