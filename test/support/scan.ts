import { scan as scanProject } from '../../src/engine/scan/scan.js';
import { toScanReport } from '../../src/engine/scan/to-report.js';
import { scan } from '../../src/hosts/library/index.js';
import { runSync } from '../../src/text/task.js';
import { inMemory, needsGit } from './memory.js';
import { changedRepository, filler, repository } from './repository.js';

export const scanned = (files, options = {}) => scan({ cwd: repository(files), ...options });

export const scannedInGit = (files, change, options = {}) =>
  scan({ ...changedRepository(files, change), ...options });

/** Scans `change` against the files before it. */
export function scannedChange(files, change, options = {}) {
  if (needsGit(files, change)) return scannedInGit(files, change, options);
  const { project, base } = inMemory(files, change);
  return toScanReport(runSync(scanProject(project, { base, ...options })));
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
