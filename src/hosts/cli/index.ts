// Runs main.js, the bundle beside this file, with the code that V8 compiled for an earlier run.
// The bundle script writes that file in ASCII, as one function expression.
// Node's own `enableCompileCache` needs Node 22, and uses the shared temporary folder.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { openCodeCache } from './code-cache.js';

const folder = dirname(fileURLToPath(import.meta.url));
// The name is in parts so that the bundler does not look for the file while building.
const filename = join(folder, ['main', 'js'].join('.'));
const source = readFileSync(filename);

// A cache holds the functions that its run called, so each command has its own.
const args = process.argv.slice(2);
const [command = ''] = args;
const isCommand = /^[a-z]{1,20}$/.test(command) && !args.includes('--help') && !args.includes('-h');
// The language server starts once, and promises to write no file.
const cache =
  isCommand && command !== 'lsp' ? openCodeCache(command, source, process.env) : undefined;

const cachedData = cache?.read();
const script = new Script(source.toString('latin1'), { filename, cachedData });
if (cache && (!cachedData || script.cachedDataRejected)) {
  process.once('exit', (exitCode) => {
    const hasRun = exitCode !== 2;
    if (hasRun) cache.write(script.createCachedData());
  });
}

const bundle = { exports: {} };
const importAtRunTime = (url: string) => import(/* webpackIgnore: true */ url);
const run = script.runInThisContext();
run(createRequire(filename), bundle, filename, folder, importAtRunTime);
