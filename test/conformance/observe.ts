// The half of a conformance run that has no network: `observe.ts AGENT OUTPUT LAYOUT...`.
import { writeFileSync } from 'node:fs';
import { asksForCourse, observeCourse } from './course.js';
import { drive } from './drive.js';
import { installedVersion } from './install.js';
import { requireIsolation } from './isolation.js';
import { layoutNamed } from './layouts/named.js';
import { sightingsIn } from './sightings.js';

requireIsolation();
const [agent, output, ...names] = process.argv.slice(2);
const layouts = {};
for (const name of names) {
  const layout = layoutNamed(agent, name);
  console.log(`${agent}: ${name}`);
  try {
    layouts[name] = asksForCourse(layout)
      ? await observeCourse(agent, layout)
      : sightingsIn((await drive(agent, layout)).requests, layout);
  } catch (error) {
    // Its rules count as disagreements, and the other layouts still run.
    console.error(error);
  }
}
writeFileSync(output, JSON.stringify({ version: installedVersion(agent), layouts }));
// An agent that failed to start leaves its timeout pending.
process.exit();
