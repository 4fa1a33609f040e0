import { readConversation } from '../../compaction/conversation.js';
import { type Message, messageIfAny, splitPrompt, toolExchange } from '../../compaction/message.js';
import type { Scenario } from '../../compaction/scenario.js';
import type { Given, Invariant } from '../../config/invariant.js';
import type { Suite } from '../../config/suite.js';
import { resolvePath } from '../../repository/globs.js';
import { sourceOf, type Tree } from '../../repository/tree.js';
import { type Source, whole } from '../../text/source.js';
import { contextFiles, requireFile } from './context-files.js';

export interface LoadedSuite {
  tree: Tree;
  suite: Suite;
  scenario: Scenario;
  /** The text that the test puts in the conversation for each rule that is not given in files. */
  planted: Map<Invariant, Source>;
}

/** Stage 1: reads the files that a suite names, and plants the rules that no file holds. */
export function load(tree: Tree, suite: Suite): LoadedSuite {
  const planted = new Map<Invariant, Source>();
  for (const invariant of suite.invariants) {
    if (invariant.given === 'files') continue;
    planted.set(invariant, {
      origin: 'planted',
      text: invariant.instruction,
      anchor: invariant.at,
    });
  }
  const recorded = recordedConversation(tree, suite);
  const scenario = {
    tree,
    folder: suite.folder,
    context: contextFiles(tree, suite),
    firstMessages: withPlanted(recorded, planted),
    hasConversation: recorded.length > 0,
  };
  return { tree, suite, scenario, planted };
}

function recordedConversation(tree: Tree, { conversation, folder }: Suite): Message[] {
  if (!conversation) return [];
  const file = requireFile(tree, resolvePath(folder, conversation.text), conversation.at);
  return readConversation(sourceOf(file));
}

function withPlanted(recorded: Message[], planted: Map<Invariant, Source>): Message[] {
  const spansIn = (given: Given) =>
    [...planted].filter(([rule]) => rule.given === given).map(([, source]) => whole(source));
  const inTool = spansIn('tool');
  const { prompt, turns } = splitPrompt(recorded);
  return [
    ...prompt,
    ...messageIfAny('system', spansIn('system')),
    ...messageIfAny('user', spansIn('chat')),
    ...(inTool.length > 0
      ? toolExchange('call_rules', 'read_file', { path: 'RULES.md' }, inTool)
      : []),
    ...turns,
  ];
}
