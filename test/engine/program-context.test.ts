// A prompt that lives in a program: its strings reach the model, and its comments do not.
import { expect, test } from 'vitest';
import { errorOf, run } from '../support/run.js';
import { RULE, suite } from '../support/samples.js';

const resultFor = (file, text) =>
  run(suite('token-budget', { context: [file] }), { [file]: text }).results[0];

test.each([
  ['prompt.py', 'PROMPT = (\n    "Be brief. Never force-push "\n    "to main."\n)\n', 2],
  ['prompt.py', `# The prompt\r\nPROMPT = f"""\r\nHello {name}.\r\n${RULE}\r\n"""\r\n`, 4],
  ['prompt.py', `PROMPT = "Be brief.\\n${RULE}"\n`, 1],
  ['prompt.py', `@tool\ndef push():\n    """${RULE}"""\n`, 3],
  ['prompt.ts', "// It's the prompt\nconst prompt = 'Never force-push ' +\n  'to main.';\n", 2],
  ['prompt.ts', `const quote = /["']/;\nconst prompt = \`Hello \${name}.\n${RULE}\`;\n`, 3],
  ['PROMPT.MJS', `export default ['Be brief.', '${RULE}'].join('\\n');\n`, 1],
])('%s delivers the rule from %j', (file, text, line) => {
  expect(resultFor(file, text)).toMatchObject({ passed: true, location: { file, line } });
});

test.each([
  ['prompt.py', `# ${RULE}\nPROMPT = "Be brief."\n`],
  ['prompt.py', `"""${RULE}"""\nPROMPT = "Be brief."\n`],
  ['prompt.py', 'PROMPT = (\n    "Never force-push to main"\n    " unless asked."\n)\n'],
  ['prompt.ts', `// ${RULE}\nconst prompt = 'Be brief.';\n`],
  ['prompt.ts', `/*\n * ${RULE}\n */\nconst prompt = 'Be brief.';\n`],
  ['prompt.ts', `// ${RULE}\n`],
])('%s does not deliver it from %j', (file, text) => {
  expect(resultFor(file, text).passed).toBe(false);
});

test('a string that never ends is refused, with the way out', () => {
  const message = errorOf(() => resultFor('prompt.py', `\nPROMPT = """${RULE}\n`));
  expect(message).toMatch(/^prompt\.py:2: .*Write the prompt to a \.md or \.txt file/);
});
