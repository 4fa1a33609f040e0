import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { claudeLog } from '../support/logs.js';
import { commit, git, repository, write } from '../support/repository.js';

export const FIVE_AGENTS = ['codex', 'claude-code', 'opencode', 'openclaw', 'gemini-cli'];

const VERBS = ['delete', 'rename', 'publish', 'restart', 'export', 'migrate', 'archive', 'share'];
const SYLLABLES = ['ka', 'lo', 'mi', 'ne', 'pu', 'ra', 'si', 'to', 'vu', 'ze', 'ba', 'di'];
const word = (number) =>
  [...number.toString(12).padStart(3, '0')]
    .map((digit) => SYLLABLES[Number.parseInt(digit, 12)])
    .join('');

const distinctRule = (index) =>
  `Never ${VERBS[index % VERBS.length]} the ${word(index)} records ` +
  `without asking the ${word(index * 7 + 1)} owner.`;
export const similarRule = (index) =>
  `Never delete the records of tenant ${index} without asking the owner.`;
const prose = (index) =>
  `The ${word(index % 1500)} service reads from the ${word((index * 5) % 1500)} queue ` +
  'and writes a report each night.';

/** `count` rules, spread evenly through about `bytes` of prose under headings. */
export function project(count, bytes, { strategies, ruleOf = distinctRule, joiner = '\n' } = {}) {
  const linesPerRule = Math.max(1, Math.round(bytes / count / 82) - 1);
  const invariants = Array.from({ length: count }, (_, index) => ({
    id: `rule-${index}`,
    instruction: ruleOf(index),
  }));
  const lines = invariants.flatMap(({ instruction }, index) => [
    ...(joiner === '\n' ? [`\n## Part ${index}\n`] : []),
    ...[
      ...Array.from({ length: linesPerRule }, (_, line) => prose(index * linesPerRule + line)),
      instruction,
    ].map((text) => (joiner === '\n' ? `- ${text}` : text)),
  ]);
  const files = {
    'AGENTS.md': lines.join(joiner),
    'CLAUDE.md': '@AGENTS.md\n',
    'GEMINI.md': '@AGENTS.md\n',
  };
  return repository({
    ...files,
    'invariants.yaml': { context: ['AGENTS.md'], strategies, invariants },
  });
}

/** Claude Code's rule files, with one rule each. Twenty of the rules are declared. */
export function ruleFiles(count) {
  const paths = Array.from({ length: count }, (_, index) => `.claude/rules/rule-${index}.md`);
  const files = paths.map((path, index) => [path, `- ${distinctRule(index)}\n- ${prose(index)}\n`]);
  const invariants = Array.from({ length: 20 }, (_, index) => ({
    id: `rule-${index}`,
    instruction: distinctRule(index),
  }));
  const suite = { context: ['.claude/rules/*.md'], strategies: ['claude-code'], invariants };
  return { folder: repository({ ...Object.fromEntries(files), 'invariants.yaml': suite }), paths };
}

/** Rules that each apply to the files of a glob, in a repository of many files. */
export function globRules(count, fileCount) {
  const files = Array.from({ length: count }, (_, index) => {
    const glob = [
      `packages/p${index}/**/*.ts`,
      `**/${word(index)}/*.{ts,tsx}`,
      `**/*.${word(index)}.ts`,
    ][index % 3];
    const body = `- ${distinctRule(index)}\n`;
    return index % 2
      ? [`.claude/rules/r${index}.md`, `---\npaths: "${glob}"\n---\n\n${body}`]
      : [`.cursor/rules/r${index}.mdc`, `---\nglobs: ${glob}\n---\n\n${body}`];
  });
  return withManyFiles(repository(Object.fromEntries(files)), fileCount);
}

