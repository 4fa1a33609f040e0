import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { geminiCli } from './gemini-cli.js';
import { openclaw } from './openclaw.js';
import { opencode } from './opencode.js';

export const LAYOUTS = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  openclaw,
  opencode,
};
