import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GENERATED_FILE, pageScriptModule } from '../../scripts/page-script.js';

test("the page's embedded script is current (if not, run: npm run bundle)", () => {
  expect(readFileSync(GENERATED_FILE, 'utf8')).toBe(pageScriptModule());
});
