import type { FileSource } from '../../repository/tree.js';
import { fieldsIn, hasColon } from '../loading/front-matter.js';
import { adviceOf, type Loader } from '../loading/loader.js';
import { signOfVersion } from '../loading/opencode.js';
import { deferSkills, formatFault, TEXT_FIELD } from '../loading/skills.js';
import { HOME } from './options.js';

const FOLDERS = ['.opencode/skills', '.opencode/skill', '.claude/skills', '.agents/skills'];

const FORMAT = {
  agent: HOME.agent,
  parse: (yaml: string) => fieldsIn(yaml, hasColon),
  fields: { name: TEXT_FIELD, description: TEXT_FIELD },
};

export function loadSkills(loader: Loader): void {
  const refusedByVersion1 = new Set<unknown>();
  function refusal(source: FileSource) {
    const why = formatFault(source, FORMAT);
    const mayUseVersion2 = () => !signOfVersion(loader.tree, loader.cwd, 1);
    if (why && isOfferedByVersion2(source) && mayUseVersion2()) {
      refusedByVersion1.add(source);
      loader.warn(adviceOf(why), { file: source.file });
    }
    return why;
  }
  deferSkills(loader, { ...HOME, folders: FOLDERS, refusal });
  // Both versions show by the same files, and a scan must not block for one that may not be in use.
  for (const omission of loader.omissions) {
    if (refusedByVersion1.has(omission.span.source)) omission.kind = 'skipped';
  }
}

const isOfferedByVersion2 = (source: FileSource): boolean =>
  !formatFault(source, { ...FORMAT, fields: { description: TEXT_FIELD } });
