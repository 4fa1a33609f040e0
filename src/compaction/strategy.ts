import type * as v from 'valibot';
import type { StrategyEntry } from '../config/suite.js';
import type { Provider } from '../config/summarizer.js';
import type { Recording } from '../recording/recording.js';
import type { Task } from '../text/task.js';
import type { Run } from './run.js';
import type { Scenario } from './scenario.js';

/** What a strategy is started with. */
export interface Setup<Options> {
  scenario: Scenario;
  entry: StrategyEntry;
  /** The entry's `with`, checked and with its defaults. */
  options: Options;
  /** The sizes that will be asked for. A strategy that has to wait prepares only these. */
  sizes: number[];
  /** The absolute path of the repository, and the environment, for user code. */
  root: string;
  env: NodeJS.ProcessEnv;
  onShare?(share: number): void;
  /** The recorded answers of providers. It is opened only if this is called. */
  recording(): Recording;
}

/** How we know what a program does: we ran it, read its source, or have only its documentation. */
export type Evidence = 'ran' | 'source' | 'docs';

/** A way of making a conversation fit. */
export interface Strategy<Options = unknown> {
  description: string;
  /** The release of the program that it models. */
  version?: string;
  evidence?: Evidence;
  /** True if it runs the repository's code or packages. */
  runsUserCode?: boolean;
  /** Set if it replays this provider's answers. */
  provider?: Provider;
  /** The providers that its entry may name under `summarizer`. */
  summarizers?: readonly Provider[];
  /** The keys allowed under `with`. */
  options: v.GenericSchema<unknown, Options>;
  start(setup: Setup<Options>): Task<Run>;
}
