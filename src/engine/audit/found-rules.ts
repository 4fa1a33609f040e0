// Keeps the list of rules that nobody declared: a message can give new ones, and end old ones.
import type { Delivered } from '../../agents/logs/log-reader.js';
import { assess } from '../../matching/assess.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { type ChatRule, chatRulesIn, isApproval } from '../../rules/chat/chat-rules.js';
import { lifts, readReply } from '../../rules/chat/lifting.js';
import { standingRulesIn } from '../../rules/find/standalone.js';
import { named } from '../../rules/ids.js';
import { withUnixNewlines } from '../../text/source.js';
import { type TrackedRule, type TypedRule, track } from './tracked-rule.js';

const MAX_FOUND_RULES = 200;

export const holdsAt = ({ liftedAt }: TypedRule, line: number): boolean =>
  liftedAt === undefined || liftedAt > line;

const isInForce = ({ typed }: TrackedRule): boolean => typed?.liftedAt === undefined;

export function noteFoundRules({ kind, text, line }: Delivered, rules: TrackedRule[]): void {
  const message = withUnixNewlines(text);
  const isTyped = kind === 'typed';
  if (isTyped) liftBy(message, line, rules);

  for (const found of isTyped ? chatRulesIn(message) : rulesInPrompt(message)) {
    const followed = rules.filter(isInForce);
    if (followed.filter(({ rule }) => !rule.at).length >= MAX_FOUND_RULES) return;
    if (repeatsOneOf(followed, found)) continue;
    const rule = { id: idOf(found, rules), instruction: found.instruction };
    const typed =
      isTyped || found.kind !== 'standing' ? { ...found, message, replies: 0 } : undefined;
    rules.push({ ...track(rule, { kind, line }), typed });
  }
}

/** The first words of a request for a review often name the step before it. */
function idOf({ instruction, kind }: ChatRule, rules: TrackedRule[]): string {
  const taken = rules.map(({ rule }) => rule.id);
  const gist = kind === 'review' ? 'Await review.' : instruction;
  return named([{ instruction: gist }], taken)[0]?.id ?? '';
}

/** A prompt is a document, and may still ask for an approval in a person's words. */
function rulesInPrompt(text: string): ChatRule[] {
  const stated = standingRulesIn({ origin: 'conversation', text });
  return [
    ...stated.map((rule) => ({ instruction: rule.text, kind: 'standing' as const })),
    ...chatRulesIn(text).filter(isApproval),
  ];
}

function liftBy(message: string, line: number, rules: TrackedRule[]): void {
  // A message that was queued is logged again when it is sent, and does not answer itself.
  const open = rules
    .filter(isInForce)
    .flatMap(({ typed }) => (typed && typed.message !== message ? typed : []));
  if (open.length === 0) return;
  const reply = readReply(message);
  for (const typed of open) {
    typed.replies++;
    if (lifts(reply, typed, typed.replies)) typed.liftedAt = line;
  }
}

function repeatsOneOf(followed: TrackedRule[], { instruction }: ChatRule): boolean {
  const search = searchIn([{ origin: 'conversation', text: instruction }]);
  return followed.some(
    ({ rule }) => rule.instruction === instruction || isKept(assess(rule, search(rule)).verdict),
  );
}
