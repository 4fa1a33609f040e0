import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import type { Agent } from '../../agents/agent.js';
import { detectAgents } from '../../agents/detect.js';
import { type ReadFile, SCRIPT_FILE } from '../../agents/guard.js';
import type { Account } from '../../agents/logs/log-reader.js';
import { AGENTS } from '../../agents/registry.js';
import { foldersDownTo } from '../../repository/globs.js';
import { pathWithin, withLinksResolved } from '../../repository/paths.js';
import type { Project } from '../../repository/project.js';
import { decode } from '../../repository/tree.js';
import { UserError } from '../../text/user-error.js';
import { type Installation, inFolders, isInstalled, placesIn } from './installed.js';

/** Where the guard goes: into a project, or into a user's own settings. */
export interface Scope {
  isUser: boolean;
  /** The folder that relative paths start from. */
  root: string;
  script: string;
  read: ReadFile;
  /** Throws if the file is not this scope's to change. */
  requireOwn(path: string): void;
  isLink(path: string): boolean;
  inUse: Agent[];
  /** Where `protect` puts an agent's guard. */
  wanted(agent: Agent): Installation[];
  installed: Installation[];
}

function filesFrom(root: string): Pick<Scope, 'root' | 'read' | 'isLink'> {
  return {
    root,
    isLink: (path) => lstatSync(resolve(root, path)).isSymbolicLink(),
    read(file) {
      const path = resolve(root, file);
      if (!existsSync(path)) return undefined;
      try {
        const bytes = readFileSync(path);
        decode(bytes, file);
        return bytes.toString();
      } catch (error) {
        if (error instanceof UserError) throw error;
        const { code } = error as NodeJS.ErrnoException;
        throw new UserError(`The file cannot be read (${code}).`, { file });
      }
    },
  };
}

export function projectScope({ root, tree, folder }: Project): Scope {
  const files = filesFrom(root);
  const hasOwnFiles = ({ files: own }: Agent, cwd: string) =>
    own?.signs.some((sign) => existsSync(join(root, posix.join(cwd, sign))));
  return {
    ...files,
    isUser: false,
    script: SCRIPT_FILE,
    requireOwn(file) {
      if (pathWithin(root, withLinksResolved(resolve(root, file))) !== undefined) return;
      throw new UserError('A link leads out of the repository. Nothing was changed.', { file });
    },
    inUse: detectAgents(tree, folder).map(({ agent }) => agent),
    wanted: (agent) =>
      inFolders(agent, ['.', ...foldersDownTo(folder).filter((cwd) => hasOwnFiles(agent, cwd))]),
    installed: AGENTS.flatMap((agent) => placesIn(tree, agent)).filter((one) =>
      isInstalled(one, files.read),
    ),
  };
}

export function userScope(account: Account): Scope {
  const files = filesFrom(account.home);
  const script = join(account.home, SCRIPT_FILE);
  const wanted = (agent: Agent): Installation[] =>
    agent.guard?.user ? [{ agent, parts: agent.guard.user(account, script) }] : [];
  const foldersOf = (agent: Agent) =>
    [
      ...wanted(agent).flatMap(({ parts }) => parts.map(({ path }) => path)),
      ...(agent.log?.storage?.folders(account) ?? []),
    ].map(dirname);
  return {
    ...files,
    isUser: true,
    script,
    // People link their settings to a folder of dotfiles.
    requireOwn() {},
    inUse: AGENTS.filter((agent) => agent.guard && foldersOf(agent).some(existsSync)),
    wanted,
    installed: AGENTS.flatMap(wanted).filter((one) => isInstalled(one, files.read)),
  };
}
