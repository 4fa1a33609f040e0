import type * as v from 'valibot';
import type { Explanation } from '../compaction/explanation.js';
import type { Setting } from '../compaction/run.js';
import type { CompactionPolicy } from '../compaction/session/policy.js';
import type { Evidence } from '../compaction/strategy.js';
import type { FileSource, Tree } from '../repository/tree.js';
import type { Guard } from './guard.js';
import type { Loader } from './loading/loader.js';
import type { LogReader } from './logs/log-reader.js';

/** All that we know of one agent. `Loaded` is whatever its loader has to tell its compactor. */
export interface Agent<Options = object, Loaded = unknown> {
  /** Its name under `strategies`. */
  id: string;
  /** Its name in a sentence. */
  name: string;
  description: string;
  /** The release that it models. */
  version: string;
  evidence: Evidence;
  options: v.GenericSchema<unknown, Options>;
  /** Set for an agent that finds its own instructions, and is not given `context` as its prompt. */
  files?: AgentFiles;
  /** Says when committed settings apply, if not always. */
  settingsCaveat?: string;

  /** True if its users choose the model that summarizes, and so may name one under `summarizer`. */
  takesSummarizer?: boolean;

  /** Reads the repository as the agent does when it starts. */
  load(loader: Loader, options: Options): Loaded;
  /** Left out if we do not know how it compacts. The whole conversation is then `summarized`. */
  compactor?(loader: Loader, options: Options, loaded: Loaded): CompactionPolicy | undefined;
  log?: LogReader;
  guard?: Guard;

  /** Why it does not read an instruction file, if there is more to say than that. */
  explainUnread?(file: FileSource, loader: Loader): Explanation | undefined;
  /** Where `pin` copies a lost rule, if not to the top of the first file that the agent loads. */
  pinPlace?(loss: { cwd: string; settings: Setting[]; isOnLoad: boolean }): PinPlace | undefined;
}

export interface AgentFiles {
  /** Its main instruction file, where a rule is safe from compaction. */
  home: string;
  /** True if it looks only in the folder that it starts in, and not in those above. */
  readsOnlyCwd?: boolean;
  /** The names or globs of the instruction files that are its own, which `context: auto` takes. */
  usual: string[];
  /** The folders in which any text is meant for it. */
  folders?: OwnFolder[];
  hooks?: OwnHooks;
  /** Files and folders that show it to be in use. */
  signs: string[];
  /** True if those signs are in truth another agent's, as what they hold shows. */
  isRuledOut?(tree: Tree, folder: string): boolean;
  /** Set if committed settings name `folder`, and so say where the agent starts for it. */
  configuredStart?(tree: Tree, folder: string): ConfiguredStart | undefined;
  /** Its rows in the table of docs/agents.md. */
  reads: Reading[];
}

export interface OwnFolder {
  path: string;
  holds: 'skills' | 'subagents' | 'prompts' | 'rules';
  /** A glob of the files that it takes from there. Left out if it never looks there. */
  takes?: string;
  /** Why it rejects such a file, if its loader does not say so. */
  fault?(source: FileSource): Explanation | undefined;
  /** For a folder that it never looks in, what to do instead. */
  instead?: string;
  /** A plug-in that makes it look there after all. */
  plugin?: string;
  /** The only names in it that are meant as instructions. */
  only?: string[];
  /** The folder is its own only beside this file, as in a plug-in. */
  manifest?: string;
  /** True if other tools keep texts there too. */
  isShared?: boolean;
}

export interface OwnHooks {
  file: string;
  /** The events on which what a hook prints reaches no model. */
  unheardOn: string[];
  /** What to do instead. */
  instead: string;
}

export interface ConfiguredStart {
  /** The settings file. */
  sign: string;
  cwd: string;
}

/** Some files that an agent reads, in Markdown. */
export interface Reading {
  files: string;
  /** Starts with "Always", "On demand" or "Never". */
  when: string;
  /** Default: all of each file. */
  howMuch?: string;
}

export interface PinPlace {
  file: string;
  /** The change to its settings that makes the agent send that file. */
  settings?: { file: string; change(saved: string): string };
}
