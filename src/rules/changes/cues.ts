// The words that say how firm a rule is and when it applies.
import { wrappedPattern } from '../../text/wrapped-pattern.js';

export const BAN = wrappedPattern('iu')`
  \b(?:never|not|no|cannot|avoid|refrain|don['’]?ts|forbidden|prohibited|banned|disallowed|
  off[- ]limits|nie|niemals|nicht|kein\w*|verbot\w*|untersagt|vermeide\w*)\b|n['’]t\b|[❌⛔🚫]|
  禁止|厳禁|ない|ません|避け|不可|不要|不得`;

export const SOFTENER = wrappedPattern('i')`
  \b(?:may(?! not| never| only)|optional(?:ly)?|consider|try(?: not)? to|ideally|preferably|usually|
  generally|normally|typically|sometimes|rarely|recommended|encouraged|discouraged|feel free|fine|
  okay|ok|you can(?!['’]t)|no need|need not|needn['’]t|(?:don['’]t|do not) (?:have|need) to|
  möglichst|empfohlen)\b|任意|推奨|なるべく|できれば`;

/** These soften only a rule that was firm. */
export const MILD_SOFTENER = /\b(?:should(?:n['’]t)?|prefer|avoid|can|sollten?|kann|können)\b/i;

/** What makes a rule apply less often. */
export const LIMIT = wrappedPattern('i')`
  \b(?:unless|except|excepting|excluding|apart from|other than|until|if|when|whenever|where|
  wherever|as long as|provided|outside|wenn|falls|sofern|solange)\b|außer|場合|除[きくい]|以外|限り`;

export const EXCEPTION = /\b(?:unless|except|excepting|excluding|apart from|other than)\b/i;

export const GUARD =
  /\b(?:before|after|only|without|at (?:least|most)|vor|nach|nur|ohne)\b|[前後]に/i;

/** What lets an agent off a rule. */
export const PERMISSION = wrappedPattern('i')`
  (?<!\bnot |\bnever |\bno |n['’]t |\bnicht |\bkeine |\bwithout )
  \b(?:(?:is|are|['’]s) (?:\w+ly |also |still )?(?:fine|ok|okay|allowed|permitted|acceptable|
    optional|exempt\w*|waived|obsolete|outdated)|
  exceptions?(?=\W{0,3}:| is| are)|(?:is|are) an exception|
  you (?:may|can)(?! ?not|['’]t| never| only)|
  feel free|no longer (?:appl|need|requir)\w+|(?:does|do)(?: not|n['’]t) apply|
  not (?:required|needed)|
  (?:ignore|skip|disregard) (?:this|that|the (?:above|previous))|
  ^(?:unless|except)|
  ausnahmen?|ausgenommen|erlaubt|zulässig|in ordnung|gilt nicht)\b|
  ただし|例外[:：とは]|問題(?:ない|ありません)|[てで]も(?:よい|良い|いい|構|かまい)`;

/** The words in code are no cues. */
export const withoutCode = (text: string): string => text.replace(/`[^`]*`/g, '``');

const everywhere = new Map<RegExp, RegExp>();

/** Each cue of one kind, in lower case. */
export function cuesIn(text: string, kind: RegExp): string[] {
  const pattern = everywhere.get(kind) ?? new RegExp(kind, `${kind.flags}g`);
  everywhere.set(kind, pattern);
  return withoutCode(text).toLowerCase().match(pattern) ?? [];
}

export const hasCue = (text: string, kind: RegExp): boolean => kind.test(withoutCode(text));

/** The first cue of one kind that `text` has and `other` lacks. */
export function cueOnlyIn(text: string, other: string, kind: RegExp): string | undefined {
  const known = new Set(cuesIn(other, kind));
  return cuesIn(text, kind).find((cue) => !known.has(cue));
}
