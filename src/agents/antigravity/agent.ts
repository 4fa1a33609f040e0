import { posix } from 'node:path';
import { filesMatching, foldersDownTo } from '../../repository/globs.js';
import { savedTextAt } from '../../repository/saved-text.js';
import type { Tree } from '../../repository/tree.js';
import { loaderOnly } from '../loader-only.js';
import { agent, load, RULE_FOLDERS } from './loader.js';

const CAP = 'The first 24,000 bytes of each';

/** Teams also keep rules for other agents there, which link or point to them, and have no trigger. */
function holdsOwnRules(tree: Tree, parent: string, name: string): boolean {
  const folder = tree.folder(posix.join(parent, name));
  if (folder === undefined) return false;
  const says = (pattern: RegExp) => (path: string) => pattern.test(savedTextAt(tree, path) ?? '');
  if (filesMatching(tree, folder, '**/*.md').some(says(/^trigger:/m))) return true;
  const isLinked = ['.claude/rules', '.cursor/rules'].some(
    (one) => tree.folder(posix.join(parent, one)) === folder,
  );
  const homes = ['AGENTS.md', 'CLAUDE.md'].map((home) => posix.join(parent, home));
  return !isLinked && !homes.some(says(/\.agents?\/rules/));
}

export const antigravity = loaderOnly({
  id: 'antigravity',
  name: agent,
  version: '2026-11',
  evidence: 'docs',
  files: {
    home: 'AGENTS.md',
    usual: RULE_FOLDERS.map((folder) => `${folder}/*.md`),
    signs: RULE_FOLDERS,
    isRuledOut: (tree, folder) =>
      !foldersDownTo(folder).some((parent) =>
        RULE_FOLDERS.some((name) => holdsOwnRules(tree, parent, name)),
      ),
    folders: [
      { path: '.agent/agents', holds: 'subagents', takes: '**/*', isShared: true },
      { path: '.agent/workflows', holds: 'prompts', takes: '**/*', isShared: true },
      { path: '.agents/agents', holds: 'subagents', takes: '**/*', isShared: true },
      { path: '.agents/workflows', holds: 'prompts', takes: '**/*', isShared: true },
    ],
    reads: [
      {
        files:
          '`AGENTS.md` and `GEMINI.md` in `cwd` and its `.agents`, and `.agents/rules/*.md` or `.agent/rules/*.md` with `trigger: always_on`',
        when: 'Always',
        howMuch: `${CAP}, and the files that they include`,
      },
      {
        files: 'Rules with `trigger: glob` or `model_decision`, and all of these below `cwd`',
        when: 'On demand, when it works on a file that they are for or the model asks',
        howMuch: CAP,
      },
      {
        files: 'Rules with `trigger: manual`, with no trigger, or in a subfolder',
        when: 'Never by itself',
      },
    ],
  },
  skillFolders: ['.agents/skills', '.agent/skills'],
  load,
});
