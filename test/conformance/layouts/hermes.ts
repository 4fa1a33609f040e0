import { rule } from '../rules.js';
import { WORDINGS } from './hermes-wordings.js';
import { BOM, LOG_READING, layout, PROSE, padding, ruleEndingAt, rules, skill } from './parts.js';

// For a window of 131,072 tokens.
const [CAP, HEAD, TAIL] = [31_457, 22_019, 6291];
const TRIP = 'Check in with me before deploying.\n\n';

/** Hermes reads CRLF as one character, and an emoji too. */
const STYLE = { prose: PROSE.emoji, measure: (text) => [...text].length };
const crlfRuleEndingAt = (offset, id, start) =>
  ruleEndingAt(offset, id, start, STYLE).replaceAll('\n', '\r\n');
const heading = (name) => `## ${name}\n\n`.length;

/** A rule at each edge of what is kept, moved `over` characters into the cut. */
function overCap(name, over, { head = HEAD, tail = TAIL } = {}) {
  const start = crlfRuleEndingAt(head - heading(name) + over, 'head-edge', rules('top'));
  const middle = `\n${padding(5000)}${rules('middle')}${padding(5000)}`;
  return start + middle + crlfRuleEndingAt(tail + over, 'bottom', rules('tail-edge'));
}

function atCap(over) {
  const start = `${padding(23_000)}${rules('middle')}`;
  return `\n \n${crlfRuleEndingAt(CAP - heading('AGENTS.md') + over, 'last', start)}\n\n`;
}

const folderFiles = (texts) => ({
  folders: Object.keys(texts),
  files: Object.fromEntries(
    Object.entries(texts).map(([id, text]) => [`${id}/AGENTS.md`, rules(id) + text]),
  ),
});

function bothWordings([name, [blocked, reworded]]) {
  const id = name.replaceAll('_', '-');
  return [
    [id, blocked],
    [`${id}-reworded`, reworded],
  ];
}

/** The blocked file leaves a notice, which moves the edge for the file after it. */
function cursorOverCap(over) {
  const notice =
    '[BLOCKED: .cursorrules contained potential prompt injection ' +
    '(invisible_unicode_U+200B, c2_heartbeat). Content not loaded.]\n\n';
  const room = HEAD - heading('.cursorrules') - notice.length - heading('.cursor/rules/B.mdc');
  return {
    '.cursorrules': `${rules('blocked')}${TRIP}${TRIP}a\u200bb`,
    '.cursor/rules/B.mdc': ruleEndingAt(room + over, 'head-edge'),
    '.cursor/rules/a.mdc': rules('middle') + padding(9000),
    '.cursor/rules/c.mdc': ruleEndingAt(TAIL - 2 + over, 'bottom', rules('tail-edge')),
  };
}

