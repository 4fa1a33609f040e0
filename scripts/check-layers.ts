// Fails if a folder of src/ imports from one that comes after it.
// Usage: tsx scripts/check-layers.ts [SOURCE_FOLDER]
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import ts from 'typescript';

/** A folder imports only from those before it. */
const LAYERS = [
  'text',
  'repository',
  'config',
  'recording',
  'matching',
  'rules',
  'restore',
  'compaction',
  'agents',
  'engine',
  'reports',
  'hosts',
];

/** A file at the top, such as version.ts, is in no folder and comes before them all. */
const folderOf = (path: string): string => (path.includes('/') ? path.replace(/\/.*/, '') : '');

const isLayered = (path: string): boolean => ['', ...LAYERS].includes(folderOf(path));

function* problemsIn(root: string, file: string): Generator<string> {
  if (!isLayered(file)) {
    yield `${root}/${file}: ${folderOf(file)} is not a layer. Add it to scripts/check-layers.ts.`;
    return;
  }
  const text = readFileSync(join(root, file), 'utf8');
  for (const { fileName, pos } of ts.preProcessFile(text, true, true).importedFiles) {
    if (!fileName.startsWith('.')) continue;
    const target = posix.join(posix.dirname(file), fileName);
    const isLater = LAYERS.indexOf(folderOf(target)) > LAYERS.indexOf(folderOf(file));
    if (!isLater) continue;
    const line = text.slice(0, pos).split('\n').length;
    yield `${root}/${file}:${line}: ${folderOf(file) || file} must not import ${target}.`;
  }
}

const root = process.argv[2] ?? 'src';
const problems = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.[cm]?ts$/.test(file) && !file.includes('node_modules'))
  .map((file) => file.replaceAll(sep, '/'))
  .sort()
  .flatMap((file) => [...problemsIn(root, file)]);

if (problems.length > 0) {
  console.error(problems.join('\n'));
  console.error(`A folder imports only from those before it: ${LAYERS.join(' → ')}`);
  process.exitCode = 1;
}
