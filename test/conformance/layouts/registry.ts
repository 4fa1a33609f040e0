import { claudeCode } from './claude-code.js';
import { cline } from './cline.js';
import { codex } from './codex.js';
import { copilotCli } from './copilot-cli.js';
import { geminiCli } from './gemini-cli.js';
import { hermes } from './hermes.js';
import { openclaw } from './openclaw.js';
import { opencode } from './opencode.js';
import { opencode2 } from './opencode-2.js';

export const LAYOUTS = {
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
