import { join } from 'node:path';
import { repository, scratch } from '../support/repository.js';
import { DRIVERS } from './drivers/registry.js';
import { programOf } from './install.js';
import { startStubModel } from './stub-model.js';

/**
 * Takes a real agent through a layout: its `turns`, work that fills the window, and after the
 * compaction a turn that makes the `demands`. Returns the requests that the model received, and the repository.
 */
export async function drive(
  agent,
  { files, cwd = '.', settings = {}, turns = [{ user: 'Hello.' }], demands = [] },
) {
  const driver = DRIVERS[agent];
  const root = repository(files);
  const place = { ...programOf(agent), root, cwd: join(root, cwd), home: scratch() };
  const script = [...turns, ...driver.fillWindow, { user: 'What comes next?', calls: demands }];
  const model = await startStubModel(driver, place);
  try {
    const session = await driver.start(place, model.url, settings);
    await play(script, model, session).finally(session.stop);
  } finally {
    model.close();
  }
  return { root, requests: model.requests };
}

async function play(script, model, session) {
  for (const turn of script) {
    model.begin(turn);
    await session.send(turn.user);
  }
}
