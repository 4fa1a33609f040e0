import { writeFileSync } from 'node:fs';
import { GENERATED_FILE, pageScriptModule } from './page-script.js';

writeFileSync(GENERATED_FILE, pageScriptModule());
