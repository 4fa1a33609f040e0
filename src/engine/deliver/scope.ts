import picomatch from 'picomatch';
import * as v from 'valibot';
import type { Agent } from '../../agents/agent.js';
import { AGENTS } from '../../agents/registry.js';
import type { StrategyEntry, Suite, Written } from '../../config/suite.js';
import { validate } from '../../config/validate.js';
import { isGlob, resolvePath } from '../../repository/globs.js';
import { foldersOf } from '../../repository/listing.js';
import type { Tree } from '../../repository/tree.js';
import { place, quote } from '../../text/phrases.js';
import { type Problem, suggest, UserError } from '../../text/user-error.js';
import { optionsOf } from '../compare/twins.js';

/** What the user has said about a scan, on the command line or under `scan`. */
export interface Scope {
  /** Empty if the agents are to be detected. */
  agents: { agent: Agent; why: string }[];
  folders: string[];
  /** Globs from the root. */
  ignored: string[];
  isIgnored(path: string): boolean;
  /** What `with` says of an agent: settings that its users have outside the repository. */
  stated: Map<Agent, StrategyEntry>;
  optionsFor(agent: Agent): object;
}

const SCANNABLE = AGENTS.filter(({ files }) => files);

export function scopeOf(tree: Tree, suites: Suite[], namedAgents: string[] = []): Scope {
  const named = namedAgents.map((id) => ({ agent: scannable(id), why: 'it was asked for' }));
  const listed = suites
    .flatMap(({ scan }) => scan.agents)
    .map(({ text, at }) => ({ agent: scannable(text, at), why: `${place(at)} names it` }));
  const ignored = suites.flatMap(({ scan, folder }) =>
    scan.ignore.map(({ text }) => resolvePath(folder, text)),
  );
  const matchesIgnored = picomatch(
    ignored.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  const stated = statedAgents(suites);
  return {
    agents: named.length > 0 ? named : listed,
    folders: suites.flatMap(({ scan, folder }) =>
      scan.folders.flatMap((written) => foldersNamedBy(tree, folder, written)),
    ),
    ignored,
    isIgnored: (path) => ignored.includes(path) || matchesIgnored(path),
    stated,
    optionsFor(agent) {
      const entry = stated.get(agent);
      return entry ? validate(agent.options, entry.options) : v.parse(agent.options, {});
    },
  };
}

function scannable(id: string, at?: Problem['at']): Agent {
  const agent = SCANNABLE.find((one) => one.id === id.toLowerCase());
  if (agent) return agent;
  const known = SCANNABLE.map((one) => one.id);
  throw new UserError(`${quote(id)} is no agent that can be scanned. ${suggest(id, known)}`, at);
}

function foldersNamedBy(tree: Tree, from: string, { text, at }: Written): string[] {
  const path = resolvePath(from, text);
  const folder = tree.folder(path);
  if (folder !== undefined) return [folder];
  const matches = picomatch(path);
  const found = isGlob(text) ? [...foldersOf(tree.list())].filter((one) => matches(one)) : [];
  if (found.length > 0) return found;
  throw new UserError(
    `${quote(text)} is no folder of the repository. \`folders\` is relative to this file.`,
    at,
  );
}

/** A strategy with a name or a start folder of its own is an experiment, not the usual setup. */
function statedAgents(suites: Suite[]): Scope['stated'] {
  const entries = suites
    .filter(({ folder }) => folder === '.')
    .flatMap(({ strategies }) => strategies);
  return new Map(
    SCANNABLE.flatMap((agent) => {
      const entry = entries.find((one) => one.name === agent.id && one.use === agent.id);
      return entry && !optionsOf(entry).cwd ? [[agent, entry]] : [];
    }),
  );
}
