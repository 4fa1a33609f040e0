import { posix } from 'node:path';
import {
  type Diagnostic,
  type Explanation,
  note,
  type Omission,
  warning,
} from '../../compaction/explanation.js';
import type { Headroom } from '../../compaction/run.js';
import { filesMatching, foldersDownTo } from '../../repository/globs.js';
import { pathsUnder } from '../../repository/listing.js';
import type { FileEntry } from '../../repository/tree.js';
import { type FileSource, sourceOf, type Tree, UNREADABLE } from '../../repository/tree.js';
import { type Coded, coded, identityOf } from '../../text/coded.js';
import { type Source, type Span, whole } from '../../text/source.js';
import { type Problem, UserError } from '../../text/user-error.js';
import { headroom } from './headroom.js';
import { Settings } from './settings.js';

/** Where an agent is started. */
export interface Workspace {
  tree: Tree;
  cwd: string;
  /** The files that a suite names under `context`. */
  context?: FileSource[];
  /** The folder of that suite, to which a `cwd` in a fix is relative. */
  suiteFolder?: string;
  /** Load as if no settings were committed. */
  ignoresSettings?: boolean;
}

/**
 * How text comes to be left out at the start. It is `cut` at a limit, `refused` although it is
 * meant for this agent, `deferred` until the agent needs it, or `skipped` as not meant for it.
 */
export interface LoadOmission extends Omission {
  kind: 'cut' | 'refused' | 'deferred' | 'skipped';
  /** What a cut is made for. */
  cap?: Cap;
}

/** A limit on what an agent reads of some files together. */
export interface Cap {
  files: string[];
  /** What the files need, which can be above the limit. */
  used: number;
  limit: number;
  unit: 'bytes' | 'characters';
  /** What it means that they need more, and what to change. */
  whenExceeded: Explanation;
}

type Why = Explanation | Omission['explain'];

/** What a cap does to one file. */
interface Capping {
  agent: string;
  cap: Cap;
  /** How far a part of the file is from being cut, in the cap's unit. */
  room?(span: Span): number | Headroom;
  lost?: Span[];
  /** Default: the cap's `whenExceeded`. */
  why?: Why;
}

export const DANGLING_LINK = 'dangling-link';

const BAD_LINKS = {
  dangling: coded(DANGLING_LINK, () => `The file ${UNREADABLE.dangling}.`)({}),
  outside: coded('link-leads-outside', () => `The file ${UNREADABLE.outside}.`)({}),
};
const notText = coded('not-text', ({ problem }: { problem: string }) => problem);

/** Collects what an agent reads when it starts, what it leaves, and why. */
export class Loader {
  readonly tree: Tree;
  readonly cwd: string;
  readonly context: FileSource[];
  readonly suiteFolder: string;
  /** The folders from the root down to `cwd`. */
  readonly chain: string[];
  readonly settings: Settings;

