import { loaderOnly } from '../loader-only.js';
import { loadRule, modeByKey, type RuleFormat } from '../loading/activation.js';
import { loadIncludes } from '../loading/includes.js';
import { pinAtStart } from '../loading/routes.js';
import { filesInCwd, rulesOf } from '../loading/rule-folders.js';

const agent = 'Kiro';
const STEERING = '.kiro/steering';

const FORMAT: RuleFormat = {
  activation: { agent, always: 'inclusion: always', manual: 'inclusion: manual', sigil: '#' },
  globKeys: ['fileMatchPattern'],
  modeOf: modeByKey({
    key: 'inclusion',
    values: { always: 'always', fileMatch: 'globs', auto: 'description', manual: 'manual' },
    describedBy: ['name', 'description'],
    otherwise: () => 'always',
    isUnsure: true,
  }),
};

export const kiro = loaderOnly({
  id: 'kiro',
  name: agent,
  version: '2026-12-25',
  evidence: 'docs',
  files: {
    home: 'AGENTS.md',
    usual: [`${STEERING}/*.md`],
    signs: [STEERING, '.kiro/skills'],
    folders: [{ path: '.kiro/skills', holds: 'skills', takes: '**/SKILL.md' }],
    reads: [
      {
        files:
          '`AGENTS.md` in `cwd`, and `.kiro/steering/**/*.md` with `inclusion: always` or none',
        when: 'Always',
        howMuch: 'The body, with the files of `#[[file:…]]`',
      },
      {
        files: 'Such files with `inclusion: fileMatch` or `auto`',
        when: 'On demand, when it works on a matching file or the model asks',
      },
      { files: 'Such files with `inclusion: manual`', when: 'Never by itself' },
    ],
  },
  skillFolders: ['.kiro/skills'],
  load(loader) {
    for (const source of filesInCwd(loader, 'AGENTS.md')) pinAtStart(loader, agent, source);
    for (const rule of rulesOf(loader, loader.cwd, STEERING, '**/*.md'))
      loadRule(loader, rule, FORMAT);
    loadIncludes(loader, { agent, marker: /#\[\[file:([^\]\n]+)\]\]/g, from: 'cwd' });
  },
});
