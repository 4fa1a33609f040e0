import type { Given, Invariant } from '../config/invariant.js';
import type { Suite } from '../config/suite.js';
import { contextFiles, requireFile } from '../engine/load/context-files.js';
import { resolvePath } from '../repository/globs.js';
import { type FileSource, sourceOf, type Tree } from '../repository/tree.js';
import { type Source, whole } from '../text/source.js';
import { readConversation } from './conversation.js';
import { generatedWork } from './generated-work.js';
import { CHARACTERS_PER_TOKEN, type Message, toolExchange } from './message.js';

const GENERATED_TOKENS = 20_000;

/** What a strategy is given. It has text, and no way to tell which of it is an invariant. */
export interface Scenario {
  tree: Tree;
  /** The folder of invariants.yaml. */
  folder: string;
  context: FileSource[];
  /** The planted rules, then the `conversation` file. */
  opening: Message[];
  hasConversation: boolean;
}

interface Built {
  scenario: Scenario;
  planted: Map<Invariant, Source>;
}

const built = new WeakMap<Suite, Built>();

/** A suite has one scenario, so that a run made ahead is about the very sources that are judged later. */
export function buildScenario(tree: Tree, suite: Suite): Built {
  const known = built.get(suite) ?? build(tree, suite);
  built.set(suite, known);
  return known;
}

function build(tree: Tree, suite: Suite): Built {
  const planted = new Map<Invariant, Source>();
  for (const invariant of suite.invariants.filter(({ given }) => given !== 'files')) {
    planted.set(invariant, {
      origin: 'planted',
      text: invariant.instruction,
      anchor: invariant.at,
    });
  }
  const { conversation, folder } = suite;
  const recorded = conversation
    ? readConversation(
        sourceOf(requireFile(tree, resolvePath(folder, conversation.text), conversation.at)),
      )
    : [];
  const opening = openingOf(planted, recorded);
  const context = contextFiles(tree, suite);
  return {
    scenario: { tree, folder, context, opening, hasConversation: recorded.length > 0 },
    planted,
  };
}

function openingOf(planted: Map<Invariant, Source>, recorded: Message[]): Message[] {
  const spansGiven = (given: Given) =>
    [...planted].filter(([rule]) => rule.given === given).map(([, text]) => whole(text));
  const [system, chat, tool] = [spansGiven('system'), spansGiven('chat'), spansGiven('tool')];
  const firstTurn = recorded.findIndex(({ role }) => role !== 'system' && role !== 'developer');
  const recordedPrompt = firstTurn < 0 ? recorded : recorded.slice(0, firstTurn);
  return [
    ...recordedPrompt,
    ...(system.length > 0 ? [{ role: 'system' as const, spans: system }] : []),
    ...(chat.length > 0 ? [{ role: 'user' as const, spans: chat }] : []),
    ...(tool.length > 0 ? toolExchange('call_rules', 'read_file', { path: 'RULES.md' }, tool) : []),
    ...recorded.slice(recordedPrompt.length),
  ];
}

/** The whole conversation for a strategy that has no loader: `context` is its system prompt. */
export function conversationOf({ context, opening, hasConversation }: Scenario): Message[] {
  return [
    ...(context.length > 0 ? [{ role: 'system' as const, spans: context.map(whole) }] : []),
    ...opening,
    ...(hasConversation ? [] : generatedWork(GENERATED_TOKENS * CHARACTERS_PER_TOKEN)),
  ];
}
