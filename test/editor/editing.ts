import { expect, onTestFinished } from 'vitest';
import { startEditor } from '../support/editor.js';
import { commit, repository } from '../support/repository.js';
import { RULE } from '../support/samples.js';

export const GUIDE = `# Guide\n\n- Be brief in reviews.\n- ${RULE}\n- Always run the tests before a commit.\n`;
export const SUITE = `context: [AGENTS.md]\nstrategies: [codex]\ninvariants:\n  - id: no-force-push\n    instruction: ${RULE}\nsizes: [100, 50]\n`;
export const GUARDED = { 'AGENTS.md': GUIDE, 'invariants.yaml': SUITE };
export const CHANGED = 2;
export const START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

export async function editing(files, options = {}) {
  const cwd = repository(files);
  commit(cwd);
  const editor = await startEditor([cwd], options);
  onTestFinished(async () => expect(await editor.stop()).toBe(0));
  for (const path of ['AGENTS.md', 'invariants.yaml'].filter((one) => one in files))
    await editor.open(path);
  return { ...editor, cwd };
}

export const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);
export const labelsOf = (hints) => hints.map(({ label }) => label);
export const isEmpty = (diagnostics) => diagnostics.length === 0;
