import { rulesIn } from './rules.js';

export const markedRules = ({ files, turns }) => rulesIn([files, turns]);

/** The requests that matter. `first` is the first to hold all of the layout's own turns. */
export function momentsOf(requests, { turns = [{}] } = {}) {
  const calls = requests.filter(({ kind }) => kind !== 'aside');
  const start = calls.findIndex(({ kind }) => kind === 'summary');
  const end = calls.findIndex(({ kind }, index) => index > start && kind === 'turn');
  if (start < 1 || end < 0) throw new Error('The agent did not go through a compaction.');
  const bodies = calls.map(({ body }) => body);
  const first = calls.slice(0, start).findLast(({ turn }) => turn < turns.length).body;
  return {
    first,
    summarizer: bodies.slice(start, end),
    after: bodies[end],
    demand: bodies.slice(end + 1),
  };
}

/**
 * Groups a layout's rules by the moments at which they reached the model, as in `{ 'first after': 'root near' }`.
 * `demand` means that a rule absent after the compaction arrived once the agent read files and called skills.
 */
export function sightingsIn(requests, layout) {
  const moments = Object.entries(momentsOf(requests, layout)).map(([moment, bodies]) => [
    moment,
    rulesIn(bodies),
  ]);
  const groups = {};
  for (const id of markedRules(layout)) {
    const seen = moments.filter(([, ids]) => ids.includes(id)).map(([moment]) => moment);
    const key =
      seen.filter((moment) => moment !== 'demand' || !seen.includes('after')).join(' ') || 'never';
    groups[key] = groups[key] ? `${groups[key]} ${id}` : id;
  }
  return groups;
}
