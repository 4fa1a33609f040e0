// The half of the guard's proof that has no network: `observe.ts AGENT OUTPUT`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../../support/repository.js';
import { drive } from '../drive.js';
import { DRIVERS } from '../drivers/registry.js';
import { installedVersion } from '../install.js';
import { requireIsolation } from '../isolation.js';
import { scenarioOf } from './scenario.js';
import { blocksShownToSummarizer, sightingsIn } from './sightings.js';

requireIsolation();
const [agent, output] = process.argv.slice(2);
const { guard } = DRIVERS[agent];
const scenario = scenarioOf(guard);

async function protect(place) {
  const args = ['protect', '--agent', agent, '--write', ...(guard.isForUser ? ['--user'] : [])];
  const { status, stdout, stderr } = cli(place.root, args, { HOME: place.home });
  if (status !== 0) throw new Error(`protect ended with ${status}:\n${stdout}${stderr}`);
  await guard.trust?.(place);
}

const observed = { version: installedVersion(agent) };
for (const [name, prepare] of Object.entries({ control: undefined, guarded: protect })) {
  console.log(`${agent}: ${name}`);
  try {
    const { requests } = await drive(agent, { ...scenario, prepare });
    const folder = process.env.CONFORMANCE_REQUESTS;
    if (folder) writeFileSync(join(folder, `${agent}-${name}.json`), JSON.stringify(requests));
    observed[name] = sightingsIn(requests, scenario);
    if (prepare) observed.blocksShownToSummarizer = blocksShownToSummarizer(requests);
  } catch (error) {
    // A run that is missing counts as a fault.
    console.error(error);
  }
}
writeFileSync(output, JSON.stringify(observed));
// An agent that failed to start leaves its timeout pending.
process.exit();
