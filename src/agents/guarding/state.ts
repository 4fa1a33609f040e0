import { savedTextAt } from '../../repository/saved-text.js';
import type { Tree } from '../../repository/tree.js';
import { UserError } from '../../text/user-error.js';
import { type Guard, type GuardPart, type ReadFile, SCRIPT_FILE } from '../guard.js';
import { CHECKSUM } from './checksum.generated.js';
import { releaseOf } from './script.js';

/** An `outdated` guard is an earlier release's, and still works. `reason` is a whole sentence. */
export type GuardState =
  | { kind: 'absent' | 'current' }
  | { kind: 'broken' | 'outdated'; file: string; reason: string; isUpToSettings?: boolean };

export function stateOf(parts: GuardPart[], script: string, read: ReadFile): GuardState {
  const broken = (file: string, reason: string) => ({ kind: 'broken', file, reason }) as const;
  const present = parts.find((part) => part.isIn(read(part.path) ?? ''));
  if (!present) return { kind: 'absent' };

  for (const part of parts) {
    const obstacle = part.obstacle?.(read);
    if (obstacle) return { ...broken(part.path, obstacle), isUpToSettings: true };
    if (!isWhole(part, read(part.path)))
      return broken(part.path, `A part of the guard in ${part.path} is missing or changed.`);
  }
  const text = read(script);
  if (text === undefined)
    return broken(script, `${present.path} runs ${script}, which does not exist.`);
  const release = releaseOf(text);
  if (!release) return broken(script, `${script} is not as \`protect\` wrote it.`);
  if (release === CHECKSUM) return { kind: 'current' };
  return {
    kind: 'outdated',
    file: script,
    reason: `${script} is out of date: another release wrote it.`,
  };
}

function isWhole(part: GuardPart, saved: string | undefined): boolean {
  try {
    return part.add(saved) === saved;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** The committed guard, for a session that starts in `cwd`. */
export const guardIn = (tree: Tree, guard: Guard | undefined, cwd: string): GuardState =>
  stateOf(guard?.project?.(cwd) ?? [], SCRIPT_FILE, (path) => savedTextAt(tree, path));
