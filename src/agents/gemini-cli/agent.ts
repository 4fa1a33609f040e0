import { appendParagraph } from '../../text/edit.js';
import type { Agent } from '../agent.js';
import { importLine, missingImport } from '../loading/imports.js';
import { notRead } from '../loading/routes.js';
import { signsOf } from '../only-skills.js';
import { compactor } from './compactor.js';
import { guard } from './guard.js';
import { load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options } from './options.js';
import { subagentFault } from './subagents.js';

export const geminiCli: Agent<Options> = {
  id: 'gemini-cli',
  name: HOME.agent,
  description: "Gemini CLI's loader and compactor",
  version: '0.72.0',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    usual: ['GEMINI.md'],
    ...signsOf(['GEMINI.md', '.gemini/settings.json'], ['.gemini/skills']),
    folders: [
      { path: '.gemini/skills', holds: 'skills', takes: '{,*/}SKILL.md' },
      { path: '.agents/skills', holds: 'skills', takes: '{,*/}SKILL.md' },
      { path: '.gemini/agents', holds: 'subagents', takes: '*.md', fault: subagentFault },
      { path: '.gemini/commands', holds: 'prompts', takes: '**/*.toml' },
      {
        path: '.gemini/rules',
        holds: 'rules',
        instead: 'Import it in GEMINI.md, with `@` and its path.',
      },
      {
        path: 'agents',
        holds: 'subagents',
        takes: '*.md',
        fault: subagentFault,
        manifest: 'gemini-extension.json',
      },
    ],
    hooks: {
      file: '.gemini/settings.json',
      unheardOn: ['PreCompress'],
      instead: 'Move the text to GEMINI.md, which is sent again after each compression.',
    },
    reads: [
      {
        files: '`GEMINI.md` and each `context.fileName`, down to `cwd`',
        when: 'Always',
        howMuch: 'All, with `@imports` to 5 hops',
      },
      {
        files: 'The same names below `cwd`',
        when: 'On demand, when it opens a file in that folder',
      },
      { files: 'Skills', when: 'On demand, when called' },
    ],
  },
  load,
  compactor,
  log,
  guard,
  explainUnread: ({ file }, loader) =>
    missingImport(HOME, file, loader) ?? {
      ...notRead({ ...HOME, file }),
      edit: appendParagraph(
        { origin: 'file', file: HOME.home, text: '' },
        importLine(HOME.home, file),
      ),
    },
};
