// Builds dist/. With --check, fails if the committed dist/ differs from a fresh build.
// The npm script is not called `build`: npm would then install every development dependency for a git URL.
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

async function bundle(input, folder, name, mode) {
  const { code, assets } = await ncc(resolve('.build/js', input), {
    cache: false,
    quiet: true,
    license: 'licenses.txt',
    target: 'es2022',
  });
  // Libraries point to source maps that are not bundled, and test runners complain of them.
  const withoutMaps = (text) => String(text).replace(/^\/\/# sourceMappingURL=.*$/gm, '');
  write(`${folder}/${name}`, withoutMaps(code), mode);
  for (const [asset, { source }] of Object.entries(assets))
    write(`${folder}/${asset}`, withoutMaps(source));
}

// Jest cannot load ES modules, so the library is one CommonJS bundle behind a small file for each entry and module kind.
writeFileSync(
  '.build/js/core.cjs',
  `module.exports = { index: require('./hosts/library/index.js'), matchers: require('./hosts/library/to-preserve.js') };`,
);
await bundle('core.cjs', 'library', 'core.cjs');
await bundle('hosts/action/index.js', 'action', 'index.js');
await bundle('hosts/cli/index.js', 'cli', 'index.js', 0o755);
const worker = await ncc(resolve('.build/js/hosts/worker/index.js'), {
  cache: false,
  quiet: true,
  target: 'es2022',
});
for (const folder of ['action', 'cli', 'library']) write(`${folder}/worker.js`, worker.code);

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
