import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { write } from '../support/repository.js';
import { DRIVERS } from './drivers/registry.js';

const folderOf = (agent) => resolve(process.env.CONFORMANCE_AGENTS, agent);

export function installedVersion(agent) {
  const manifest = join(folderOf(agent), 'node_modules', DRIVERS[agent].package, 'package.json');
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : undefined;
}

/** Installs an agent from its maker's package, unless that version is there already. */
export function install(agent, version) {
  if (installedVersion(agent) === version) return;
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
  return { program: join(folderOf(agent), 'node_modules/.bin', bin), node };
}
