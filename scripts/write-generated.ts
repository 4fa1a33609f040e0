import { writeFileSync } from 'node:fs';
import { writeGeneratedDocs } from './generated-docs.js';
import { GENERATED_FILE, pageScriptModule } from './page-script.js';

writeFileSync(GENERATED_FILE, pageScriptModule());
writeGeneratedDocs();
