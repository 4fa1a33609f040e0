import { join } from 'node:path';
import { write } from '../../support/repository.js';
import { chatCompletions } from '../protocols/chat-completions.js';
import { textIn } from '../rules.js';
import { serve } from './server.js';
import { readsReportedAs, SUBAGENT_TASK, workReportedAs } from './work.js';

const SWITCHED_OFF = ['AUTOUPDATE', 'MODELS_FETCH', 'FREE_MODELS', 'FILEWATCHER'];

const ENV = {
  OPENCODE_PASSWORD: 'dummy',
  npm_config_offline: 'true',
  ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
};
const LOGIN = { authorization: `Basic ${btoa(`opencode:${ENV.OPENCODE_PASSWORD}`)}` };

const configOf = (url) => ({
  model: 'stub/model',
  providers: {
    stub: {
      package: 'aisdk:@ai-sdk/openai-compatible',
      settings: { baseURL: url, apiKey: 'dummy' },
      models: { model: { limit: { context: 200_000, output: 32_000 } } },
    },
  },
  snapshots: false,
});

export const opencode2 = {
  package: '@opencode/cli',
  version: '2.2.5',
  bin: 'opencode',
  protocol: chatCompletions,
  fillWindow: workReportedAs(175_000),
  guard: { lastsOneRequest: true, subagent: 'general', fillTurn: readsReportedAs(175_000) },
  // The summarizer gets the same prompt and tools as a turn, and one more message.
  kindOf(body) {
    if (textIn(body.messages.at(-1)).includes('<template>')) return 'summary';
    return body.tools?.length ? 'turn' : 'aside';
  },
  // A summary without one of the template's headings is refused.
  summaryFor: (_body, text) => `## Objective\n- ${text}`,
  toolCall({ read, skill, subagent }, { root }) {
    if (skill) return { name: 'skill', input: { id: skill } };
    if (read) return { name: 'read', input: { path: join(root, read) } };
    return {
      name: 'subagent',
      input: { description: 'Look', prompt: SUBAGENT_TASK, agent: subagent },
    };
  },

  async start(place, url) {
    write(place.home, { '.config/opencode/opencode.json': configOf(url) });
    const { post, ...server } = await serve(place, ['serve'], ENV, '/api/info', LOGIN);
    const { data } = await post('/api/session', {
      title: 'Conformance',
      location: { directory: place.cwd },
    });
    return {
      async send(text) {
        await post(`/api/session/${data.id}/prompt`, { text });
        await post(`/api/experimental/session/${data.id}/wait`);
      },
      ...server,
    };
  },
};
