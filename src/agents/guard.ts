import type { Account } from './logs/log-reader.js';

/** Where the script lies, from the repository's root or the user's home. All agents share it. */
export const SCRIPT_FILE = '.compaction-guard/guard.mjs';

/** Gives a file's text as saved, or nothing if there is no such file. */
export type ReadFile = (path: string) => string | undefined;

/** How `protect` makes an agent run the script that puts back what a person typed. */
export interface Guard {
  /** For sessions that start in `cwd`. Paths are from the repository's root. */
  project?(cwd: string): GuardPart[];
  /** For all of a user's sessions. Paths are absolute, as is `script`. */
  user?(account: Account, script: string): GuardPart[];
  /** What cannot be served, in whole sentences. With neither of the above, why nothing can. */
  limits?: string;
  /** What each user must do before the agent runs the guard. We never do it for them. */
  consent?: string;
  /** Why this user's own settings make the agent skip the part at this absolute path. */
  refusal?(path: string, account: Account, read: ReadFile): string | undefined;
}

/** Our share of one file: all of it, or some entries among the user's settings. */
export interface GuardPart {
  path: string;
  /** True if the text has any of our share, in whichever version. */
  isIn(saved: string): boolean;
  /** Returns the same text if our share is there and current. Throws a `UserError` if it cannot be added. */
  add(saved: string | undefined): string;
  /** Returns nothing if the file was made by `add`, and holds nothing else. */
  remove(saved: string): string | undefined;
  /** Why the agent would not run our share although it is there. */
  obstacle?(read: ReadFile): string | undefined;
}
