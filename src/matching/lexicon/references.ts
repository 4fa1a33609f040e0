// How a sentence refers to a rule that stands elsewhere, and how it lifts or upholds that rule.
import { wrappedPattern } from '../../text/wrapped-pattern.js';

export const QUOTED =
  /(?:\bthe (?:rule )?)?["“'`]([^"”`]{6,200})["”'`](?: (?:rule|ban|restriction))?/i;
export const NUMBERED = /\brule (?:no\. ?|#)?(\d{1,3})\b(?: above)?/i;
export const BY_TOPIC = wrappedPattern('i')`
  \b(?:the|our|this|that) (?:rules?|ban|policy|restrictions?|requirement|prohibition)
  (?: above)? (?:on|about|against|regarding|to) (.{3,80}?)
  (?= (?:does|do|doesn['’]t|don['’]t|is|are|has|may|can|only|no|applies|for|in|when|during)\b|
  [.,:;(]|$)`;
export const BY_NAME = wrappedPattern('i')`
  (?:\b(?:(?:all|any) (?:of )?)?(?:the|our|all|any) |^\W*)((?:(?!the |of |to |from )\S+ ){0,5}?)
  (rules?|bans?|polic(?:y|ies)|restrictions?|requirements?|prohibitions?|instructions|guidelines|section)\b
  ((?: (?:listed|stated|given))? above| in this (?:file|document))?`;
export const THE_ABOVE =
  /\b(?:(?:(?:all|any) of )?the|everything) above\b(?! \w+s\b(?<!applies|does|is))/i;
export const LOOKS_BACK = /\b(?:above|previous|preceding|earlier|foregoing)\b/i;

export const SWEEPS = wrappedPattern('i')`
  \b(?:this (section|file|document)|(?:the |all )?(?:(\w+) )?(?:rules|instructions|
  guidelines) (?:above|in this (section|file))|(?:all|everything|none) (?:of the )?above|
  the above (?:rules|instructions)|(these) (?:rules|instructions|guidelines)|^(only applies|
  applies only))\b`;

/** One of these is in every title and sentence that this check reads, and in few others. */
export const EXCEPTION_CUE = wrappedPattern('i')`
  exce?pt|exempt|overrid|waive|carve|appl(?:y|ies)|ignor|disregard|suspend|lifted|relax|bypass|
  skip|break|broken|bound by|subject to|optional|revoked|rescinded|repealed|superseded|enforced`;

export const EXCEPTIONS_TITLE = wrappedPattern('i')`
  ^(?:(?:known|allowed|approved|permitted|rule|policy|temporary|the) )?
  (?:exceptions?|exemptions?|waivers?|carve outs?|overrides)
  (?: (?:and|or|&) \w+(?: \w+)?| (?:to|from|for) .*)?$`;

/** What a sentence says of a rule to lift it. `RULE` stands for the words that refer to it. */
export const LIFTS = wrappedPattern('i')`
  RULE[^.;]{0,60}?(?:(?:\bnot|n['’]t|\bnever|no longer) (?:apply|applies|hold|holds|enforced)\b|
  \b(?:only applies|only apply|applies only|apply only)\b)|
  RULE (?:\w+ ){0,3}?(?:is|are|be|been) (?:\w+ly |now )?(?:waived|suspended|lifted|relaxed|
  optional|ignored|skipped|bypassed|broken|overridden|disregarded)\b(?! by)|
  \bnone of RULE(?: \w+){0,2} appl(?:y|ies)\b|
  (?:\b(?:exempt|exempted|excused) from|\b(?:not|n['’]t) (?:bound by|subject to|covered by)|
  \bexceptions? (?:to|from)) RULE|
  (?:^\W*|[,:] |\b(?:may|can|free to|fine to|ok to|okay to|allowed to) (?:safely )?)
  (?:ignore|disregard|skip|bypass|break|override|waive) RULE`;

/** "There are no exceptions to it", "nobody is exempt" and "it also applies" uphold a rule. */
export const UPHOLDS = wrappedPattern('i')`
  \b(?:no|nobody|nothing|never|not|cannot|without|\w+n['’]t)\b[^.;,]{0,40}?
  \b(?:exceptions?|exempt\w*|waive\w*|suspended|lifted|relaxed|optional|ignor\w+|skip\w*|bypass\w*|
  break|broken|overrid\w+|disregard\w*)\b|
  \b(?:also|still|always) (?:appl|hold|stand)|\bappl\w+ (?:equally|everywhere|to (?:all|every))|
  \bexceptions?\b[^.;]{0,60}: *none\b|\bnone of RULE (?:\w+ )?(?:is|are|may|can|has|have)\b|
  \b(?:if|when|where|unless|whether) RULE|\bRULE (?:\w+ )?(?:has|have|allows?) none\b`;

/** "Follow the rules above when you throw one" is about another kind of exception. */
export const INVOKES = /\b(?:follow\w*|obey|see|per|under|use|apply|applies|holds?|stands?)\b/i;
