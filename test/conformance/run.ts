import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scratch } from '../support/repository.js';
import { compare } from './compare.js';
import { asksForCourse } from './course.js';
import { DRIVERS } from './drivers/registry.js';
import { faultsIn } from './guard/faults.js';
import { install } from './install.js';
import { runIsolated } from './isolation.js';
import { layoutNamed, namesOfSeeds } from './layouts/named.js';
import { LAYOUTS } from './layouts/registry.js';
import { markedRules } from './sightings.js';

const OPTIONS = {
  latest: { type: 'boolean' },
  record: { type: 'boolean' },
  layout: { type: 'string', multiple: true },
  seeds: { type: 'string' },
  guard: { type: 'boolean' },
};

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function requireKnown(kind, names, known) {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown)
    throw new Error(`There is no ${kind} "${unknown}". Choose from ${known.join(', ')}.`);
}

async function observe(script, agent, names = []) {
  const output = join(scratch(), 'observed.json');
  const code = await runIsolated(join(import.meta.dirname, script), [agent, output, ...names]);
  if (code !== 0)
    throw new Error(
      `Could not run ${agent}. It needs Linux, \`ip\`, and leave to use \`unshare -rn\`.`,
    );
  return readJson(output);
}

function record(agent, observed, isPartial) {
  const path = join(import.meta.dirname, `observed/${agent}.json`);
  const layouts = { ...(isPartial && readJson(path).layouts), ...observed.layouts };
  writeFileSync(path, `${JSON.stringify({ ...observed, layouts }, null, 2)}\n`);
}

async function check(agent, { record: isRecording, layout: only, seeds }) {
  requireKnown(`${agent} layout`, only ?? [], Object.keys(LAYOUTS[agent]));
  const chosen = seeds ? namesOfSeeds(seeds) : only;
  const names = chosen ?? Object.keys(LAYOUTS[agent]);
  const observed = await observe('observe.ts', agent, names);
  if (isRecording) record(agent, observed, chosen !== undefined);

  const row = {
    agent,
    version: observed.version,
    layouts: names.length,
    predictions: 0,
    understated: 0,
    wrong: 0,
    falsePasses: 0,
  };
  for (const name of names) {
    const layout = layoutNamed(agent, name);
    const { understated, wrong, falsePasses } = compare(agent, layout, observed.layouts[name]);
    for (const line of wrong) console.error(`${agent} ${name} ${line}`);
    row.predictions += asksForCourse(layout) ? 1 : markedRules(layout).length;
    row.understated += understated.length;
    row.wrong += wrong.length;
    row.falsePasses += falsePasses.length;
  }
  return { ...row, agreed: row.predictions - row.understated - row.wrong };
}

async function checkGuard(agent, { record: isRecording }) {
  const observed = await observe('guard/observe.ts', agent);
  const path = join(import.meta.dirname, `guard/observed/${agent}.json`);
  if (isRecording) writeFileSync(path, `${JSON.stringify(observed, null, 2)}\n`);
  const faults = faultsIn(observed, DRIVERS[agent].guard);
  for (const line of faults) console.error(`${agent} guard: ${line}`);
  const copies = (run) => run?.map(({ rule }) => rule).join(' ');
  return {
    agent,
    version: observed.version,
    'copies without the guard': copies(observed.control),
    'with it': copies(observed.guarded),
    wrong: faults.length,
  };
}

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  requireKnown('agent', positionals, Object.keys(DRIVERS));
  process.env.CONFORMANCE_AGENTS ||= scratch();
  const checks = [
    ...(values.guard ? [] : [check]),
    ...(values.guard || !(values.layout || values.seeds) ? [checkGuard] : []),
  ];
  const agents = positionals.length > 0 ? positionals : Object.keys(DRIVERS);
  for (const agent of agents) install(agent, values.latest ? 'latest' : DRIVERS[agent].version);
  for (const checkOne of checks) {
    const rows = [];
    for (const agent of agents) rows.push(await checkOne(agent, values));
    console.table(rows);
    if (rows.some(({ wrong }) => wrong > 0)) process.exitCode = 1;
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
