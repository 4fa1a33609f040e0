import { posix } from 'node:path';
import { explanation } from '../../compaction/explanation.js';
import { filesMatching } from '../../repository/globs.js';
import { loaderOnly } from '../loader-only.js';
import { firstFound, withText } from '../loading/first-found.js';
import type { Loader } from '../loading/loader.js';
import { pinAtStart } from '../loading/routes.js';
import { filesInCwd } from '../loading/rule-folders.js';

const agent = 'Roo Code';
/** What editors and systems leave behind, which it passes over. */
const LEFTOVER =
  /(?:\.(?:DS_Store|bak|cache|crdownload|db|dmp|dump|eslintcache|lock|log|old|part|partial|py[co]|stackdump|sw[op]|te?mp))$/;
const MODE = /^(?:\.roo\/rules|\.roorules)-([^/]+)/;

const onlyInMode = explanation(
  'only-in-mode',
  ({ file, mode }: { file: string; mode: string }) => ({
    reason: `${agent} gets ${file} only in its ${mode} mode.`,
    fix: 'Move the rule to .roo/rules, or set `require: on-demand` if it matters only in that mode.',
  }),
);

/** `suffix` is empty for the rules of all modes. */
function rulesFor(loader: Loader, suffix: string) {
  const inFolder = filesInCwd(loader, `.roo/rules${suffix}/**`).filter(
    ({ file }) => !LEFTOVER.test(file),
  );
  const [own, clines] = [`.roorules${suffix}`, `.clinerules${suffix}`];
  const single = [own, clines].map((name) => withText(filesInCwd(loader, name)));
  return firstFound(loader, { agent, borrowed: [clines] }, [inFolder, ...single]);
}

function modesIn(loader: Loader): Set<string> {
  const paths = ['.roo/rules-*', '.roo/rules-*/**', '.roorules-*'].flatMap((glob) =>
    filesMatching(loader.tree, loader.cwd, glob),
  );
  return new Set(paths.flatMap((path) => MODE.exec(posix.relative(loader.cwd, path))?.[1] ?? []));
}

export const rooCode = loaderOnly({
  id: 'roo-code',
  name: agent,
  version: '3',
  evidence: 'source',
  files: {
    home: 'AGENTS.md',
    usual: ['.roorules', '.roo/rules/*.{md,txt}', '.roo/rules-*/*.{md,txt}', 'AGENT.md'],
    signs: ['.roorules', '.roo', '.roomodes'],
    folders: [
      { path: '.roo/skills', holds: 'skills', takes: '**/SKILL.md' },
      { path: '.roo/commands', holds: 'prompts', takes: '**/*' },
    ],
    reads: [
      { files: '`AGENTS.md`, or else `AGENT.md`, in `cwd`', when: 'Always' },
      {
        files: 'All in `.roo/rules`, or else the file `.roorules`, or else `.clinerules`',
        when: 'Always',
      },
      { files: 'The same with `-MODE` after `rules`', when: 'On demand, in that mode' },
    ],
  },
  skillFolders: ['.roo/skills', '.agents/skills'],
  load(loader) {
    const shared = ['AGENTS.md', 'AGENT.md'].map((name) => withText(filesInCwd(loader, name)));
    for (const source of [...firstFound(loader, { agent }, shared), ...rulesFor(loader, '')]) {
      pinAtStart(loader, agent, source);
    }
    for (const mode of modesIn(loader)) {
      for (const source of rulesFor(loader, `-${mode}`)) {
        loader.defer(source, onlyInMode({ file: source.file, mode }));
      }
    }
  },
});
