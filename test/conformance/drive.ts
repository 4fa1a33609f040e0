import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { repository, scratch } from '../support/repository.js';
import { DRIVERS } from './drivers/registry.js';
import { workReportedAs } from './drivers/work.js';
import { programOf } from './install.js';
import { startStubModel } from './stub-model.js';

/**
 * Takes a real agent through a layout: its `turns`, work that fills the window, and after the
 * compaction a turn that makes the `demands`. A layout may instead give its whole `script`.
 * Returns the requests that the model received, and the repository.
 */
export async function drive(agent, layout) {
  const { files, cwd = '.', settings = {}, subagent, prepare } = layout;
  const driver = DRIVERS[agent];
  const root = repository(files);
  const place = { ...programOf(agent), root, cwd: join(root, cwd), home: scratch() };
  const model = await startStubModel(driver, place);
  try {
    driver.configure?.(place, model.url, settings);
    await prepare?.(place);
    const session = await driver.start(place, model.url, settings);
    await play(layout.script ?? scriptOf(driver, layout), model, session).finally(session.stop);
  } finally {
    model.close();
  }
  const requests = model.requests.filter(({ body }) => !subagent || driver.isFromSubagent(body));
  return { root, requests };
}

function scriptOf(
  driver,
  { turns = [{ user: 'Hello.' }], demands = [], subagent, reportedTokens },
) {
  // A subagent has a single turn, so it fills its window and makes the demands within that.
  if (subagent) return [{ ...turns[0], calls: [{ subagent }, ...driver.fillByCalls, ...demands] }];
  const work = reportedTokens ? workReportedAs(reportedTokens) : driver.fillWindow;
  return [...turns, ...work, { user: 'What comes next?', calls: demands }];
}

async function play(script, model, session) {
  for (const turn of script) {
    if (turn.resumes) await session.restart?.();
    model.begin(turn);
    await session.send(turn.user);
    if (turn.pauseMs) await setTimeout(turn.pauseMs);
  }
}
