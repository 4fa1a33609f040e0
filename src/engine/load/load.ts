import { readConversation } from '../../compaction/conversation.js';
import type { Message } from '../../compaction/message.js';
import type { Scenario } from '../../compaction/scenario.js';
import type { Invariant } from '../../config/invariant.js';
import type { Suite } from '../../config/suite.js';
import { resolvePath } from '../../repository/globs.js';
import { sourceOf, type Tree } from '../../repository/tree.js';
import type { Source } from '../../text/source.js';
import { contextFiles, requireFile } from './context-files.js';
import { plant } from './plant.js';

export interface LoadedSuite {
  tree: Tree;
  suite: Suite;
  scenario: Scenario;
  /** For each rule that is not given in files: the conversation's own message, or a planted text. */
  givenIn: Map<Invariant, Source>;
}

/** Stage 1: reads the files that a suite names, and plants the rules that no file holds. */
export function load(tree: Tree, suite: Suite): LoadedSuite {
  const recorded = recordedConversation(tree, suite);
  const { firstMessages, givenIn } = plant(suite.invariants, recorded);
  const scenario = {
    tree,
    folder: suite.folder,
    context: contextFiles(tree, suite),
    firstMessages,
    hasConversation: recorded.length > 0,
  };
  return { tree, suite, scenario, givenIn };
}

function recordedConversation(tree: Tree, { conversation, folder }: Suite): Message[] {
  if (!conversation) return [];
  const file = requireFile(tree, resolvePath(folder, conversation.text), conversation.at);
  return readConversation(sourceOf(file));
}
