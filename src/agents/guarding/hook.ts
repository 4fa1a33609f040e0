import type { Account } from '../logs/log-reader.js';

/** What the script gives to an adapter. */
export interface HookHost {
  account: Account;
  /** The script's own real path. A user's copy and a project's may both be installed. */
  script: string;
  /** Does the work, and notes how it went for `protect --status`. An error gives nothing. */
  safely<Result>(agent: string, work: () => Result): Result | undefined;
}

/** Answers the JSON that an agent sends to a command hook. `event` is the command's last word. */
export type CommandHook<Payload = never> = ((
  payload: Payload,
  host: HookHost,
  event?: string,
) => object | undefined) & {
  /** True if another agent runs this one's hooks, and sent the payload. */
  isForeign?(payload: Payload): boolean;
};
