import { COMPACTIONS } from './scenario.js';

/** What a short message and its frame may add to the block. */
const CHARACTERS_PER_MESSAGE = 80;

function faultsOfRun(name, sightings = [], { subagent }) {
  const count = (wanted) => sightings.filter(({ moment }) => moment === wanted).length;
  const midTurn = count('mid-turn');
  return [
    midTurn < COMPACTIONS && `the ${name} run compacted ${midTurn} times in the middle of a turn`,
    subagent && count('subagent') === 0 && `the ${name} run started no subagent`,
    count('resumed') === 0 && `the ${name} run was not resumed`,
  ];
}

function faultsOfRequest({ rule, blocks, characters, restored, foreign }, first) {
  const added = Math.max(0, restored.length - first.restored.length);
  return [
    rule !== 1 && `holds the rule ${rule} times`,
    blocks !== 1 && `holds ${blocks} blocks`,
    foreign > 0 && 'restores text that the person did not type',
    new Set(restored).size < restored.length && 'restores a message twice',
    characters > first.characters + added * CHARACTERS_PER_MESSAGE &&
      `has a block that grew from ${first.characters} to ${characters} characters`,
  ].filter(Boolean);
}

/** Each way in which what was observed falls short of the guard's promise. */
export const faultsIn = ({ control, guarded, blocksShownToSummarizer }, guard) =>
  [
    ...faultsOfRun('control', control, guard),
    ...faultsOfRun('guarded', guarded, guard),
    control?.some(({ rule }) => rule > 0) && 'the agent keeps the rule without the guard',
    guard.lastsOneRequest &&
      blocksShownToSummarizer > 0 &&
      "a block is in the summarizer's request",
    ...(guarded ?? []).flatMap((sighting, index) =>
      faultsOfRequest(sighting, guarded[0]).map(
        (fault) => `request ${index + 1} (${sighting.moment}) ${fault}`,
      ),
    ),
  ].filter(Boolean);
