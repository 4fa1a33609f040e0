import { posix } from 'node:path';
import type { Diagnostic, Explanation, Headroom } from '../../compaction/run.js';
import type { Scenario } from '../../compaction/scenario.js';
import { foldersDownTo, usualPaths } from '../../engine/load/context-files.js';
import { filesMatching } from '../../repository/globs.js';
import { type FileSource, sourceOf, UNREADABLE } from '../../repository/tree.js';
import { count } from '../../text/phrases.js';
import { type Source, type Span, whole } from '../../text/source.js';
import { type Problem, UserError } from '../../text/user-error.js';
import { Settings } from './settings.js';

/** Why some text does not reach the model. `explain` is given the part that somebody asks about. */
export interface Note {
  span: Span;
  explain(asked: Span): Explanation;
}

/** Collects what an agent reads when it starts, what it leaves, and why. */
export class Loader {
  /** Sent with every request. */
  readonly pinned: Span[] = [];
  /** Given once, at the start of the conversation. */
  readonly invoked: Span[] = [];
  readonly onDemand: Span[] = [];
  readonly notes: Note[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly routes = new Map<Source, string>();
  readonly limits = new Map<Source, (span: Span) => Headroom | undefined>();
  /** The folders from the root down to `cwd`. */
  readonly chain: string[];
  readonly settings: Settings;

  constructor(
    readonly scenario: Scenario,
    readonly cwd: string,
    useSettings: boolean,
  ) {
    this.chain = foldersDownTo(cwd);
    this.settings = new Settings((path) => (useSettings ? this.file(path) : undefined));
  }

  file(...segments: string[]): FileSource | undefined {
    const path = posix.join(...segments);
    const entry = this.scenario.tree.read(path);
    if (entry.kind === 'file') return sourceOf(entry);
    if (entry.kind !== 'missing') this.warn(`The file ${UNREADABLE[entry.kind]}.`, { file: path });
    return undefined;
  }

  /** The paths under a folder that match a glob, also where the folder, or one in it, is a link. */
  paths(folder: string, pattern: string): string[] {
    const { tree } = this.scenario;
    const real = tree.folder(folder);
    if (real === undefined) return [];
    const linked =
      real === '.' || !pattern.includes('/') ? [] : foldersLinkedFrom(this.scenario, real);
    return [
      ...filesMatching(tree, real, pattern),
      ...linked.flatMap((target) => filesMatching(tree, target, pattern.replace(/^\*\//, ''))),
    ];
  }

  /** The files with one of these names in the folders below `cwd`. */
  below(names: readonly string[]): FileSource[] {
    const paths = names.flatMap((name) =>
      filesMatching(this.scenario.tree, this.cwd, `*/**/${name}`),
    );
    return paths.flatMap((path) => this.#ifText(path)).filter((source) => !this.has(source));
  }

  has(source: Source): boolean {
    return this.routes.has(source);
  }

  pin(source: Source, route: string, spans: Span[] = [whole(source)]): void {
    if (!this.has(source)) this.routes.set(source, route);
    this.pinned.push(...spans);
  }

  defer(source: Source, explanation: Explanation, spans: Span[] = [whole(source)]): void {
    if (this.has(source)) return;
    this.routes.set(source, explanation.reason);
    this.onDemand.push(...spans);
    for (const span of spans) this.leave(span, explanation);
  }

  leave(span: Span, why: Explanation | Note['explain']): void {
    this.notes.push({ span, explain: typeof why === 'function' ? why : () => why });
  }

  warn(message: string, at?: Problem['at']): void {
    const isKnown = this.diagnostics.some(
      (one) => one.message === message && one.at?.file === at?.file,
    );
    if (!isKnown) this.diagnostics.push({ level: 'warning', message, at });
  }

  /** Instruction files that the user may expect the agent to read, and that nothing here has dealt with. */
  strays(): FileSource[] {
    const { tree, context } = this.scenario;
    const noted = new Set(this.notes.map(({ span }) => span.source));
    const all = [...context, ...usualPaths(tree, this.cwd).flatMap((path) => this.#ifText(path))];
    return [...new Set(all)].filter((source) => !this.has(source) && !noted.has(source));
  }

  /** A file that the agent does not load at the start must not stop the run by being unreadable. */
  #ifText(path: string): FileSource[] {
    try {
      const entry = this.scenario.tree.read(path);
      return entry.kind === 'file' ? [sourceOf(entry)] : [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const { message, at } of error.problems) this.warn(message, at);
      return [];
    }
  }
}

/** Git lists a link to a folder as one entry, and nothing under it. */
function foldersLinkedFrom({ tree }: Scenario, folder: string): string[] {
  const entries = tree.list().filter((path) => posix.dirname(path) === folder);
  return entries.flatMap((path) => tree.folder(path) ?? []);
}

export function headroom(amount: number, limit: number, unit: string, owner: string): Headroom {
  return {
    amount,
    limit,
    unit: `${unit}s`,
    message: `${count(amount, unit)} from ${owner}'s limit`,
  };
}
