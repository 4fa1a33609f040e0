import type { Agent } from './agent.js';
import { antigravity } from './antigravity/agent.js';
import { buffaly } from './buffaly/agent.js';
import { claudeCode } from './claude-code/agent.js';
import { cline } from './cline/agent.js';
import { codex } from './codex/agent.js';
import { copilotCli } from './copilot-cli/agent.js';
import { copilotVscode } from './copilot-vscode/agent.js';
import { cursor } from './cursor/agent.js';
import { geminiCli } from './gemini-cli/agent.js';
import { hermes } from './hermes/agent.js';
import { junie } from './junie/agent.js';
import { kiro } from './kiro/agent.js';
import { fabrcore, ladder } from './ladder/agent.js';
import { openclaw } from './openclaw/agent.js';
import { opencode } from './opencode/agent.js';
import { opencode2 } from './opencode-2/agent.js';
import { rooCode } from './roo-code/agent.js';
import { windsurf } from './windsurf/agent.js';
import { zed } from './zed/agent.js';

/** In the order in which reports list them. Nothing else outside its folder names an agent. */
export const AGENTS: Agent[] = [
  claudeCode,
  codex,
  geminiCli,
  opencode,
  openclaw,
  copilotCli,
  copilotVscode,
  cursor,
  windsurf,
  cline,
  hermes,
  opencode2,
  zed,
  kiro,
  junie,
  antigravity,
  rooCode,
  buffaly,
  fabrcore,
  ladder,
];

export const agentNamed = (id: string): Agent | undefined =>
  AGENTS.find((agent) => agent.id === id.toLowerCase());
