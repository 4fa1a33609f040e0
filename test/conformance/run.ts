import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scratch } from '../support/repository.js';
import { compare } from './compare.js';
import { asksForCourse } from './course.js';
import { DRIVERS } from './drivers/registry.js';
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
};

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function requireKnown(kind, names, known) {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown)
    throw new Error(`There is no ${kind} "${unknown}". Choose from ${known.join(', ')}.`);
}

async function observe(agent, names) {
  const output = join(scratch(), 'observed.json');
  const code = await runIsolated(join(import.meta.dirname, 'observe.ts'), [
    agent,
    output,
    ...names,
  ]);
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

async function check(agent, { latest, record: isRecording, layout: only, seeds }) {
  requireKnown(`${agent} layout`, only ?? [], Object.keys(LAYOUTS[agent]));
  const chosen = seeds ? namesOfSeeds(seeds) : only;
  const names = chosen ?? Object.keys(LAYOUTS[agent]);
  install(agent, latest ? 'latest' : DRIVERS[agent].version);
  const observed = await observe(agent, names);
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

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  requireKnown('agent', positionals, Object.keys(DRIVERS));
  process.env.CONFORMANCE_AGENTS ||= scratch();
  const rows = [];
  for (const agent of positionals.length > 0 ? positionals : Object.keys(DRIVERS))
    rows.push(await check(agent, values));
  console.table(rows);
  process.exitCode = rows.every(({ wrong }) => wrong === 0) ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
