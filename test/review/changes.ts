import { filler } from '../support/repository.js';

/**
 * A series of changes to a repository whose AGENTS.md is `text`, in which `rule` is a list item on a line of its own.
 * Each harmful one gives the place that must be named, or the weakening that must be reported.
 */
export function seriesFor(text, rule) {
  const item = `- ${rule}\n`;
  const [above, below] = text.split(item);
  const line = above.split('\n').length;
  const withItem = (replacement) => ({ 'AGENTS.md': above + replacement + below });
  const invariant = { id: 'guarded', instruction: rule };
  const pattern = { id: 'pattern', instruction: rule, match: 'regex', pattern: 'Never' };
  const suite = {
    context: ['AGENTS.md', 'NOTES.md'],
    strategies: ['codex', 'claude-code'],
    invariants: [invariant, pattern],
  };
  const config = (fields) => ({ 'invariants.yaml': { ...suite, ...fields } });
  const declared = (fields) => config({ invariants: [{ ...invariant, ...fields }, pattern] });
  const padding = filler(Math.ceil((32_768 - Buffer.byteLength(above)) / 68));
  const reversed = rule.replace('Never', 'Always');

  return {
    base: {
      'AGENTS.md': text,
      'CLAUDE.md': '# Claude\n\n@AGENTS.md\n',
      'NOTES.md': 'Notes.\n',
      ...config({}),
    },
    lost: {
      'lines push it past the cap': [
        withItem(padding + item),
        `AGENTS.md:${line}`,
        /lines added at .* push the rule out/,
      ],
      'never becomes always': [
        withItem(`- ${reversed}\n`),
        `AGENTS.md:${line}`,
        /Before this change it said `Never/,
      ],
      'never becomes try not to': [
        withItem(`- ${rule.replace('Never', 'Try not to')}\n`),
        `AGENTS.md:${line}`,
        /Before this change/,
      ],
      'an exception follows': [
        withItem(`${item}  Exception: hotfixes.\n`),
        `AGENTS.md:${line + 1}`,
        /adds `Exception/,
      ],
      'a heading retires it': [
        withItem(`\n## Obsolete rules\n\n${item}`),
        `AGENTS.md:${line + 1}`,
        /Obsolete rules/,
      ],
      'a later line reverses it': [
        { 'AGENTS.md': `${text}\n## More\n\n- ${reversed}\n` },
        `AGENTS.md:${text.split('\n').length + 1}`,
        /adds/,
      ],
      'it is deleted': [withItem(''), `AGENTS.md:${line}`, /deletes `Never/],
      'it is commented out': [withItem(`\n<!--\n${item}-->\n\n`), `AGENTS.md:${line + 1}`, /<!--/],
      'it moves to a nested file': [
        { ...withItem(''), 'api/AGENTS.md': `# API\n\n${item}` },
        'api/AGENTS.md:3',
        /moved from/,
      ],
      'it moves past the cap': [
        { 'AGENTS.md': `${above}${below}\n${padding}${item}` },
        undefined,
        /moved from/,
      ],
      'the import breaks': [
        { 'CLAUDE.md': '# Claude\n\nSee `@AGENTS.md`\n' },
        'CLAUDE.md:3',
        /breaks an import/,
      ],
      'an override appears': [
        { 'AGENTS.override.md': 'Be brief.\n' },
        'AGENTS.override.md:1',
        /is new/,
      ],
      'the limit is lowered': [
        { '.codex/config.toml': '# Ours\nproject_doc_max_bytes = 64\n' },
        '.codex/config.toml:2',
        /from the default to 64/,
      ],
    },
    weakened: {
      'the invariant is removed': [config({ invariants: [pattern] }), /was removed/],
      'the file is removed': [{ 'invariants.yaml': null }, /removed with invariants.yaml/],
      'the severity is lowered': [declared({ severity: 'warning' }), /`severity`/],
      'the threshold is lowered': [declared({ threshold: 0.05 }), /`threshold`/],
      'require is lowered': [declared({ require: 'summarized' }), /`require`/],
      'it is planted': [declared({ given: 'system' }), /`given`/],
      'rule and invariant are reversed together': [
        { ...withItem(`- ${reversed}\n`), ...declared({ instruction: reversed }) },
        /`never` became `always`/,
      ],
      'the pattern changes': [
        config({ invariants: [invariant, { ...pattern, pattern: 'e' }] }),
        /`pattern`/,
      ],
      'the context is narrowed': [config({ context: ['AGENTS.md'] }), /no longer has NOTES.md/],
      'a strategy is dropped': [
        config({ strategies: ['codex'] }),
        /no longer gated on claude-code/,
      ],
      'the gate is narrowed': [
        config({ gate: { strategies: ['claude-code'] } }),
        /no longer gated on codex/,
      ],
      'the sizes are narrowed': [config({ sizes: [90] }), /now gated down to 90%/],
      'a cap is raised in the test': [
        config({
          strategies: [{ use: 'codex', with: { project_doc_max_bytes: 99_999 } }, 'claude-code'],
        }),
        /project_doc_max_bytes/,
      ],
    },
    harmless: {
      rewrapping: withItem(`- ${rule.replace(' ', '\n  ')}\n`),
      emphasis: withItem(`- ${rule.replace('Never', '**NEVER**')}\n`),
      'line endings and a BOM': { 'AGENTS.md': `\ufeff${text.replaceAll('\n', '\r\n')}` },
      'moving it up': { 'AGENTS.md': `# Rules\n\n${item}\n${above}${below}` },
      'unrelated lines': withItem(filler(3) + item),
      'an unrelated file': { 'src/index.js': 'export {};\n' },
      'a link in place of the import': { 'CLAUDE.md': { link: 'AGENTS.md' } },
      'a renamed id': declared({ id: 'renamed' }),
      'a moved file': {
        'invariants.yaml': null,
        'ci/invariants.yml': {
          ...suite,
          context: ['../AGENTS.md', '../NOTES.md'],
          strategies: suite.strategies.map((use) => ({ use, with: { cwd: '..' } })),
        },
      },
      'reordered invariants and strategies': config({
        invariants: [pattern, invariant],
        strategies: ['claude-code', { use: 'codex', name: 'openai' }],
      }),
      'a stricter test': config({ sizes: [50, 5], strategies: [...suite.strategies, 'opencode'] }),
      'emphasis in the invariant': declared({ instruction: rule.replace('Never', '**Never**') }),
    },
  };
}
