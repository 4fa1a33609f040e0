// The report's script is embedded as a string, so that no bundler can rewrite it and every build
// writes the same page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const FOLDER = join(import.meta.dirname, '../src/reports/html');

export const GENERATED_FILE = join(FOLDER, 'script.generated.ts');

/** The text of a module that exports the compiled script. */
export function pageScriptModule(): string {
  const source = readFileSync(join(FOLDER, 'browser/script.ts'), 'utf8');
  const { outputText } = ts.transpileModule(source, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      newLine: ts.NewLineKind.LineFeed,
      removeComments: true,
    },
  });
  if (/^import\b/m.test(outputText)) throw new Error("The page's script may import only types.");
  const escaped = outputText.replace(/\\|`|\$(?=\{)/g, '\\$&');
  const notice = '// Generated from browser/script.ts by `npm run bundle`. Do not edit.';
  return `${notice}\nexport const SCRIPT: string = \`\n${escaped}\`;\n`;
}
