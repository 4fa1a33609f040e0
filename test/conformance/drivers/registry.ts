import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { geminiCli } from './gemini-cli.js';
import { openclaw } from './openclaw.js';
import { opencode } from './opencode.js';

/** By the name of the strategy that models the agent. */
export const DRIVERS = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  openclaw,
  opencode,
};
