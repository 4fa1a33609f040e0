import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { write } from '../support/repository.js';
import { DRIVERS } from './drivers/registry.js';

const folderOf = (agent) => resolve(process.env.CONFORMANCE_AGENTS, agent);

const npm = {
  binFolder: 'node_modules/.bin',
  installedVersion(agent) {
    const manifest = join(folderOf(agent), 'node_modules', DRIVERS[agent].package, 'package.json');
    return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : undefined;
  },
  install(agent, version) {
    const cwd = write(folderOf(agent), { 'package.json': { private: true } });
    const args = [
      'install',
      '--prefix',
      cwd,
      '--no-audit',
      '--no-fund',
      `${DRIVERS[agent].package}@${version}`,
    ];
    const PATH = `${resolve(programOf(agent).node, '..')}:${process.env.PATH}`;
    execFileSync('npm', args, { cwd, env: { ...process.env, PATH }, stdio: 'inherit' });
  },
};

const PRINT_VERSION = 'import importlib.metadata as m, sys; print(m.version(sys.argv[1]))';

const pythonOf = (agent) => join(folderOf(agent), 'bin/python');

/** Each agent gets a virtual environment of its own. */
const pypi = {
  binFolder: 'bin',
  installedVersion(agent) {
    const args = ['-I', '-c', PRINT_VERSION, DRIVERS[agent].package];
    const { status, stdout } = spawnSync(pythonOf(agent), args, { encoding: 'utf8' });
    return status === 0 ? stdout.trim() : undefined;
  },
  install(agent, version) {
    const { package: name, extras = [] } = DRIVERS[agent];
    const withExtras = extras.length > 0 ? `${name}[${extras.join(',')}]` : name;
    const requirement = version === 'latest' ? withExtras : `${withExtras}==${version}`;
    const python = process.env.CONFORMANCE_PYTHON || 'python3';
    execFileSync(python, ['-m', 'venv', folderOf(agent)], { stdio: 'inherit' });
    execFileSync(pythonOf(agent), ['-m', 'pip', 'install', '--quiet', '--upgrade', requirement], {
      stdio: 'inherit',
    });
  },
};

const registryOf = (agent) => ({ npm, pypi })[DRIVERS[agent].registry ?? 'npm'];

export const installedVersion = (agent) => registryOf(agent).installedVersion(agent);

/** Installs an agent from its maker's package, unless that version is there already. */
export function install(agent, version) {
  if (installedVersion(agent) !== version) registryOf(agent).install(agent, version);
}

/** Always the installed copy, never one found on PATH. */
export function programOf(agent) {
  const { bin, minimumNode = 0 } = DRIVERS[agent];
  const node =
    Number.parseInt(process.versions.node, 10) >= minimumNode
      ? process.execPath
      : process.env.CONFORMANCE_NODE;
  if (!node)
    throw new Error(
      `${agent} needs Node ${minimumNode}. Run with it, or set CONFORMANCE_NODE to its path.`,
    );
  return { program: join(folderOf(agent), registryOf(agent).binFolder, bin), node };
}
