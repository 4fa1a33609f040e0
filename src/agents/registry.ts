import type { Agent } from './agent.js';
import { buffaly } from './buffaly/agent.js';
import { claudeCode } from './claude-code/agent.js';
import { codex } from './codex/agent.js';
import { geminiCli } from './gemini-cli/agent.js';
import { fabrcore, ladder } from './ladder/agent.js';
import { openclaw } from './openclaw/agent.js';
import { opencode } from './opencode/agent.js';

/** In the order in which reports list them. Nothing else outside its folder names an agent. */
export const AGENTS: Agent[] = [
  claudeCode,
  codex,
  geminiCli,
  opencode,
  openclaw,
  buffaly,
  fabrcore,
  ladder,
];

export const agentNamed = (id: string): Agent | undefined =>
  AGENTS.find((agent) => agent.id === id.toLowerCase());
