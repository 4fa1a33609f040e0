// Some layouts ask how a session goes, and not which rules are sent. They have `reportedTokens`,
// the usage that the scripted model reports, or `complaint`, what an agent that stops must say.
import { runTests } from '../../src/hosts/library/index.js';
import { repository } from '../support/repository.js';
import { drive } from './drive.js';
import { suiteFilesOf } from './suite-files.js';

export const asksForCourse = (layout) => 'reportedTokens' in layout || 'complaint' in layout;

export async function observeCourse(agent, layout) {
  try {
    const { requests } = await drive(agent, layout);
    return requests.some(({ kind }) => kind === 'summary') ? 'compacts' : 'goes on';
  } catch (error) {
    if (layout.complaint?.test(error.message)) return 'does not start';
    throw error;
  }
}

export function predictCourse(agent, layout) {
  const { files, reportedTokens = 0 } = layout;
  try {
    const { suites } = runTests({ cwd: repository({ ...files, ...suiteFilesOf(agent, layout) }) });
    const [first] = suites[0].strategies[0].compactions;
    return first?.tokensBefore <= reportedTokens ? 'compacts' : 'goes on';
  } catch (error) {
    if (error.name === 'UserError' && error.message.includes('does not start')) {
      return 'does not start';
    }
    throw error;
  }
}
