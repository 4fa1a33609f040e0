// Builds dist/. With --check, fails if the committed dist/ differs from a fresh build.
// The npm script is not called `build`: npm would then install every development dependency for a
// git URL.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import ncc from '@vercel/ncc';
import { generateDtsBundle } from 'dts-bundle-generator';
import { toAscii } from './ascii.js';
import { guardScript } from './guard-script.js';
import { jsonSchema } from './json-schema.js';

const FRESH = '.build/dist';
const LIBRARY_ENTRIES = { index: 'hosts/library/index', matchers: 'hosts/library/to-preserve' };

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(join(FRESH, path)), { recursive: true });
  writeFileSync(join(FRESH, path), content, { mode });
}

function filesIn(folder) {
  const entries = existsSync(folder)
    ? readdirSync(folder, { recursive: true, withFileTypes: true })
    : [];
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

rmSync('.build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], {
  stdio: 'inherit',
});

/** Writes the bundle's assets to `folder`, and returns its code. */
async function compile(input, folder, options = { license: 'licenses.txt' }) {
  const { code, assets } = await ncc(resolve('.build/js', input), {
    cache: false,
    quiet: true,
    target: 'es2022',
    ...options,
  });
  // Libraries point to source maps that are not bundled, and test runners complain of them.
  const withoutMaps = (text) => String(text).replace(/^\/\/# sourceMappingURL=.*$/gm, '');
  for (const [asset, { source }] of Object.entries(assets)) {
    write(`${folder}/${asset}`, withoutMaps(source));
  }
  // For globs, which we do not ask of it, fdir would load a picomatch from the user's packages.
  return withoutMaps(code).replace(/\w*__require\.resolve\("picomatch"\);\s*\w*pm = .*;/, '');
}

/** ncc makes CommonJS of an entry that is CommonJS. */
function commonJsEntry(name, code) {
  writeFileSync(`.build/js/${name}.cjs`, code);
  return `${name}.cjs`;
}

/** A module that is imported on demand stays in its bundle, and is still evaluated on demand. */
function preventChunks() {
  for (const name of filesIn('.build/js')) {
    const path = join('.build/js', name);
    const code = readFileSync(path, 'utf8');
    writeFileSync(path, code.replace(/\bimport\((?=['"]\.)/g, "$&/* webpackMode: 'eager' */ "));
  }
}

// Jest cannot load ES modules, so the library is one CommonJS bundle behind a small file for each
// entry and module kind.
async function bundleLibrary(worker) {
  const entries = Object.entries(LIBRARY_ENTRIES).map(
    ([name, path]) => `${name}: require('./${path}.js')`,
  );
  const core = commonJsEntry('core', `module.exports = { ${entries.join(', ')} };`);
  write('library/core.cjs', await compile(core, 'library'));
  write('library/worker.js', worker);
}

async function bundleAction(worker) {
  write('action/index.js', await compile('hosts/action/index.js', 'action'));
  write('action/worker.js', worker);
}

// CommonJS spares the start of Node's module loader, and one file can have one code cache.
async function bundleCli(worker) {
  const main = await compile(commonJsEntry('main', "require('./hosts/cli/main.js');"), 'cli');
  // Code from a cache cannot call `import()`, so the launcher does that for it.
  const body = toAscii(main).replaceAll('import(/* webpackIgnore: true */ ', 'importAtRunTime(');
  const parameters = 'require, module, __filename, __dirname, importAtRunTime';
  write('cli/main.js', `(function (${parameters}) {\n${body}\n})\n`);
  const launcher = commonJsEntry('launcher', "require('./hosts/cli/index.js');");
  write('cli/index.js', `#!/usr/bin/env node\n${await compile(launcher, 'cli', {})}`, 0o755);
  write('cli/worker.mjs', worker);
  write('cli/guard.mjs', (await guardScript()).script);
  // Only `record` loads the providers' clients, so no other command reads them.
  const provider = await compile('hosts/provider/index.js', 'cli', {
    license: 'provider-licenses.txt',
  });
  write('cli/provider.mjs', provider);
  // Last, because ncc writes a package.json of its own for each ES module.
  write('cli/package.json', '{\n  "type": "commonjs"\n}\n');
  write(
    'cli/worker.js',
    "exports.serve = async (...args) => (await import('./worker.mjs')).serve(...args);\n",
  );
}

preventChunks();
const worker = await compile('hosts/worker/index.js', 'action', {});
await bundleLibrary(worker);
await bundleAction(worker);
await bundleCli(worker);

const declarations = generateDtsBundle(
  Object.values(LIBRARY_ENTRIES).map((folder) => ({
    filePath: `src/${folder}.ts`,
    output: { noBanner: true, exportReferencedTypes: false },
  })),
  { preferredConfigPath: 'tsconfig.json' },
);
for (const [index, [name, folder]] of Object.entries(LIBRARY_ENTRIES).entries()) {
  const exported = Object.keys(await import(pathToFileURL(`.build/js/${folder}.js`))).join(', ');
  const types =
    declarations[index] +
    (name === 'matchers' ? readFileSync('scripts/matcher-types.txt', 'utf8') : '');
  write(
    `library/${name}.js`,
    `import core from './core.cjs';\n\nexport const { ${exported} } = core.${name};\n`,
  );
  write(`library/${name}.cjs`, `module.exports = require('./core.cjs').${name};\n`);
  for (const extension of ['d.ts', 'd.cts']) write(`library/${name}.${extension}`, types);
}
write('invariants.schema.json', `${JSON.stringify(jsonSchema(), null, 2)}\n`);

if (process.argv.includes('--check')) {
  const read = (path) => (existsSync(path) ? readFileSync(path, 'latin1') : undefined);
  const names = [...new Set([...filesIn(FRESH), ...filesIn('dist')])];
  const stale = names.filter((name) => read(join(FRESH, name)) !== read(join('dist', name)));
  console.log(
    stale.length > 0
      ? `dist/ is stale: ${stale.join(', ')}. Run: npm run bundle`
      : 'dist/ is current.',
  );
  process.exitCode = stale.length > 0 ? 1 : 0;
} else {
  rmSync('dist', { recursive: true, force: true });
  cpSync(FRESH, 'dist', { recursive: true });
}
