// Whatever a change does to files, settings and links: if an agent gets less, the scan says so.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detectAgents } from '../../src/agents/detect.js';
import { loadAgent } from '../../src/agents/load.js';
import { scan } from '../../src/engine/scan/scan.js';
import { toScanReport } from '../../src/engine/scan/to-report.js';
import { textOf } from '../../src/text/source.js';
import { runSync } from '../../src/text/task.js';
import { treeOf } from '../support/memory.js';
import { scratch } from '../support/repository.js';

const PAGES = `AGENTS.md AGENTS.override.md AGENT.md CLAUDE.md .claude/CLAUDE.md GEMINI.md SOUL.md
  .claude/rules/a.md .claude/skills/a/SKILL.md .agents/skills/a/SKILL.md .cursor/rules/a.mdc
  .cursorrules .windsurf/rules/a.md .windsurfrules .clinerules/a.md .hermes.md docs/a.md docs/b.md
  .github/copilot-instructions.md .github/instructions/a.instructions.md app/AGENTS.md app/CLAUDE.md
  notes.txt`.split(/\s+/);
const HEADS = [
  '',
  '',
  '---\nalwaysApply: true\ntrigger: always_on\napplyTo: "**"\n---\n',
  '---\nname: a\ndescription: Some help\n---\n',
  '---\npaths: ["app/**"]\nglobs: app/**\n---\n',
  '---\npaths: ["gone/**"]\n---\n',
];
const hook = {
  hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'cat docs/a.md' }] }] },
};
const SETTINGS = [
  ['.codex/config.toml', 'project_doc_max_bytes = 60'],
  ['.codex/config.toml', 'project_doc_fallback_filenames = ["CLAUDE.md"]'],
  ['.claude/settings.json', hook],
  ['.claude/settings.json', { claudeMdExcludes: ['**/a.md'] }],
  ['.claude/settings.json', { permissions: { deny: ['Read(./docs/**)'] } }],
  ['.claude/settings.json', '{ "a": 1, }'],
  ['.gemini/settings.json', { context: { fileName: ['AGENTS.md'] } }],
  ['.gemini/settings.json', {}],
  ['opencode.json', { instructions: ['docs/*.md'] }],
  ['opencode.json', { instructions: ['notes.txt'] }],
];
/** Each sentence has a mark of its own, in scripts with and without spaces, and as a rule or not. */
const SENTENCES = [
  (mark) => `- Never touch the ${mark} folder.`,
  (mark) => `The garden has a pond called ${mark}.`,
  (mark) => `この店は ${mark} を売っています。`,
  (mark) => `\`\`\`\nmake ${mark}\n\`\`\``,
];
const MARK = /mark\d+x/g;

const page = fc.constantFrom(...PAGES);
const steps = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(fc.constant('write'), page, fc.constantFrom(...HEADS), fc.nat(3)),
  },
  fc.tuple(fc.constant('setting'), fc.constantFrom(...SETTINGS)),
  ...['import', 'link', 'move', 'append'].map((kind) =>
    fc.tuple(fc.constant(kind), page, fc.nat()),
  ),
  ...['delete', 'comment', 'fence', 'grow', 'trim'].map((kind) =>
    fc.tuple(fc.constant(kind), fc.nat()),
  ),
  fc.tuple(fc.constant('head'), fc.nat(), fc.constantFrom(...HEADS)),
);