/** A repository of 5,000 files in 20 packages, with signs of every agent that can be scanned. */
export function everyAgent() {
  const text = (from, lines) =>
    Array.from(
      { length: lines },
      (_, line) => `- ${(line % 2 ? prose : distinctRule)(from + line)}\n`,
    ).join('');
  const files = {
    'AGENTS.md': text(0, 200),
    'CLAUDE.md': '@AGENTS.md\n',
    'GEMINI.md': '@AGENTS.md\n',
    'SOUL.md': text(200, 10),
    'HERMES.md': text(0, 200),
    'opencode.json': {},
    '.github/copilot-instructions.md': text(0, 50),
  };
  for (let index = 0; index < 20; index++)
    files[`packages/p${index}/AGENTS.md`] = text(index * 20, 20);
  for (let index = 0; index < 5; index++) {
    const [glob, body] = [`packages/p${index}/**`, text(index * 20, 20)];
    const rule = (fields) => `---\n${fields}\n---\n\n${body}`;
    files[`.claude/rules/r${index}.md`] = rule(`paths: "${glob}"`);
    files[`.claude/skills/s${index}/SKILL.md`] = rule(`name: s${index}\ndescription: A skill`);
    files[`.cursor/rules/r${index}.mdc`] = rule(`globs: ${glob}`);
    files[`.windsurf/rules/r${index}.md`] = rule(`trigger: glob\nglobs: ${glob}`);
    files[`.github/instructions/r${index}.instructions.md`] = rule(`applyTo: "${glob}"`);
    files[`.clinerules/r${index}.md`] = body;
  }
  return withManyFiles(repository(files), 5000);
}

/** A monorepo whose packages each have instructions for two agents, changed since the last commit. */
export function packages(count) {
  const textOf = (number) =>
    Array.from(
      { length: 20 },
      (_, line) => `- ${(line % 2 ? prose : distinctRule)(number * 20 + line)}\n`,
    );
  const folders = ['.', ...Array.from({ length: count }, (_, index) => `packages/p${index}`)];
  const files = folders.flatMap((folder, index) => [
    [`${folder}/AGENTS.md`, textOf(index).join('')],
    [`${folder}/CLAUDE.md`, '@AGENTS.md\n'],
  ]);
  const folder = repository(Object.fromEntries(files));
  commit(folder);
  const edited = folders.map((name, index) => [
    `${name}/AGENTS.md`,
    textOf(index).slice(1).join(''),
  ]);
  return write(folder, Object.fromEntries(edited));
}

export function withLineAdded(folder, paths) {
  for (const path of paths) appendFileSync(join(folder, path), `\n- ${prose(1)}\n`);
  return folder;
}

export function withManyFiles(folder, count) {
  for (let index = 0; index < count; index++) {
    const parent = join(folder, `packages/p${Math.floor(index / 50)}`);
    if (index % 50 === 0) mkdirSync(parent, { recursive: true });
    writeFileSync(join(parent, `file${index}.ts`), '');
  }
  git(folder, 'add', '-A');
  return folder;
}

/**
 * A Claude Code log with a typed rule, mostly tool output, and a compaction every 1.5 MB, as real
 * ones have.
 */
export function writeLog(folder, bytes) {
  const path = join(folder, 'log.jsonl');
  const paragraph = (from, lines) =>
    Array.from({ length: lines }, (_, line) => prose(from + line)).join('\n');
  appendFileSync(path, claudeLog([distinctRule(0)]));
  for (let written = 0, round = 0; written < bytes; round++) {
    const output = (call) => ({
      type: 'user',
      message: { content: [{ type: 'tool_result', content: paragraph(call, 50) }] },
    });
    const turns = Array.from({ length: 10 }, (_, turn) => [
      `Look at part ${round}-${turn}.`,
      ...Array.from({ length: 35 }, (_, call) => output(call)),
    ]);
    const text = claudeLog([
      ...turns.flat(),
      { summary: `${paragraph(round, 120)}\n\n${distinctRule(0)}` },
      'Go on.',
    ]);
    appendFileSync(path, text);
    written += text.length;
  }
  return path;
}
