import { lstatSync } from 'node:fs';
import { SAMPLE } from '../init/sample.js';
import { UserError } from '../text/user-error.js';
import { print, save } from './terminal.js';

export function init({ file, force }: { file?: string; force?: boolean }): number {
  const names = file ? [file] : ['invariants.yaml', 'invariants.yml'];
  const existing = names.find((name) => lstatSync(name, { throwIfNoEntry: false }));
  if (existing && !force)
    throw new UserError('The file exists already. Pass --force to replace it.', { file: existing });
  const target = existing ?? file ?? 'invariants.yaml';
  save(target, SAMPLE);
  print(`Wrote ${target} with two sample rules. Put in your own, then run: compaction-guard test\n`);
  return 0;
}