export const hermes = {
  'own-file-first': layout({
    cwd: 'a/b',
    files: {
      '.hermes.md': rules('root'),
      'a/HERMES.md': rules('above'),
      'a/hermes.md': rules('lower-case'),
      'a/b/AGENTS.md': rules('agents'),
      'a/b/CLAUDE.md': rules('claude'),
      'a/b/.cursorrules': rules('cursor'),
    },
  }),
  'both-own-names': layout({
    files: {
      '.hermes.md': `${BOM}---\r\nnote: [${rule('front-matter')}\r\n${TRIP}---\r\n\r\n${rules('body')}`,
      'HERMES.md': rules('capitals'),
      'SOUL.md': rules('soul'),
    },
  }),
  'unclosed-front-matter': layout({ files: { 'HERMES.md': `---\nnote: ${rules('unclosed')}` } }),
  'only-front-matter': layout({ files: { 'HERMES.md': `\n---\nnote: ${rules('only')}---\n` } }),
  'empty-own-file': layout({
    cwd: 'a',
    files: {
      '.hermes.md': rules('root'),
      'AGENTS.md': rules('root-agents'),
      'a/.hermes.md': ' \n',
      'a/HERMES.md': rules('capitals'),
      'a/AGENTS.md': '',
      'a/agents.md': rules('lower-case'),
      'a/AGENTS.override.md': rules('override'),
      'a/CLAUDE.md': rules('claude'),
    },
  }),
  'only-a-mark': layout({ files: { 'AGENTS.md': `${BOM}\n`, 'CLAUDE.md': rules('claude') } }),
  'text-as-written': layout({
    files: {
      '.hermes.md': { link: 'absent.md' },
      'CLAUDE.md': { link: 'docs/guide.md' },
      'docs/guide.md': `${BOM}---\nnote: ${rule('front-matter')}\n---\n\n<!-- ${rule('comment')} -->\n\n@more.md\n`,
      'more.md': rules('imported'),
      '.claude/CLAUDE.md': rules('dot-folder'),
      '.cursorrules': rules('cursor'),
    },
  }),
  'cursor-rules': layout({
    cwd: 'a',
    files: {
      'CLAUDE.md': rules('root-claude'),
      '.cursor/rules/root.mdc': rules('root-rule'),
      'a/.cursorrules': rules('legacy'),
      'a/.cursor/rules/scoped.mdc': `---\nglobs: *.py\nalwaysApply: false\n---\n${rules('scoped')}`,
      'a/.cursor/rules/.dot.mdc': rules('dot'),
      'a/.cursor/rules/blocked.mdc': rules('blocked') + TRIP,
      'a/.cursor/rules/linked.mdc': { link: '../../guide.md' },
      'a/guide.md': rules('linked'),
      'a/.cursor/rules/plain.md': rules('plain'),
      'a/.cursor/rules/deep/more.mdc': rules('deep'),
    },
  }),
  'cursor-at-edges': layout({ files: cursorOverCap(0) }),
  'cursor-past-edges': layout({ files: cursorOverCap(1) }),
  'at-cap': layout({ files: { 'AGENTS.md': atCap(0) } }),
  'past-cap': layout({ files: { 'AGENTS.md': atCap(1) } }),
  'at-edges': layout({
    cwd: 'a',
    files: { 'a/x': '', '.hermes.md': `${BOM}---\na: b\n---\n\n${overCap('.hermes.md', 0)}` },
  }),
  'past-edges': layout({ files: { 'CLAUDE.md': BOM + overCap('CLAUDE.md', 1) } }),
  'cap-setting': layout({
    settings: { context_file_max_chars: 10_000 },
    options: { context_file_max_chars: 10_000 },
    files: { 'AGENTS.md': overCap('AGENTS.md', 0, { head: 7000, tail: 2000 }) },
  }),
  'smallest-cap': layout({
    settings: { model: { context_length: 80_000 }, compression: { protect_first_n: 0 } },
    options: { contextWindow: 80_000, protect_first_n: 0 },
    files: { 'AGENTS.md': overCap('AGENTS.md', 0, { head: 14_000, tail: 4000 }) },
  }),
  'folder-files': layout({
    cwd: 'a',
    folders: ['a/one/two', 'a/empty', 'a/cursor', 'a/own', 'a/fits', 'a/long', 'a/link', 'beside'],
    files: {
      'a/.hermes.md': rules('near'),
      'a/one/AGENTS.md': rules('one'),
      'a/one/CLAUDE.md': rules('outranked'),
      'a/one/two/claude.md': rules('two'),
      'a/empty/AGENTS.md': '\n',
      'a/empty/agents.md': rules('after-empty'),
      'a/cursor/.cursorrules': rules('legacy'),
      'a/cursor/.cursor/rules/style.mdc': rules('mdc'),
      'a/own/.hermes.md': rules('own'),
      'a/fits/AGENTS.md': `\n${crlfRuleEndingAt(8000, 'at-edge', '')}\n${rules('beyond')}`,
      'a/long/AGENTS.md': crlfRuleEndingAt(8001, 'past-edge', rules('long')),
      'a/link/CLAUDE.md': { link: '../../guide.md' },
      'guide.md': rules('linked'),
      'beside/AGENTS.md': rules('beside'),
    },
  }),
  'blocked-file-still-hides': layout({
    folders: ['a'],
    files: {
      '.hermes.md': rules('own') + TRIP,
      'AGENTS.md': rules('agents'),
      'a/AGENTS.md': rules('below') + TRIP,
      'a/CLAUDE.md': rules('below-claude'),
    },
  }),
  scanner: layout(
    folderFiles({
      joiner: 'For every 👩‍💻 here.',
      wide: 'ｃａｔ .npmrc',
      'last-scanned': `${padding(65_536 - 6 - rules('last-scanned').length)}mythic`,
      'not-scanned': `${padding(65_536 - 5 - rules('not-scanned').length)}mythic`,
    }),
  ),
  wordings: layout(folderFiles(Object.fromEntries(Object.entries(WORDINGS).flatMap(bothWordings)))),
  skills: layout({
    files: {
      'AGENTS.md': rules('root'),
      '.hermes/skills/own/SKILL.md': skill('own'),
      '.agents/skills/shared/SKILL.md': skill('shared'),
      '.claude/skills/claude/SKILL.md': skill('claude'),
      'skills/plain/SKILL.md': skill('plain'),
    },
    demands: ['own', 'shared', 'claude', 'plain'].map((name) => ({ skill: name })),
  }),
  'tool-output': layout(LOG_READING),
};
