import { posix } from 'node:path';
import type { Agent } from '../../agents/agent.js';
import { type Detection, detectAgents } from '../../agents/detect.js';
import { isHomeInOtherCase } from '../../agents/misnamed.js';
import { AGENTS } from '../../agents/registry.js';
import { foldersDownTo } from '../../repository/globs.js';
import { isListed, pathsUnder } from '../../repository/listing.js';
import type { Tree } from '../../repository/tree.js';
import { uniqueBy } from '../../text/groups.js';
import type { Scope } from './scope.js';

/** One agent, started in one folder. */
export interface Start {
  agent: Agent;
  cwd: string;
  why: string;
  /** False where we only know that somebody could start there. */
  isUsed: boolean;
  /** The agent has no start further up, so whoever uses it must start here. */
  isOutermost?: boolean;
  /** Only the base shows it to be in use. */
  isFormer?: boolean;
}

/** Most paths are no instruction file, and this is the cheap way to tell. */
const USUAL_ENDING = /(?:\.mdc?|rules)$/;

const PACKAGE_FILES = ['package.json', 'pyproject.toml', 'go.mod', 'Cargo.toml', 'pom.xml'];

export const keyOfStart = ({ agent, cwd }: Start): string => `${agent.id}\0${cwd}`;

/** The folders that the team starts in, and then the others that have instructions of their own. */
export function startsIn(tree: Tree, here: string, scope: Scope): Start[] {
  const owners = ownersByFolder(tree, scope);
  const usedFolders = [owners.has(here) ? here : '.', ...scope.folders];
  const used = usedFolders.flatMap((cwd) =>
    agentsIn(tree, cwd, scope).map((found) => ({ cwd, ...found, isUsed: true })),
  );
  // An editor opens a project. Its rules in any other folder are a template or a fixture.
  const mayStartIn = (cwd: string, agent: Agent) =>
    !agent.files?.readsOnlyCwd ||
    used.length === 0 ||
    used.some((start) => start.agent === agent) ||
    agent.files.configuredStart?.(tree, cwd) !== undefined ||
    isPackage(tree, cwd);
  const others = [...owners]
    .filter(([cwd]) => here === '.' || !owners.has(here) || cwd.startsWith(`${here}/`))
    .flatMap(([cwd, agents]) =>
      agentsIn(tree, cwd, scope)
        .filter(({ agent }) => agents.has(agent) && mayStartIn(cwd, agent))
        .map((found) => ({ cwd, isUsed: false, ...found })),
    );
  const starts = uniqueBy([...used, ...others], keyOfStart);
  const keys = new Set(starts.map(keyOfStart));
  return starts.map((start) => {
    const above = foldersDownTo(start.cwd).slice(0, -1);
    return { ...start, isOutermost: !above.some((cwd) => keys.has(keyOfStart({ ...start, cwd }))) };
  });
}

export const isPackage = (tree: Tree, folder: string): boolean =>
  PACKAGE_FILES.some((name) => isListed(tree, posix.join(folder, name)));

function agentsIn(tree: Tree, folder: string, scope: Scope) {
  const agents = scope.agents.length > 0 ? scope.agents : detectedIn(tree, folder);
  return agents.map((found) => {
    const cwd = found.agent.files?.configuredStart?.(tree, folder)?.cwd;
    return { ...found, ...(cwd !== undefined && { cwd, isUsed: true }) };
  });
}

function detectedIn(tree: Tree, folder: string): Scope['agents'] {
  const signs = [...detectAgents(tree, folder), ...(folder === '.' ? miscasedHomes(tree) : [])];
  return signs.map(({ agent, sign }) => ({ agent, why: `${sign} exists` }));
}

/** Whoever wrote `claude.md` uses Claude Code, on a file system that ignores letter case. */
function miscasedHomes(tree: Tree): Detection[] {
  const atRoot = pathsUnder(tree, '.').filter((path) => !path.includes('/'));
  const isOwnSign = ({ files }: Agent) => files?.signs.includes(files.home);
  return AGENTS.filter(isOwnSign).flatMap((agent) =>
    atRoot.filter((name) => isHomeInOtherCase(agent, name)).map((sign) => ({ agent, sign })),
  );
}

/** The folders that hold an agent's usual files, each with the agents that would read them. */
function ownersByFolder(tree: Tree, scope: Scope): Map<string, Set<Agent>> {
  const patterns = AGENTS.flatMap((agent) =>
    (agent.files?.usual ?? []).map((name) => ({ agent, pattern: patternOf(name) })),
  );
  const owners = new Map<string, Set<Agent>>();
  const candidates = tree
    .list()
    .filter((path) => USUAL_ENDING.test(path) && !scope.isIgnored(path));
  for (const path of candidates) {
    for (const { agent, pattern } of patterns) {
      const found = pattern.exec(path);
      if (!found) continue;
      const folder = path.slice(0, found.index) || '.';
      const isAgentsOwnFolder = folder.split('/').some((name) => /^\.[^.]/.test(name));
      if (!isAgentsOwnFolder) owners.set(folder, (owners.get(folder) ?? new Set()).add(agent));
    }
  }
  return owners;
}

/** Matches from the slash before a usual name, or before the folder of a usual glob. */
function patternOf(name: string): RegExp {
  const [fixed = '', ...wild] = name.split('*');
  return new RegExp(`(?:^|/)${fixed.replaceAll('.', '\\.')}${wild.length > 0 ? '' : '$'}`);
}
