import { runAction } from './run.js';

const exitCode = await runAction(process.env);
// A retry that the deadline cut short may still hold a timer.
process.stdout.write('', () => process.exit(exitCode));
