import { join } from 'node:path';
import { write } from '../../support/repository.js';
import { runToEnd } from '../isolation.js';
import { chatCompletions } from '../protocols/chat-completions.js';
import { serve } from './server.js';
import { reads, SUBAGENT_TASK, workReportedAs } from './work.js';

const TOKEN = 'dummy';
const CONVERSATION_ACCESS = 'plugins.entries.compaction-guard.hooks.allowConversationAccess';
const ENV = {
  OPENCLAW_OFFLINE: '1',
  OPENCLAW_NO_AUTO_UPDATE: '1',
  OPENCLAW_DISABLE_BONJOUR: '1',
  OPENCLAW_NO_RESPAWN: '1',
  CI: 'true',
};

/** Safeguard mode rejects a summary that lacks one of these. */
const HEADINGS = [
  'Decisions',
  'Open TODOs',
  'Constraints/Rules',
  'Pending user asks',
  'Exact identifiers',
];

const configOf = (workspace, url, { compaction, hasPlugins = false, ...defaults }) => ({
  agents: {
    defaults: {
      workspace,
      model: { primary: 'stub/model' },
      skipBootstrap: true,
      heartbeat: { every: '0m' },
      compaction: { memoryFlush: { enabled: false }, ...compaction },
      ...defaults,
    },
  },
  models: {
    catalogRefresh: { enabled: false },
    providers: {
      stub: {
        baseUrl: url,
        apiKey: 'dummy',
        api: 'openai-completions',
        models: [{ id: 'model', name: 'model', contextWindow: 200_000, maxTokens: 32_000 }],
      },
    },
  },
  gateway: {
    mode: 'local',
    bind: 'loopback',
    auth: { mode: 'token', token: TOKEN },
    controlUi: { enabled: false },
    http: { endpoints: { chatCompletions: { enabled: true } } },
  },
  logging: { file: join(workspace, '.git/openclaw.log') },
  update: { checkOnStart: false },
  telemetry: { enabled: false },
  plugins: { enabled: hasPlugins },
});

export const openclaw = {
  package: 'openclaw',
  version: '2026.9.6',
  bin: 'openclaw',
  minimumNode: 24,
  protocol: chatCompletions,
  fillWindow: workReportedAs(190_000),
  // In the middle of a turn it compacts only when the model refuses a request.
  guard: {
    lastsOneRequest: true,
    subagent: 'general',
    fillTurn: [...reads(6), { overflows: true }],
    isForUser: true,
    trust: (place) => runToEnd(place, ['config', 'set', CONVERSATION_ACCESS, 'true'], ENV),
    settings: { hasPlugins: true, compaction: { mode: 'default' } },
  },
  kindOf: (body) => (body.tools?.length ? 'turn' : 'summary'),
  summaryFor: (_body, text) => HEADINGS.map((heading) => `## ${heading}\n${text}`).join('\n\n'),
  toolCall: ({ read }, { root }) =>
    read
      ? { name: 'read', input: { path: join(root, read) } }
      : { name: 'tool_call', input: { id: 'sessions_spawn', args: { task: SUBAGENT_TASK } } },

  configure: ({ home, cwd }, url, settings) =>
    write(home, { '.openclaw/openclaw.json': configOf(cwd, url, settings) }),

  async start(place) {
    const { post, ...server } = await serve(place, ['gateway', 'run'], ENV, '/readyz');
    const headers = {
      authorization: `Bearer ${TOKEN}`,
      'x-openclaw-session-key': 'agent:main:main',
    };
    const send = (content) =>
      post(
        '/v1/chat/completions',
        { model: 'openclaw', messages: [{ role: 'user', content }] },
        headers,
      );
    return { send, ...server };
  },
};
