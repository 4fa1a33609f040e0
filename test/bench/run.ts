// Times whole processes, and reports ratios within this run. Name scenarios to run only those.
import { cpus } from 'node:os';
import { editor } from './editor.js';
import { hooks } from './hooks.js';
import { judge } from './judge.js';
import { peers } from './peers.js';
import { AGAINST_RELEASE } from './release.js';
import { SCALING } from './scaling.js';

const SCENARIOS = { ...AGAINST_RELEASE, ...SCALING, editor, hooks, judge, peers };

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(SCENARIOS, name));
if (unknown) throw new Error(`No scenario ${unknown}. Use: ${Object.keys(SCENARIOS).join(', ')}`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of named.length > 0 ? named : Object.keys(SCENARIOS)) await SCENARIOS[name]();
