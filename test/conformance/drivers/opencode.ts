import { join } from 'node:path';
import { write } from '../../support/repository.js';
import { chatCompletions } from '../protocols/chat-completions.js';
import { serve } from './server.js';
import { readsReportedAs, SUBAGENT_TASK, workReportedAs } from './work.js';

const SWITCHED_OFF = ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'];

const ENV = {
  npm_config_offline: 'true',
  ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
};

const configOf = (url) => ({
  model: 'stub/model',
  provider: {
    stub: {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: url, apiKey: 'dummy' },
      models: { model: { limit: { context: 200_000, output: 32_000 } } },
    },
  },
  autoupdate: false,
  share: 'disabled',
  snapshot: false,
});

export const opencode = {
  package: 'opencode-ai',
  version: '1.19.5',
  bin: 'opencode',
  protocol: chatCompletions,
  fillWindow: workReportedAs(190_000),
  guard: {
    lastsOneRequest: true,
    subagent: 'general',
    fillTurn: readsReportedAs(190_000),
    settings: { hasPlugins: true },
  },
  kindOf: (body) => (body.tools?.length ? 'turn' : 'summary'),
  toolCall({ read, skill, subagent }, { root }) {
    if (skill) return { name: 'skill', input: { name: skill } };
    if (read) return { name: 'read', input: { filePath: join(root, read) } };
    return {
      name: 'task',
      input: { description: 'Look', prompt: SUBAGENT_TASK, subagent_type: subagent },
    };
  },

  async start(place, url, { hasPlugins = false }) {
    write(place.home, { '.config/opencode/opencode.json': configOf(url) });
    const env = hasPlugins ? ENV : { ...ENV, OPENCODE_PURE: '1' };
    const { post, ...server } = await serve(place, ['serve'], env, '/global/health');
    // With a title given, the summarizer's is the only request without tools.
    const { id } = await post('/session', { title: 'Conformance' });
    return {
      send: (text) => post(`/session/${id}/message`, { parts: [{ type: 'text', text }] }),
      ...server,
    };
  },
};
