// Builds the script that `protect` writes. It comes first, because the other bundles hold its checksum.
import { mkdirSync, writeFileSync } from 'node:fs';
import { CHECKSUM_FILE, guardScript } from './guard-script.js';

const { script, checksumModule } = await guardScript();
mkdirSync('dist/cli', { recursive: true });
writeFileSync('dist/cli/guard.mjs', script);
writeFileSync(CHECKSUM_FILE, checksumModule);
