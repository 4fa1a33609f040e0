// Builds dist/. With --check, fails if the committed dist/ differs from a fresh build.
// The npm script is not called `build`: npm would then install every development dependency for a git URL.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { generateDtsBundle } from 'dts-bundle-generator';
import { jsonSchema } from './json-schema.js';

const FRESH = '.build/dist';
const ENTRIES = ['action', 'cli', 'library'];
const TYPED_ENTRIES = ['library'];

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(join(FRESH, path)), { recursive: true });
  writeFileSync(join(FRESH, path), content, { mode });
}

function filesIn(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

rmSync('.build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });

for (const entry of ENTRIES) {
  const options = { cache: false, quiet: true, license: 'licenses.txt', target: 'es2022' };
  const { code, assets } = await ncc(resolve(`.build/js/${entry}/index.js`), options);
  write(`${entry}/index.js`, code, entry === 'cli' ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets)) write(`${entry}/${name}`, source);
}
const declarations = generateDtsBundle(
  TYPED_ENTRIES.map((entry) => ({
    filePath: `src/${entry}/index.ts`,
    output: { noBanner: true, exportReferencedTypes: false },
  })),
  { preferredConfigPath: 'tsconfig.json' },
);
for (const [index, entry] of TYPED_ENTRIES.entries()) write(`${entry}/index.d.ts`, declarations[index]);
write('invariants.schema.json', `${JSON.stringify(jsonSchema(), null, 2)}\n`);

if (process.argv.includes('--check')) {
  const read = (path) => (existsSync(path) ? readFileSync(path, 'latin1') : undefined);
  const names = [...new Set([...filesIn(FRESH), ...filesIn('dist')])];
  const stale = names.filter((name) => read(join(FRESH, name)) !== read(join('dist', name)));
  console.log(stale.length > 0 ? `dist/ is stale: ${stale.join(', ')}. Run: npm run bundle` : 'dist/ is current.');
  process.exitCode = stale.length > 0 ? 1 : 0;
} else {
  rmSync('dist', { recursive: true, force: true });
  cpSync(FRESH, 'dist', { recursive: true });
}
