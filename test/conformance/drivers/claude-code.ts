import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { write } from '../../support/repository.js';
import { launch } from '../isolation.js';
import { messages } from '../protocols/messages.js';
import { textIn } from '../rules.js';
import { readsReportedAs, SUBAGENT_TASK, workReportedAs } from './work.js';

const FULL_TOKENS = 370_000;
const ANY_READ = { read: '.git/HEAD' };

const STREAMING = [
  '--print',
  '--verbose',
  '--input-format',
  'stream-json',
  '--output-format',
  'stream-json',
];

function open(place, url, args) {
  const { child, ended, failure } = launch(
    place,
    [...STREAMING, '--allowedTools', 'Read,Skill', ...args],
    {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    },
  );
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async send(content) {
      child.stdin.write(
        `${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`,
      );
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (JSON.parse(line.value).type === 'result') return;
      }
      throw await failure();
    },
    stop() {
      child.stdin.end();
      return ended;
    },
  };
}

export const claudeCode = {
  package: '@anthropic-ai/claude-code',
  version: '2.1.358',
  bin: 'claude',
  protocol: messages,
  fillWindow: workReportedAs(FULL_TOKENS),
  guard: { subagent: 'general-purpose', fillTurn: readsReportedAs(FULL_TOKENS) },
  fillByCalls: [ANY_READ, ANY_READ, { ...ANY_READ, reportedTokens: FULL_TOKENS }],
  isFromSubagent: ({ system }) => textIn(system).includes('cc_is_subagent=true'),
  kindOf(body) {
    if (/<summary> block/.test(textIn(body.messages.slice(-2)))) return 'summary';
    return body.tools?.length ? 'turn' : 'aside';
  },
  summaryFor: (_body, text) => `<summary>${text}</summary>`,
  toolCall({ read, skill, subagent }, { root }) {
    if (skill) return { name: 'Skill', input: { skill } };
    if (read) return { name: 'Read', input: { file_path: join(root, read) } };
    const task = { description: 'Look around', prompt: SUBAGENT_TASK, run_in_background: false };
    return { name: 'Agent', input: { ...task, subagent_type: subagent } };
  },

  // One process serves every turn, as in a terminal: `--resume` would forget what was read and invoked.
  start(place, url, { args = [], externalImportsApproved = false }) {
    const project = {
      hasTrustDialogAccepted: true,
      hasClaudeMdExternalIncludesApproved: externalImportsApproved,
    };
    write(place.home, { '.claude.json': { projects: { [place.root]: project } } });
    let session = open(place, url, args);
    return {
      send: (content) => session.send(content),
      stop: () => session.stop(),
      async restart() {
        await session.stop();
        session = open(place, url, [...args, '--continue']);
      },
    };
  },
};
