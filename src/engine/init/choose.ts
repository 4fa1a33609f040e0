import { assessIn } from '../../matching/assess.js';
import { readRule } from '../../matching/parse/rule-reading.js';
import { isKept } from '../../matching/verdict.js';
import { confirmedWording } from '../../rules/find/standalone.js';
import { codeIn } from '../../rules/follow/wording.js';
import { plainText } from '../../rules/plain-text.js';
import { uniqueBy } from '../../text/groups.js';
import type { Passage } from '../../text/passages.js';
import { type Candidate, candidatesIn } from './candidates.js';
import { patternFor } from './pattern.js';
import type { InstructionFile } from './readers.js';

/**
 * The least score for each place in the list. From 4 up a loss would hurt, and a plain "never"
 * about nothing costly is just below. Where few rules score so high, the next best make a start.
 */
const LEAST_SCORES = [0.5, 0.5, 0.5, 4, 4];
/** One rule shows whether nested and scoped files arrive at all, so a lesser one will do. */
const LEAST_FOR_FIRST_SCOPED = 2.5;
/** A file that an agent gets only in one folder, or on demand, governs less of its work. */
const SCOPED_PENALTY = 0.5;
/** So that one long file does not crowd out the others. */
const PENALTY_PER_RULE_OF_FILE = 0.1;
const SAME_RULE = 0.75;

export interface ChosenRule extends Candidate {
  /** Set if the matcher cannot read the rule's label, so that a pattern has to find it. */
  pattern?: string;
}

/** The few rules whose loss would hurt most, in that order. Each is found intact in its file. */
export function chooseRules(files: InstructionFile[]): ChosenRule[] {
  const scoped = new Set(files.filter(({ isScoped }) => isScoped).map(({ source }) => source));
  const chosen: ChosenRule[] = [];
  const takenFrom = ({ source }: Passage) =>
    chosen.filter(({ passage }) => passage.source === source).length;
  const isScoped = ({ passage }: Candidate) => scoped.has(passage.source);
  const rankOf = (rule: Candidate) =>
    rule.score -
    (isScoped(rule) ? SCOPED_PENALTY : 0) -
    PENALTY_PER_RULE_OF_FILE * takenFrom(rule.passage);
  const isGoodEnough = (rule: Candidate) =>
    rule.score >= (LEAST_SCORES[chosen.length] as number) ||
    (rule.score >= LEAST_FOR_FIRST_SCOPED && isScoped(rule) && !chosen.some(isScoped));

  // Packages often have copies of one file. The first stands for all.
  const all = files.flatMap(({ source }) => candidatesIn(source));
  let waiting = uniqueBy(all, ({ instruction }) => instruction);
  while (chosen.length < LEAST_SCORES.length) {
    waiting = waiting.filter(isGoodEnough).sort((a, b) => rankOf(b) - rankOf(a));
    const best = waiting.shift();
    if (!best) break;
    const rule = confirmed(best);
    if (!rule) continue;
    chosen.push(rule);
    waiting = waiting.filter((other) => !repeats(other, rule) && !sharesTable(other, rule));
  }
  return chosen;
}

function confirmed(rule: Candidate): ChosenRule | undefined {
  const { passage, label } = rule;
  const instruction = confirmedWording(rule.instruction, passage);
  if (instruction !== undefined) return { ...rule, instruction };
  if (!label) return undefined;
  const pattern = patternFor(label, passage);
  const asPattern = { id: '', instruction: rule.instruction, match: 'regex', pattern } as const;
  return isKept(assessIn(asPattern, [passage.source]).verdict) ? { ...rule, pattern } : undefined;
}

const conceptsOf = ({ passage }: Candidate): string[] => readRule(plainText(passage)).concepts;

function repeats(a: Candidate, b: Candidate): boolean {
  const [ownCode, otherCode] = [codeIn(a.instruction), codeIn(b.instruction)];
  const namesOtherThings =
    ownCode.length > 0 && otherCode.length > 0 && !ownCode.some((one) => otherCode.includes(one));
  if (namesOtherThings) return false;
  const [own, other] = [conceptsOf(a), conceptsOf(b)];
  const shared = own.filter((concept) => other.includes(concept)).length;
  // One word in common is only a topic, unless it is all that both have.
  const yardstick = (shared > 1 ? Math.min : Math.max)(own.length, other.length);
  return shared > 0 && shared >= SAME_RULE * yardstick;
}

const headerOf = ({ ancestors }: Passage) =>
  ancestors.find(({ block }) => block.kind === 'header-row')?.block;

/** One row stands for its table, which is kept or cut as a whole. */
function sharesTable(a: Candidate, b: Candidate): boolean {
  const header = headerOf(a.passage);
  return header !== undefined && header === headerOf(b.passage);
}
