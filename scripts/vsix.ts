// Builds the VS Code extension, with the server that is in dist/, as compaction-guard-VERSION.vsix.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import ncc from '@vercel/ncc';

const SOURCE = resolve('src/hosts/vscode');
// Within the source folder, so that the bundler finds the extension's own packages.
const BUILD = join(SOURCE, '.build');
const STAGE = join(BUILD, 'package');

/** By their names in the extension. The server runs neither a provider nor the user's code. */
const COPIES = {
  'cli/index.js': 'dist/cli/index.js',
  'cli/main.js': 'dist/cli/main.js',
  'cli/package.json': 'dist/cli/package.json',
  'cli/licenses.txt': 'dist/cli/licenses.txt',
  'invariants.schema.json': 'dist/invariants.schema.json',
  'LICENSE.txt': 'LICENSE',
  'README.md': join(SOURCE, 'README.md'),
};

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Fails on a type error. */
async function compile() {
  const tsc = ['node_modules/typescript/bin/tsc', '--project', SOURCE];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
  // The editor loads CommonJS, which ncc makes of an entry that is CommonJS.
  const entry = join(BUILD, 'js/entry.cjs');
  writeFileSync(entry, "module.exports = require('./vscode/extension.js');");
  const { code, assets } = await ncc(entry, {
    cache: false,
    quiet: true,
    target: 'es2022',
    externals: ['vscode'],
  });
  const sources = Object.entries(assets).map(([name, { source }]) => [name, source]);
  return { 'extension.cjs': code, ...Object.fromEntries(sources) };
}

/** The bundler's own list would miss the packages that minimatch has compiled into itself. */
function licenses() {
  const query = 'npm query "#vscode-languageclient, #vscode-languageclient *"';
  const packages = JSON.parse(execSync(query, { cwd: SOURCE, encoding: 'utf8' }));
  const texts = packages.map(({ name, path }) => {
    const file = readdirSync(path).find((one) => /^licen[cs]e/i.test(one));
    if (!file) throw new Error(`${name} is bundled, and has no licence file.`);
    return `${name}\n${readFileSync(join(path, file), 'utf8')}`;
  });
  return texts.join('\n\n');
}

rmSync(BUILD, { recursive: true, force: true });
mkdirSync(STAGE, { recursive: true });
// The install scripts are for signing and publishing, which this does not do.
execSync('npm ci --prefer-offline --ignore-scripts --no-audit --no-fund', {
  cwd: SOURCE,
  stdio: 'inherit',
});

const generated = { ...(await compile()), 'licenses.txt': licenses() };
const { name, version } = manifestIn('.');
const { devDependencies, type, ...manifest } = manifestIn(SOURCE);
const files = [...Object.keys(generated), ...Object.keys(COPIES)];
writeFileSync(
  join(STAGE, 'package.json'),
  JSON.stringify({ ...manifest, version, files }, null, 2),
);
for (const [path, content] of Object.entries(generated)) writeFileSync(join(STAGE, path), content);
for (const [path, from] of Object.entries(COPIES)) cpSync(from, join(STAGE, path));

const { createVSIX } = createRequire(join(SOURCE, 'package.json'))('@vscode/vsce');
await createVSIX({
  cwd: STAGE,
  packagePath: resolve(`${name}-${version}.vsix`),
  dependencies: false,
  allowMissingRepository: true,
});
