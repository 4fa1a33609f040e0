import { claudeCode } from './claude-code.js';
import { cline } from './cline.js';
import { codex } from './codex.js';
import { copilotCli } from './copilot-cli.js';
import { geminiCli } from './gemini-cli.js';
import { hermes } from './hermes.js';
import { openclaw } from './openclaw.js';
import { opencode } from './opencode.js';
import { opencode2 } from './opencode-2.js';
import { OWN_FOLDERS } from './own-folders.js';

const BY_AGENT = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  openclaw,
  opencode,
  'copilot-cli': copilotCli,
  cline,
  hermes,
  'opencode-2': opencode2,
};

export const LAYOUTS = Object.fromEntries(
  Object.entries(BY_AGENT).map(([agent, layouts]) => [
    agent,
    { ...layouts, ...OWN_FOLDERS[agent] },
  ]),
);
