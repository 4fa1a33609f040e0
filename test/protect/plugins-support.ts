import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { readBlock } from '../../src/restore/block.js';
import { stringsIn } from '../conformance/rules.js';
import { cli, repository, scratch } from '../support/repository.js';

export const RULE = 'Bitte nichts löschen, ohne zu fragen. 删除前先问我。';

/** Runs the built `protect --write`, and makes the throwaway home that of the plug-ins too. */
export function protect(agent, ...flags) {
  const [root, home] = [repository(), scratch()];
  const run = (...args) => cli(root, ['protect', ...args], { HOME: home });
  expect(run('--agent', agent, '--write', ...flags).stderr).toBe('');
  const state = join(home, '.local/state');
  vi.stubEnv('XDG_STATE_HOME', state);
  onTestFinished(() => vi.unstubAllEnvs());
  const folder = join(state, 'compaction-guard');
  const copies = () => readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  return { root, home, run, folder, copies };
}

export const load = async (...path) => (await import(pathToFileURL(join(...path)).href)).default;

/** The messages of each block in a request. */
export const blocksIn = (request) => stringsIn(request).map(readBlock).filter(Boolean);

export const text = (words, fields = {}) => ({ type: 'text', text: words, ...fields });
