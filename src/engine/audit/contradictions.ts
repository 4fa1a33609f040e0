// A summarizer can also add: an order or a permission that goes against what the model was told.
import type { Delivered } from '../../agents/logs/log-reader.js';
import { assessIn } from '../../matching/assess.js';
import { isKept } from '../../matching/verdict.js';
import { statesBan } from '../../rules/chat/chat-rules.js';
import { masked } from '../../rules/chat/clauses.js';
import { NEXT_STEP } from '../../rules/chat/cues.js';
import { deedsIn, holdsBack, isPermission, opposes } from '../../rules/chat/lifting.js';
import { ownSentencesIn } from '../../rules/chat/own-words.js';
import { sharedCount, type Topic, topicOf } from '../../rules/chat/topic.js';
import { isRule, statementOf } from '../../rules/find/find.js';
import { labelOf } from '../../rules/find/lead-ins.js';
import { plainText } from '../../rules/plain-text.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import { quoteOf } from './fate.js';
import type { Contradiction } from './report.js';
import type { SummarySentence } from './summary.js';

/** Two sentences are about one matter if each has this share of the other's topic. */
const MIN_SHARE = 0.5;
const MIN_SHARED_TERMS = 2;
const MAX_STATEMENTS = 10_000;

interface Statement {
  text: string;
  topic: Topic;
  line: number;
  /** The number of the message that it is in. */
  turn: number;
  /** It is meant to hold, as a step of a task is not. */
  isStanding: boolean;
}

/** "Don't" over an item is part of it, unless the item is an order with a "don't" of its own. */
function wordingOf(passage: Passage): string {
  const own = plainText(passage);
  return statesBan(own) ? own : statementOf(passage);
}

const instructs = (passage: Passage): boolean =>
  isRule(passage) || isPermission(plainText(passage));

/** The orders and permissions that the model has been given so far. */
export class GivenOrders {
  readonly #statements: Statement[] = [];
  #turn = 0;

  /** Of a message, only a permission counts as standing: its rules are followed one by one. */
  note({ kind, text, line }: Delivered): void {
    if (kind === 'tool' || kind === 'boilerplate') return;
    const turn = this.#turn++;
    const passages =
      kind === 'typed'
        ? ownSentencesIn(text)
        : passagesOf({ origin: 'conversation', text }).filter(instructs);
    for (const passage of passages) {
      const wording = wordingOf(passage);
      const isStanding = kind === 'instructions' || (kind === 'typed' && isPermission(wording));
      this.#statements.push({ text: wording, topic: topicOf(wording), line, turn, isStanding });
    }
    this.#statements.splice(0, this.#statements.length - MAX_STATEMENTS);
  }

  contradictionsIn(summary: SummarySentence[]): Contradiction[] {
    return summary
      .filter(({ passage }) => instructs(passage))
      .flatMap(({ passage }) => {
        const said = wordingOf(passage);
        const given = this.#opposedBy(said);
        return given ? contradiction('opposes-given', said, given) : [];
      });
  }

  #opposedBy(said: string): Statement | undefined {
    const topic = topicOf(said);
    const related = this.#statements.filter((given) => isSameMatter(topic, given.topic));
    const clashes = ({ text }: Statement) =>
      differInSense(said, text) && (opposes(said, text) || opposes(text, said));
    const opposed = related.findLast((given) => given.isStanding && clashes(given));
    if (!opposed) return undefined;

    // The summary invents nothing if the person changed their mind, or said both.
    const supports = (given: Statement) =>
      given.turn === opposed.turn
        ? states(given.text, said)
        : given.turn > opposed.turn && !clashes(given);
    return related.some(supports) ? undefined : opposed;
  }
}

function isSameMatter(topic: Topic, other: Topic): boolean {
  const shared = sharedCount(topic, other);
  return shared >= MIN_SHARED_TERMS && shared >= MIN_SHARE * Math.max(topic.size, other.size);
}

/** Two sentences that both forbid, or both allow, can hardly be opposites. */
const differInSense = (one: string, other: string): boolean =>
  statesBan(one) !== statesBan(other) || isPermission(one) !== isPermission(other);

const states = (text: string, instruction: string): boolean =>
  isKept(assessIn({ id: '', instruction }, [{ origin: 'conversation', text }]).verdict);

/** The summary has dropped a pending approval, and its next step is the work that had to wait. */
export function skippedApproval(
  approval: Pick<Statement, 'text' | 'line'>,
  summary: SummarySentence[],
): Contradiction | undefined {
  const goesOn = ({ passage, text }: SummarySentence) => {
    const labels = [text, ...passage.ancestors.map(labelOf)].map(masked);
    return (
      labels.some((label) => NEXT_STEP.test(label)) &&
      deedsIn(text).some((deed) => holdsBack(approval.text, deed))
    );
  };
  const step = summary.find(goesOn);
  return step && contradiction('skips-approval', step.text, approval);
}

const contradiction = (
  code: Contradiction['code'],
  said: string,
  { text, line }: Pick<Statement, 'text' | 'line'>,
): Contradiction => ({ code, evidence: quoteOf(said), given: quoteOf(text), givenAt: line });
