import { scan } from '../../src/hosts/library/index.js';
import { commit, filler, repository, write } from './repository.js';

export const scanned = (files, options = {}) => scan({ cwd: repository(files), ...options });

/** Commits `base`, and scans `change` against it. */
export function scannedChange(base, change, options = {}) {
  const cwd = repository(base);
  commit(cwd);
  return scan({ cwd: write(cwd, change), base: 'HEAD', ...options });
}

/** "cut AGENTS.md:3-9 new blocks" for each finding. */
export const digestOf = ({ findings }) =>
  findings.map(({ code, file, line, endLine, change, blocking, accepted }) =>
    [
      code,
      `${file}:${line}${endLine > line ? `-${endLine}` : ''}`,
      change,
      blocking && 'blocks',
      accepted && 'accepted',
    ]
      .filter(Boolean)
      .join(' '),
  );

/** 512 lines of 64 bytes, which fill Codex's cap exactly. */
export const FULL = Array.from(
  { length: 512 },
  (_, index) => `${`- Part ${index} of the shop has a short guide`.padEnd(62, ' x')}.\n`,
).join('');

export const TAIL = `## Safety\n\n- Never delete the production database.\n${filler(2, 'queue')}`;
