// What a hook's command would print, as far as that can be told without running it.

const QUOTED = /"([^"`\\]*)"|'([^'$]*)'|\\([^$])/g;
const SHELL_WORD = `(?:${QUOTED.source}|[^\\s"'\\\\;&|<>()*?\`])+`;
const PRINTS_FILE = new RegExp(`^\\s*cat\\s+(${SHELL_WORD})\\s*$`);
/** Claude Code fills in this spelling itself. Only a POSIX shell expands the one without braces. */
const PLACEHOLDER = /^\$\{CLAUDE_PROJECT_DIR\}\//;
const VARIABLE = /^\$CLAUDE_PROJECT_DIR\//;

interface Command {
  command: string;
  /** With these, the command is a program and no shell is involved. */
  args?: string[];
  shell?: string;
}

/** The one file that a plain `cat` prints, relative to the folder that Claude Code starts in. */
export function printedBy({ command, args, shell }: Command): string | undefined {
  const path = args ? argumentOf(command, args) : wordOf(command, shell);
  const relative = path?.replace(PLACEHOLDER, '');
  return relative?.includes('$') ? undefined : relative;
}

const argumentOf = (command: string, args: string[]): string | undefined =>
  command === 'cat' && args.length === 1 ? args[0] : undefined;

/** Single quotes keep a variable from expanding, so no word with both is recognised. */
function wordOf(command: string, shell?: string): string | undefined {
  const word = PRINTS_FILE.exec(command)?.[1]?.replace(QUOTED, '$1$2$3');
  return shell === 'powershell' ? word : word?.replace(VARIABLE, '');
}
