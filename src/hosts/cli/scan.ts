import { baseFromGit } from '../../engine/compare/base.js';
import { scan as scanProject } from '../../engine/scan/scan.js';
import { toScanReport } from '../../engine/scan/to-report.js';
import { openProject } from '../../repository/project.js';
import { runSync } from '../../text/task.js';
import { deliver, type OutputFlags } from './output.js';

interface ScanFlags extends OutputFlags {
  base?: string;
  agent?: string[];
}

export async function scan(flags: ScanFlags): Promise<number> {
  const project = openProject('.');
  const { root, tree } = project;
  const base = baseFromGit(root, flags.base, tree);
  const scanned = runSync(scanProject(project, { base, agents: flags.agent }));
  const report = toScanReport(scanned);

  const inputs = [
    ...report.findings.map(({ file }) => file),
    ...scanned.head.deliveries.flatMap(({ loader }) => [...loader.opened]),
  ];
  return deliver(report, flags, { project, inputs });
}
