import { readBlock, withoutBlock } from '../../../src/restore/block.js';
import { GAP, isPlace } from '../../../src/restore/format.js';
import { SUBAGENT_TASK } from '../drivers/work.js';
import { stringsIn, textIn } from '../rules.js';
import { DELEGATION, TOOL_MARKER, TYPED_RULE } from './scenario.js';

const FROM_TAG_TO_TAG = /<(earlier-user-messages-\w+)>.*<\/\1>/s;

const copies = (text, phrase) => text.split(phrase).length - 1;

function sightingIn({ body }, typed) {
  const holders = stringsIn(body).filter((text) => readBlock(text));
  const restored = holders
    .flatMap((text) => readBlock(text))
    .filter((text) => text !== GAP && !isPlace(text));
  const sizes = holders.map((text) => FROM_TAG_TO_TAG.exec(text)[0].length);
  const start = (text) => text.trim().split('\n')[0];
  return {
    rule: copies(textIn(body), TYPED_RULE),
    blocks: holders.length,
    characters: sizes.reduce((sum, size) => sum + size, 0),
    restored: restored.map(start),
    foreign: restored.filter(
      (text) => text.includes(TOOL_MARKER) || !typed.map(start).includes(start(text)),
    ).length,
  };
}

function isFromSubagent({ body }) {
  const text = stringsIn(body).map(withoutBlock).join('\n');
  return text.includes(SUBAGENT_TASK) && !text.includes(DELEGATION);
}

/** What was in the first request after each compaction, of a subagent, and of the resumed session. */
export function sightingsIn(requests, { script }) {
  const calls = requests.filter(({ kind }) => kind !== 'aside');
  const turns = calls.filter(({ kind }) => kind === 'turn').filter((call) => !isFromSubagent(call));
  const delegated = calls.find(isFromSubagent);
  const typed = script.map(({ user }) => user);
  const isFirstOfTurn = (call) => turns.find(({ turn }) => turn === call.turn) === call;
  const momentOf = (call, index) => {
    if (call === delegated) return 'subagent';
    if (script[call.turn].resumes && isFirstOfTurn(call)) return 'resumed';
    if (calls[index - 1]?.kind !== 'summary') return undefined;
    return isFirstOfTurn(call) ? 'new turn' : 'mid-turn';
  };
  return calls.flatMap((call, index) => {
    const moment = call.kind === 'turn' && momentOf(call, index);
    return moment ? [{ moment, ...sightingIn(call, typed) }] : [];
  });
}

/** An agent whose block lasts one request must not get it in the summarizer's too. */
export const blocksShownToSummarizer = (requests) =>
  requests.filter(
    ({ kind, body }) => kind === 'summary' && stringsIn(body).some((text) => readBlock(text)),
  ).length;
