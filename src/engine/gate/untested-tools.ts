import { filesOfOtherTools, notModelled } from '../../agents/other-tools.js';
import { agentNamed } from '../../agents/registry.js';
import { type Diagnostic, note } from '../../compaction/explanation.js';
import type { LoadedSuite } from '../load/load.js';

/** Where a pass could be taken for a statement about a tool that is not modelled, says that it is none. */
export function untestedTools({ tree, suite, scenario }: LoadedSuite): Diagnostic[] {
  const testsCodingAgent = suite.strategies.some(({ use }) => agentNamed(use)?.files);
  const files = filesOfOtherTools(tree, suite.folder).filter(
    ({ file }) => !testsCodingAgent || scenario.context.some((source) => source.file === file),
  );
  return files.length > 0 ? [note(notModelled({ files }))] : [];
}
