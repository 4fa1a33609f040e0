import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, write } from '../../support/repository.js';
import { runToEnd } from '../isolation.js';
import { chatCompletions } from '../protocols/chat-completions.js';
import { textIn } from '../rules.js';
import { reads, SUBAGENT_TASK } from './work.js';

const PROMPT_TOKENS = 1_000_000;
const FILLS_WINDOW = 'fills-the-window';

/** The first call starts a compaction, and the request after the second one takes it in. */
const FILLING_CALLS = [
  { glob: FILLS_WINDOW, reportedTokens: 0.85 * PROMPT_TOKENS },
  { glob: 'absent' },
];

/** The program unpacks itself at its first start, which is too slow to repeat for each layout. */
let unpacked = '';

const envOf = (url) => ({
  COPILOT_OFFLINE: 'true',
  COPILOT_AUTO_UPDATE: 'false',
  COPILOT_PKG_CACHE_HOME: unpacked,
  COPILOT_MODEL: 'stub',
  COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
  COPILOT_PROVIDER_API_KEY: 'dummy',
  COPILOT_PROVIDER_MAX_PROMPT_TOKENS: String(PROMPT_TOKENS),
  COPILOT_PROVIDER_MAX_OUTPUT_TOKENS: '4000',
});

function failedCompaction(home) {
  const folder = join(home, '.copilot/session-state');
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('events.jsonl'))
    .flatMap((path) => readFileSync(join(folder, path), 'utf8').split('\n'))
    .find((line) => line.includes('compaction_complete","data":{"success":false'));
}

export const copilotCli = {
  package: '@github/copilot',
  version: '1.0.102',
  bin: 'copilot',
  protocol: chatCompletions,
  fillWindow: [{ user: 'Is that all?', calls: FILLING_CALLS }],
  // It keeps the oldest 6,000 and the newest 24,000 characters that the user typed.
  guard: {
    subagent: 'general-purpose',
    fillTurn: [...reads(2), ...FILLING_CALLS],
    pastedBefore: 7000,
    pastedAfter: 30_000,
    trust: ({ home, root }) => write(home, { '.copilot/config.json': { trustedFolders: [root] } }),
  },
  kindOf: ({ messages }) =>
    textIn(messages.at(-1)).includes('<checkpoint_title>') ? 'summary' : 'turn',
  isBesideSummary: ({ messages }) => textIn(messages.at(-2)?.tool_calls).includes(FILLS_WINDOW),
  toolCall({ read, skill, glob, subagent }, { root }) {
    const task = { name: 'look', description: 'Look', prompt: SUBAGENT_TASK, mode: 'sync' };
    if (subagent) return { name: 'task', input: { ...task, agent_type: subagent } };
    if (skill) return { name: 'skill', input: { skill } };
    if (read) return { name: 'view', input: { path: join(root, read) } };
    return { name: 'glob', input: { pattern: glob } };
  },

  start(place, url) {
    unpacked ||= scratch();
    let resume = [];
    return {
      async send(text) {
        const args = ['--silent', '--allow-all-paths', ...resume];
        await runToEnd(place, args, envOf(url), text);
        resume = ['--continue'];
        const failure = failedCompaction(place.home);
        if (failure) throw new Error(`A compaction failed: ${failure}`);
      },
    };
  },
};
