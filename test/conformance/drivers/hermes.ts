import { join } from 'node:path';
import { write } from '../../support/repository.js';
import { launch, runToEnd } from '../isolation.js';
import { chatCompletions } from '../protocols/chat-completions.js';
import { textIn } from '../rules.js';
import { connect } from './json-rpc.js';
import { readsReportedAs, SUBAGENT_TASK, workTurn } from './work.js';

const WINDOW = 131_072;

/** A layout's `settings` are laid over these, as a user's own config.yaml. */
const configOf = (url, { model, ...settings }) => ({
  model: {
    provider: 'custom',
    default: 'stub',
    base_url: url,
    api_key: 'dummy',
    context_length: WINDOW,
    ...model,
  },
  auxiliary: { title_generation: { enabled: false } },
  // These reviews would talk to the model in the background, and take the script's replies.
  memory: { nudge_interval: 0 },
  skills: { creation_nudge_interval: 0 },
  security: { allow_lazy_installs: false },
  ...settings,
});

/** The summary is asked for without streaming. */
const protocol = {
  ...chatCompletions,
  reply(answer, body) {
    if (body.stream) return chatCompletions.reply(answer, body);
    const message = { role: 'assistant', content: answer.text };
    const choices = [{ index: 0, message, finish_reason: 'stop' }];
    return { id: answer.id, object: 'chat.completion', model: body.model, choices };
  },
};

async function open(place) {
  const running = launch(place, ['acp'], {});
  const request = connect(running);
  await request('initialize', { protocolVersion: 1, clientCapabilities: {} });
  return { running, request };
}

export const hermes = {
  registry: 'pypi',
  package: 'hermes-agent',
  extras: ['acp'],
  version: '0.19.0',
  bin: 'hermes',
  protocol,
  // Between turns Hermes goes by its own estimate, so the history must really be this long.
  fillWindow: Array.from({ length: 10 }, () => workTurn(570)),
  guard: {
    lastsOneRequest: true,
    subagent: 'general',
    fillTurn: readsReportedAs(120_000, 8),
    isForUser: true,
    trust: (place) => runToEnd(place, ['plugins', 'enable', 'compaction-guard'], {}),
  },
  kindOf(body) {
    if (body.tools?.length) return 'turn';
    return /TURNS TO (?:SUMMARIZE|INCORPORATE)/.test(textIn(body.messages)) ? 'summary' : 'aside';
  },
  toolCall({ read, skill }, { root }) {
    if (skill) return { name: 'skill_view', input: { name: skill } };
    if (read) return { name: 'read_file', input: { path: join(root, read) } };
    return { name: 'delegate_task', input: { goal: SUBAGENT_TASK } };
  },

  configure: ({ home }, url, settings) =>
    write(home, { '.hermes/config.yaml': configOf(url, settings) }),

  // The Agent Client Protocol spares Hermes a slow start for every turn.
  async start(place) {
    let { running, request } = await open(place);
    const where = { cwd: place.cwd, mcpServers: [] };
    const { sessionId } = await request('session/new', where);
    function stop() {
      running.child.kill('SIGKILL');
      return running.ended;
    }
    return {
      send: (text) => request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] }),
      stop,
      async restart() {
        await stop();
        ({ running, request } = await open(place));
        await request('session/load', { sessionId, ...where });
      },
    };
  },
};
