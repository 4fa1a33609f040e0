import { join } from 'node:path';
import { write } from '../../support/repository.js';
import { runToEnd } from '../isolation.js';
import { generateContent } from '../protocols/generate-content.js';
import { textIn } from '../rules.js';
import { readsReportedAs, SUBAGENT_TASK, workTurn } from './work.js';

const SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  model: { name: 'gemini-2.5-pro' },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
};

export const geminiCli = {
  package: '@google/gemini-cli',
  version: '0.72.0',
  bin: 'gemini',
  protocol: generateContent,
  // Reported usage is forgotten on resuming, so the history must really be this long.
  fillWindow: [workTurn(30_000)],
  guard: { subagent: 'generalist', fillTurn: readsReportedAs(900_000) },
  kindOf(body) {
    if (/<state_snapshot>/.test(textIn(body.systemInstruction))) return 'summary';
    return body.tools?.length ? 'turn' : 'aside';
  },
  summaryFor: (_body, text) => `<state_snapshot>${text}</state_snapshot>`,
  toolCall({ read, skill, subagent }, { root }) {
    if (skill) return { name: 'activate_skill', input: { name: skill } };
    if (read) return { name: 'read_file', input: { file_path: join(root, read) } };
    return { name: 'invoke_agent', input: { agent_name: subagent, prompt: SUBAGENT_TASK } };
  },

  start(place, url) {
    write(place.home, { '.gemini/settings.json': SETTINGS });
    const env = {
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: 'dummy',
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      GEMINI_CLI_NO_RELAUNCH: 'true',
    };
    let resume = [];
    return {
      async send(text) {
        await runToEnd(place, ['--allowed-tools', 'activate_skill', ...resume], env, text);
        resume = ['--resume', 'latest'];
      },
    };
  },
};
