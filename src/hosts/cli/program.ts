import { Command, InvalidArgumentError, Option } from 'commander';
import { FAIL_ON } from '../../engine/report/report.js';
import { FORMATS } from '../../reports/format.js';
import { VERSION } from '../../version.js';

const EXIT_CODES = '\nExit codes: 0 passed, 1 something blocks, 2 could not run.';

const repeatable = (flags: string, description: string) =>
  new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);

const fileOption = () =>
  repeatable('--file <path>', 'an invariants file; may be repeated (default: find them all)');

function parseSize(text: string): number {
  const size = Number(text.replace(/%$/, ''));
  if (Number.isInteger(size) && size >= 1 && size <= 100) return size;
  throw new InvalidArgumentError('Use a whole number from 1 to 100.');
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new InvalidArgumentError('Use a number of seconds, at most 3600.');
}

/** Each command's modules are evaluated when it runs, so that no command pays for another. */
export function createProgram(finish: (exitCode: number) => void): Command {
  const program = new Command('compaction-guard')
    .description("Tests that an AI agent's rules survive context compaction.")
    .version(VERSION)
    .addHelpText('after', EXIT_CODES)
    .exitOverride();

  const gating = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .addOption(fileOption())
      .addOption(
        new Option('--fail-on <severity>', 'which gated losses give exit code 1')
          .choices(FAIL_ON)
          .default('critical'),
      );

  const running = (name: string, description: string) =>
    gating(name, description)
      .option('--base <ref>', 'compare with this commit, and block a weakening of the test')
      .option('--only-new', 'with --base, block only on what got worse');

  const withOutput = (command: Command, format: string) =>
    command
      .addOption(
        new Option('--format <format>', 'the form of the report').choices(FORMATS).default(format),
      )
      .option('-o, --output <file>', 'write the report to a file')
      .option('--category <name>', 'the Code Scanning category, for sarif');

  const reporting = (name: string, description: string, format: string) =>
    withOutput(running(name, description), format).action(async (flags) =>
      finish(await (await import('./test.js')).test(flags)),
    );

  withOutput(
    running('check', 'run what the Action runs: scan every line, and test the invariants'),
    'text',
  ).action(async (flags) => finish(await (await import('./test.js')).check(flags)));

  const scanning = program
    .command('scan')
    .description('show what each agent gets of the instruction files, and what never arrives')
    .option('--base <ref>', 'compare with this commit, and block only on what got worse')
    .addOption(repeatable('--agent <name>', 'an agent in use; may be repeated (default: detect)'));
  withOutput(scanning, 'text').action(async (flags) =>
    finish(await (await import('./scan.js')).scan(flags)),
  );

  program
    .command('protect')
    .description('print the change that makes agents put back what was typed, after a compaction')
    .addOption(repeatable('--agent <name>', 'an agent in use; may be repeated (default: detect)'))
    .option('--user', 'for all your projects, in your own settings (default: this project)')
    .option('--write', 'apply it')
    .option('--remove', 'take the guard out again')
    .addOption(
      new Option('--status', 'is it installed and trusted, and did it last run well?').conflicts([
        'write',
        'remove',
      ]),
    )
    .action(async (flags) => finish((await import('./protect.js')).protect(flags)));

  program
    .command('init')
    .description(
      'write invariants.yaml from the instruction files, or a sample where there are none',
    )
    .option('--file <path>', 'where to write it (default: invariants.yaml)')
    .option('--force', 'replace the file if it exists')
    .action(async (flags) => finish((await import('./init.js')).init(flags)));

  reporting('test', 'run the matrix and print the results', 'text');
  reporting('report', 'run the matrix and write a report for other tools', 'json');
  running('ci', 'run the matrix and print failures only, one line each').action(async (flags) =>
    finish(await (await import('./test.js')).ci(flags)),
  );

  program
    .command('record')
    .description('ask a summarizer or judge what the recording lacks; no other command calls one')
    .addOption(fileOption())
    .option('-y, --yes', 'do not ask before calling')
    .option('--timeout <seconds>', 'how long to wait for each try of a call', parseSeconds, 120)
    .action(async (flags) => finish(await (await import('./record.js')).record(flags)));

  program
    .command('simulate')
    .description('show what a strategy keeps; interactive on a terminal')
    .addOption(fileOption())
    .option('--strategy <name>', 'print this strategy and exit')
    .option('--size <percent>', 'the share of the conversation that fits (default: 50)', parseSize)
    .action(async (flags) => finish(await (await import('./simulate.js')).simulate(flags)));

  program
    .command('explain')
    .description("show one rule's way from its file to the model, or what a finding means")
    .argument('<id>', "the invariant's id, or a finding's code such as `undelivered`")
    .addOption(fileOption())
    .action(async (id, flags) => finish(await (await import('./explain.js')).explain(id, flags)));

  withOutput(gating('audit', 'check real agent logs, compaction by compaction'), 'text')
    .argument('[logs...]', "log files (default: this project's, from the agents' usual folders)")
    .option('--before <file>', 'for any other system: the context before a compaction')
    .option('--after <file>', 'and the context after it')
    .addOption(
      new Option('--judge <judge>', 'ask the built-in model about unsure rules').choices(['nli']),
    )
    .option(
      '--hook',
      "check the summary that Claude Code's PostCompact hook gets on standard input",
    )
    .action(async (logs, flags) => finish(await (await import('./audit.js')).audit(logs, flags)));

  program
    .command('pin')
    .description('print the change that keeps the lost rules, and prove it')
    .addOption(fileOption())
    .option('--base <ref>', 'the branch that the change will merge into (default: the main one)')
    .option('--write', 'apply it')
    .action(async (flags) => finish(await (await import('./pin.js')).pin(flags)));

  program
    .command('restore')
    .description('print the messages after a compaction, with what the person typed put back')
    .requiredOption('--before <file>', 'the messages before the compaction, as JSON')
    .requiredOption('--after <file>', 'the messages after it')
    .option('--max-characters <number>', 'the most that is added (default: 8000)', (text) => {
      if (/^[1-9]\d*$/.test(text)) return Number(text);
      throw new InvalidArgumentError('Use a whole number above 0.');
    })
    .action(async (flags) => finish((await import('./restore.js')).restore(flags)));

  program
    .command('accept')
    .description('bring invariants up to date with rules that were reworded or removed on purpose')
    .argument('[ids...]', 'the invariants (default: those that were reworded)')
    .addOption(fileOption())
    .option('--base <ref>', 'the branch that the change will merge into (default: the main one)')
    .option('--wording <text>', "the rule's new wording, where that is not clear")
    .addOption(
      new Option('--removed', 'the rule is gone, though a text like it stays').conflicts('wording'),
    )
    .action(async (ids, flags) => finish(await (await import('./accept.js')).accept(ids, flags)));

  program
    .command('lsp')
    .description('serve an editor: a language server on standard input and output')
    // Editors add these to any server's command line.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async () => (await import('../editor/server.js')).serve());

  return program;
}
