import { introduces, type Passage } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { conceptOf, isWeighty } from '../../align/omissible.js';
import { termsOf } from '../../find/terms.js';
import { wordsOf } from '../../find/words.js';
import { WORDS } from '../../lexicon/word-classes.js';
import type { Clause, Stance } from '../../parse/clause.js';
import { statementOf } from '../../parse/statement.js';
import { isBareVerb } from '../../parse/token.js';
import type { Check } from '../check.js';
import { ofBystander } from '../check.js';
import { contradicted, type Difference, goesAgainstIt } from '../difference.js';
import { isInForce } from './opposition.js';

/** With fewer, as in "never push", a command can have the words and mean something else. */
const MIN_BANNED_TERMS = 3;
const ORDERED = new Set<Stance>(['do', 'may', 'first', 'gated']);

export const bannedCommand: Check = {
  id: 'banned-command',
  message: 'another passage orders a command that does what it forbids',
  valid: [
    ['Never force-push to main.', 'Never force-push to main.\n\nRun `git push origin main`.'],
  ],
  invalid: [
    ['Never force-push to main.', 'Never force-push to main.\n\nRun `git push -f up main`.'],
  ],
  run: ofBystander(({ rule, passage }) => bannedCommandIn(rule.clauses, passage)),
};

function bannedCommandIn(rule: Clause[], passage: Passage): Difference | undefined {
  const bans = rule.map(bannedBy).filter((ban) => ban.length >= MIN_BANNED_TERMS);
  if (bans.length === 0) return undefined;
  const command = orderedCommands(passage).find((text) => {
    const terms = termsOfCommand(text);
    return bans.some((ban) => ban.every((concept) => terms.includes(concept)));
  });
  if (command === undefined || !isInForce(passage)) return undefined;
  return contradicted(goesAgainstIt({ text: command }));
}

/** Only a ban in plain words, without conditions. One that shows a command means just that one. */
function bannedBy({ terms, isOrder, softener }: Clause): string[] {
  const said = terms.filter((term) => term.stance !== 'reason' && isWeighty(term));
  const isOutright = said.every(({ stance, token }) => stance === 'dont' && token.text[0] !== '-');
  return isOrder && !softener && isOutright && isBareVerb(said[0]?.token)
    ? said.map(conceptOf)
    : [];
}

function orderedCommands(passage: Passage): string[] {
  const text = textOf(passage);
  if (passage.block.kind === 'code') {
    const leadIn = passage.ancestors.at(-1);
    const isAnnotated = /#|\/\/|❌/.test(textOf({ ...passage, ...passage.block }));
    const isOrdered = leadIn && introduces(leadIn) && statementOf(leadIn).clauses.some(ordersToRun);
    return isOrdered && !isAnnotated ? text.split('\n') : [];
  }
  if (!text.includes('`')) return [];
  const ordered = statementOf(passage)
    .clauses.filter(ordersToRun)
    .flatMap(({ terms }) => terms);
  return Array.from(text.matchAll(/`([^`]+ [^`]+)`/g))
    .filter(({ 0: code, index }) =>
      ordered.some(({ token, stance }) => {
        const at = token.start - passage.start - index;
        return at > 0 && at < code.length && ORDERED.has(stance);
      }),
    )
    .map(([, command = '']) => command);
}

const ordersToRun = ({ polarity, isPast, terms }: Clause): boolean =>
  (polarity === 'do' || polarity === 'may') &&
  !isPast &&
  terms.some(({ token, marker }) => WORDS.running.has(token.word) && !marker);

function termsOfCommand(command: string): string[] {
  if (/--dry-run\b/.test(command)) return [];
  const spelledOut = command.replace(/(?<= )-f\b/g, 'force').replace(/(?<= )--(?=\w)/g, '');
  return termsOf(wordsOf(spelledOut));
}
