import { writeFileSync } from 'node:fs';
import { writeAgentTable } from './agent-table.js';
import { GENERATED_FILE, pageScriptModule } from './page-script.js';

writeFileSync(GENERATED_FILE, pageScriptModule());
writeAgentTable();