  /** Sent with every request. */
  readonly pinned: Span[] = [];
  /** Given once, at the start of the conversation. */
  readonly invoked: Span[] = [];
  readonly onDemand: Span[] = [];
  readonly omissions: LoadOmission[] = [];
  /** Every file that was read for it, settings included. */
  readonly opened = new Set<string>();
  readonly caps: Cap[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** How the agent comes to have each file that it loads. */
  readonly routes = new Map<Source, Coded>();
  readonly limits = new Map<Source, (span: Span) => Headroom | undefined>();
  /** Set if the agent starts without the conversation, and says why. */
  withoutConversation?: Explanation;
  /** Where a rule is safe in this repository, if that is not the agent's usual home. */
  home?: string;
  /** Holds for each loss whose explanation does not say otherwise. */
  warns?: Explanation['warns'];

  constructor({ tree, cwd, context = [], suiteFolder = '.', ignoresSettings }: Workspace) {
    this.tree = tree;
    this.cwd = cwd;
    this.context = context;
    this.suiteFolder = suiteFolder;
    this.chain = foldersDownTo(cwd);
    this.settings = new Settings((path) => (ignoresSettings ? undefined : this.file(path)));
  }

  file(...segments: string[]): FileSource | undefined {
    const path = posix.join(...segments);
    const entry = this.tree.read(path);
    if (entry.kind === 'file') return this.#open(entry);
    if (entry.kind !== 'missing') this.warn(BAD_LINKS[entry.kind], { file: path });
    return undefined;
  }

  /** For a file that the agent does not load at the start, which must not stop the run. */
  fileIfText(path: string): FileSource | undefined {
    return this.#warnIfNotText(() => this.file(path));
  }

  /** The paths under a folder that match a glob, also where it, or a folder in it, is a link. */
  paths(folder: string, pattern: string): string[] {
    const real = this.tree.folder(folder);
    if (real === undefined) return [];
    const reachesSubfolders = real !== '.' && pattern.includes('/');
    const linked = reachesSubfolders ? this.#foldersLinkedFrom(real) : [];
    return [
      ...filesMatching(this.tree, real, pattern),
      ...linked.flatMap((target) => filesMatching(this.tree, target, pattern.replace(/^\*\//, ''))),
    ];
  }

  /** The files with one of these names in the folders below `cwd`. */
  below(names: readonly string[]): FileSource[] {
    const paths = names.flatMap((name) => filesMatching(this.tree, this.cwd, `*/**/${name}`));
    return paths.flatMap((path) => this.#ifText(path)).filter((source) => !this.has(source));
  }

  /** The files of `context` and of `paths` that the agent has neither loaded nor left out. */
  untouched(paths: string[]): FileSource[] {
    const omitted = new Set(this.omissions.map(({ span }) => span.source));
    const all = new Set([...this.context, ...paths.flatMap((path) => this.#ifText(path))]);
    return [...all].filter((source) => !this.has(source) && !omitted.has(source));
  }

  has(source: Source): boolean {
    return this.routes.has(source);
  }

  pin(source: Source, route: Coded, spans: Span[] = [whole(source)]): void {
    if (!this.has(source)) this.routes.set(source, route);
    this.pinned.push(...spans);
  }

  defer(source: Source, why: Explanation, spans: Span[] = [whole(source)]): void {
    if (this.has(source)) return;
    this.routes.set(source, reasonOf(why));
    this.onDemand.push(...spans);
    for (const span of spans) this.#omit('deferred', span, why);
  }

  cap(source: Source, { agent, cap, room, lost = [], why = cap.whenExceeded }: Capping): void {
    if (!this.caps.includes(cap)) this.caps.push(cap);
    for (const span of lost) this.cut(span, why, cap);
    if (!room) return;
    this.limits.set(source, (span) => {
      const left = room(span);
      return typeof left === 'number'
        ? headroom(left, cap.limit, cap.unit.slice(0, -1), agent)
        : left;
    });
  }

  /** Only for a limit on the output of a hook or a tool, which reports do not list as a cap. */
  cut(span: Span, why: Why, cap: Cap): void {
    this.#omit('cut', span, why, cap);
  }

  refuse(span: Span, why: Why): void {
    this.#omit('refused', span, why);
  }

  skip(span: Span, why: Why): void {
    this.#omit('skipped', span, why);
  }

  warn(message: Coded & Pick<Diagnostic, 'spans' | 'edit'>, at?: Problem['at']): void {
    this.#report(warning(message, at));
  }

  note(message: Coded, at?: Problem['at']): void {
    this.#report(note(message, at));
  }

  #report(diagnostic: Diagnostic): void {
    const isSame = (other: Diagnostic) =>
      other.at?.file === diagnostic.at?.file && identityOf(other) === identityOf(diagnostic);
    if (!this.diagnostics.some(isSame)) this.diagnostics.push(diagnostic);
  }

  #open(entry: FileEntry): FileSource {
    this.opened.add(entry.path);
    return sourceOf(entry);
  }

  #omit(kind: LoadOmission['kind'], span: Span, why: Why, cap?: Cap): void {
    const own = typeof why === 'function' ? why : () => why;
    const { warns } = this;
    const explain = warns ? (asked: Span) => ({ warns, ...own(asked) }) : own;
    this.omissions.push({ kind, span, cap, explain });
  }

  /** Unlike `fileIfText`, it passes over a broken link in silence. */
  #ifText(path: string): FileSource[] {
    const source = this.#warnIfNotText(() => {
      const entry = this.tree.read(path);
      return entry.kind === 'file' ? this.#open(entry) : undefined;
    });
    return source ? [source] : [];
  }

  #warnIfNotText(read: () => FileSource | undefined): FileSource | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const { message, at } of error.problems) this.warn(notText({ problem: message }), at);
      return undefined;
    }
  }

  /** Git lists a link to a folder as one entry, and nothing under it. */
  #foldersLinkedFrom(folder: string): string[] {
    const entries = pathsUnder(this.tree, folder).filter((path) => posix.dirname(path) === folder);
    return entries.flatMap((path) => this.tree.folder(path) ?? []);
  }
}

/** An explanation without its fix. */
export const reasonOf = ({ code, data, toProse }: Explanation): Coded => ({
  code,
  data,
  toProse: () => toProse().reason,
});

/** An explanation with its fix, for a warning. */
export const adviceOf = ({ code, data, toProse }: Explanation): Coded => ({
  code,
  data,
  toProse: () => `${toProse().reason} ${toProse().fix}`,
});
