import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { quote } from '../../text/phrases.js';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const KEPT_LOG_LENGTH = 2000;
const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
const TOKENS = ['GITHUB_TOKEN', 'GH_TOKEN', 'GH_ENTERPRISE_TOKEN', 'INPUT_GITHUB-TOKEN'];
/** The runner's own credentials, the Action's inputs, and the files through which a step sets outputs. */
const RUNNER_VARIABLE = /^(?:INPUT_|ACTIONS_|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/;

export const ALL_ELSE = 'Print all else to standard error.';

export interface ChildOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
}

/** User code that crashed, hung or wrote too much. */
export class ChildFailure extends Error {
  constructor(
    message: string,
    /** Set if it ended by itself. */
    readonly exitCode?: number,
  ) {
    super(message);
  }
}

function withoutTokens(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const secrets = TOKENS.flatMap((name) => env[name] || []);
  const isSafe = ([name, value = '']: [string, string | undefined]) =>
    !RUNNER_VARIABLE.test(name) && !secrets.some((secret) => value.includes(secret));
  return Object.fromEntries(Object.entries(env).filter(isSafe));
}

/** Windows has no process groups, and ending cmd.exe alone would leave its command running. */
function killWindowsTree(pid: number): void {
  // It looks for a program in the working folder first, which must not be the repository.
  const options = { cwd: dirname(process.execPath), windowsHide: true };
  spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], options);
}

/** A process group that runs user code, with limits on its time and output. `stop` leaves none of it behind. */
export class Child {
  readonly #process: ChildProcess;
  readonly #timeoutSeconds: number;
  #answer = '';
  #log = '';
  #bytes = 0;
  #ending?: { code: number | null; reason: string };
  #wake = () => {};

  /** Its answers come on `answerDescriptor`. All else that it prints is kept only to explain a failure. */
  constructor(
    command: string,
    args: string[] | 'shell',
    answerDescriptor: 1 | 3,
    { cwd, env, timeoutSeconds }: ChildOptions,
  ) {
    this.#timeoutSeconds = timeoutSeconds;
    const options = {
      cwd,
      env: withoutTokens(env),
      shell: args === 'shell',
      detached: process.platform !== 'win32',
      windowsHide: true,
    };
    this.#process = spawn(command, args === 'shell' ? [] : args, {
      ...options,
      stdio: ['pipe', 'pipe', 'pipe', answerDescriptor === 3 ? 'pipe' : 'ignore'],
    });
    for (const descriptor of [1, 2, 3]) {
      (this.#process.stdio[descriptor] as Readable | null)
        ?.setEncoding('utf8')
        .on('data', (text: string) => this.#receive(text, descriptor === answerDescriptor));
    }
    // A child that exits without reading breaks the pipe. Its exit code says more.
    this.#process.stdin?.on('error', () => {});
    // What it started could keep its output open for ever.
    this.#process.on('exit', this.#kill);
    this.#process.on('error', (error) =>
      this.#end(null, `It could not be started (${error.message}).`),
    );
    this.#process.on('close', (code, signal) =>
      this.#end(code, signal ? `It was ended by ${signal}.` : `It exited with code ${code}.`),
    );
    process.on('exit', this.#kill);
    for (const signal of SIGNALS) process.on(signal, this.#passOn);
  }

  /** Sends one line and waits for one that is not blank. `protocol` is said if none comes. */
  async ask(line: string, protocol = ''): Promise<string> {
    this.#refuseUnasked();
    this.#bytes = 0;
    this.#process.stdin?.write(`${line}\n`);
    await this.#until(() => this.#answer.trimStart().includes('\n'), protocol);
    const [answer = '', ...rest] = this.#answer.trimStart().split('\n');
    this.#answer = rest.join('\n');
    return answer;
  }

  /** Sends all the input and waits for a clean exit. */
  async finish(input: string): Promise<string> {
    this.#process.stdin?.end(input);
    await this.#until(() => this.#ending?.code === 0);
    return this.#answer;
  }

  failure(reason: string, exitCode?: number): ChildFailure {
    const log = this.#log.trim();
    return new ChildFailure(log === '' ? reason : `${reason} It printed: ${log}`, exitCode);
  }

  stop(): void {
    this.#kill();
    for (const stream of this.#process.stdio) stream?.destroy();
    process.off('exit', this.#kill);
    for (const signal of SIGNALS) process.off(signal, this.#passOn);
  }

  /** A line too many would be taken for the answer to the next request. */
  #refuseUnasked(): void {
    const unasked = this.#answer.trim();
    if (unasked === '') return;
    throw this.failure(
      `It printed more than one line for a request: ${quote(unasked)}. ${ALL_ELSE}`,
    );
  }

  async #until(isDone: () => boolean, protocol = ''): Promise<void> {
    const late = `It did not finish in ${this.#timeoutSeconds} s. Raise \`timeout\` if it needs longer.`;
    const timer = setTimeout(() => this.#end(null, late), this.#timeoutSeconds * 1000);
    while (!isDone() && !this.#ending) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    clearTimeout(timer);
    if (isDone() || !this.#ending) return;
    const { code, reason } = this.#ending;
    // A crash has a cause of its own, which the protocol would only hide.
    const mayMisunderstand = code === 0 || reason === late;
    throw this.failure(
      mayMisunderstand ? `${reason} ${protocol}`.trim() : reason,
      code ?? undefined,
    );
  }

  #receive(text: string, isAnswer: boolean): void {
    this.#bytes += text.length;
    if (this.#bytes > MAX_OUTPUT_BYTES)
      this.#end(null, `It wrote more than ${MAX_OUTPUT_BYTES / 1024 / 1024} MiB.`);
    else if (isAnswer) this.#answer += text;
    else this.#log = (this.#log + text).slice(-KEPT_LOG_LENGTH);
    if (isAnswer && text.includes('\n')) this.#wake();
  }

  #end(code: number | null, reason: string): void {
    this.#ending ??= { code, reason };
    this.#wake();
  }

  readonly #kill = (): void => {
    const { pid } = this.#process;
    try {
      if (pid === undefined) return;
      if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
      else if (this.#process.exitCode === null) killWindowsTree(pid);
    } catch {
      // It is gone already.
    }
  };

  /** Its own group does not get the terminal's Ctrl-C or hang-up. */
  readonly #passOn = (signal: NodeJS.Signals): void => {
    this.stop();
    process.kill(process.pid, signal);
  };
}