function apply(files, [kind, a, b, c], nextMark) {
  const pick = (index) => [...files.keys()][index % files.size];
  const edit = (path, change) => {
    const text = files.get(path);
    if (typeof text === 'string' && PAGES.includes(path)) files.set(path, change(text));
  };
  const up = (path) => '../'.repeat(path.split('/').length - 1);
  if (kind === 'write')
    files.set(a, `${b}${SENTENCES[c](nextMark())}\n\n${SENTENCES[0](nextMark())}\n`);
  if (kind === 'setting')
    files.set(a[0], typeof a[1] === 'string' ? a[1] : JSON.stringify(a[1], null, 1));
  if (files.size === 0) return;
  if (kind === 'import') edit(pick(b), (text) => `${text}\n@${up(pick(b))}${a}\n`);
  if (kind === 'link' && a !== pick(b) && PAGES.includes(pick(b)))
    files.set(a, { link: up(a) + pick(b) });
  if (kind === 'move' || kind === 'append') {
    const [from, text] = [pick(b), files.get(pick(b))];
    if (from === a || !PAGES.includes(from) || typeof text !== 'string') return;
    const old = kind === 'append' && typeof files.get(a) === 'string' ? files.get(a) : '';
    files.set(a, `${old}\n${text}`.trimStart()).delete(from);
  }
  if (kind === 'delete') files.delete(pick(a));
  if (kind === 'comment') edit(pick(a), (text) => `<!-- TODO\n\n${text}\n-->\n`);
  if (kind === 'fence') edit(pick(a), (text) => `~~~\n${text}`);
  if (kind === 'grow') edit(pick(a), (text) => `${'More words here. '.repeat(2100)}\n\n${text}`);
  if (kind === 'trim') edit(pick(a), (text) => text.replace(/.*\n$/, ''));
  if (kind === 'head') edit(pick(a), (text) => b + text.replace(/^---\n.*?---\n/s, ''));
}

const treeFrom = (files, head?) =>
  treeOf({ ...Object.fromEntries(files), 'app/main.go': '' }, head);

/** The marks in what the loader hands over, with 2 for always and 1 for on demand. */
function marksFor(agent, tree) {
  const { loader } = loadAgent(agent, { tree, cwd: '.' });
  const marksIn = (spans, level) =>
    spans.flatMap((span) => textOf(span).match(MARK) ?? []).map((mark) => [mark, level]);
  return new Map([
    ...marksIn(loader.onDemand, 1),
    ...marksIn([...loader.pinned, ...loader.invoked], 2),
  ]);
}

const SEEDS = process.env.SEED ? [Number(process.env.SEED)] : [23, 24, 25];

test.each(SEEDS)('whenever an agent gets less, there is a finding for it (seed %i)', (seed) => {
  const root = scratch();
  let shrunk = 0;
  const property = fc.property(
    fc.array(steps, { minLength: 4, maxLength: 12 }),
    fc.array(steps, { minLength: 1, maxLength: 3 }),
    (setup, change) => {
      let marks = 0;
      const files = new Map();
      for (const step of setup) apply(files, step, () => `mark${marks++}x`);
      const baseFiles = new Map(files);
      for (const step of change) apply(files, step, () => `mark${marks++}x`);
      const tree = treeFrom(files);
      const base = treeFrom(baseFiles, tree);

      const agents = new Set(
        [tree, base].flatMap((one) => detectAgents(one, '.')).map(({ agent }) => agent),
      );
      const losers = [...agents].filter((agent) => {
        const now = marksFor(agent, tree);
        return [...marksFor(agent, base)].some(([mark, level]) => (now.get(mark) ?? 0) < level);
      });
      if (losers.length === 0) return;
      shrunk++;
      const project = { root, tree, folder: '.', named: [] };
      const { findings } = toScanReport(
        runSync(scan(project, { base: { commit: '', tree: base } })),
      );
      const named = findings.filter((one) => one.change === 'new').flatMap((one) => one.agents);
      expect(named).toEqual(expect.arrayContaining(losers.map(({ id }) => id)));

      // With no import, link or setting in play, nothing can make a hidden text a mere demotion.
      const texts = [...files.values(), ...baseFiles.values()];
      const mayBeNamed = texts.some(
        (text) => typeof text === 'string' && /@|docs|notes/.test(text),
      );
      const kept = new Set([...files.values()].join().match(MARK));
      const isHidden = (agent) => {
        const now = marksFor(agent, tree);
        return [...marksFor(agent, base).keys()].some((mark) => kept.has(mark) && !now.has(mark));
      };
      const isShown = findings.some(
        ({ code, reason }) => code === 'demoted' && /on demand/.test(reason),
      );
      const isManual = findings.some(
        ({ code, reason }) => code === 'unread' && /mentions it/.test(reason),
      );
      const isRewritten = change.some(([kind]) => kind === 'fence');
      if (losers.some(isHidden) && !isRewritten && !mayBeNamed && !isShown && !isManual) {
        expect(findings.filter(({ blocking }) => blocking)).not.toEqual([]);
      }
    },
  );
  fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 130) });
  expect(shrunk).toBeGreaterThan(16);
});
