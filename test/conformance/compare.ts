import { isDeepStrictEqual } from 'node:util';
import { isWorse } from '../../src/config/invariant.js';
import { scanned } from '../support/scan.js';
import { asksForCourse, predictCourse } from './course.js';
import { predict } from './predict.js';
import { rulesIn } from './rules.js';
import { markedRules } from './sightings.js';

/** The prediction that would be right for a rule seen at these moments. */
function truthOf(moments) {
  const seen = (moment) => moments.split(' ').includes(moment);
  const fallback = seen('demand') ? 'on-demand' : 'lost';
  const load = seen('first') ? 'preserved' : fallback;
  const after = seen('after')
    ? 'preserved'
    : seen('summarizer') && !seen('demand')
      ? 'summarized'
      : fallback;
  return { load, compacted: isWorse(load, after) ? load : after, isSentAfter: seen('after') };
}

/**
 * A skill's description is listed within a budget that it shares with skills outside the repository, so the models
 * promise only `on-demand` where a real agent with few skills always sends it. Copilot CLI lists a skill
 * that has none by its first lines, which in a seeded layout hold its rule.
 */
const isUnderstatedOnPurpose = (id, predicted, observed) =>
  /-description$|^skill-\d+$/.test(id) &&
  predicted.compacted === 'on-demand' &&
  observed?.compacted === 'preserved';

/** With some `require`, the product would pass a rule that the real agent fails. */
const promisesMore = (predicted, observed) =>
  isWorse(observed.load, predicted.load) || isWorse(observed.compacted, predicted.compacted);

const show = (answer) => (answer ? Object.values(answer).join(', ') : 'nothing');

/** Where the product and the real agent differ on a layout, one line each. */
export function compare(agent, layout, observed) {
  if (layout.isScanned) return compareFindings(agent, layout, observed);
  return (asksForCourse(layout) ? compareCourse : compareRules)(agent, layout, observed);
}

function compareFindings(agent, { files }, sightings) {
  if (!sightings) return { understated: [], wrong: ['nothing was observed'], falsePasses: [] };
  const never = sightings.never?.split(' ') ?? [];
  const { findings } = scanned(files, { agents: [agent] });
  const isReported = (file) => findings.some((one) => one.code === 'unread' && one.file === file);
  const wrong = Object.keys(files).filter((file) => {
    const ids = rulesIn([files[file]]);
    return ids.length > 0 && ids.every((id) => never.includes(id)) !== isReported(file);
  });
  return { understated: [], wrong, falsePasses: wrong.filter((file) => !isReported(file)) };
}

function compareCourse(agent, layout, observed = 'nothing') {
  const predicted = predictCourse(agent, layout);
  const wrong = predicted === observed ? [] : [`predicted ${predicted}; observed ${observed}`];
  return { understated: [], wrong, falsePasses: wrong };
}

function compareRules(agent, layout, sightings = {}) {
  const predictions = predict(agent, layout);
  const observations = new Map(
    Object.entries(sightings).flatMap(([moments, ids]) =>
      ids.split(' ').map((id) => [id, truthOf(moments)]),
    ),
  );
  const [understated, wrong, falsePasses] = [[], [], []];
  for (const id of markedRules(layout)) {
    const [predicted, observed] = [predictions[id], observations.get(id)];
    if (isDeepStrictEqual(predicted, observed)) continue;
    const line = `${id}: predicted ${show(predicted)}; observed ${show(observed)}`;
    (isUnderstatedOnPurpose(id, predicted, observed) ? understated : wrong).push(line);
    if (observed && promisesMore(predicted, observed)) falsePasses.push(line);
  }
  return { understated, wrong, falsePasses };
}
