// Tests the built .vsix in code-server, on a loopback-only network. It needs Linux and Chromium.
// Usage: CODE_SERVER=/path/to/code-server npm run test:vscode
// The screenshots go to .build/screenshots.
import { runIsolated } from '../conformance/isolation.js';

const args = ['run', '--config', 'test/vscode/vitest.config.ts', ...process.argv.slice(2)];
process.exitCode = await runIsolated('node_modules/vitest/vitest.mjs', args);
