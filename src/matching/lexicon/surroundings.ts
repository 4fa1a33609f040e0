import { wrappedPattern } from '../../text/wrapped-pattern.js';

// Words by which the text around a rule says whether it still binds. None decides alone:
// the checks ask whether they are said of the rule.

/**
 * Any of some patterns, as whole words. A contraction's "n't" starts inside one. A long pattern can
 * be wrapped after a `|`.
 */
function anyOf(list: string): RegExp {
  const patterns = list.trim().replace(/,\s+|\|\n */g, '|');
  return new RegExp(`(?:(?<![\\w-])|(?=n['’]t|['’]s))(?:${patterns})(?![\\w-])`, 'i');
}

/** Words for a rule, or for where rules are kept. */
export const ABOUT_RULES = anyOf(`
  rules?, restrictions?, limits?, caps?, bans?, polic(?:y|ies), requirements?, instructions?,
  constraints?, guidance, guidelines?, guide, conventions?, practices?, directives?, wording,
  sentence, advice, handbook, checklist, standards?, proposals?, ideas?, behaviou?rs?, process,
  procedures?, preferences?, approach, decisions?, periods?, deadline, threshold, ceiling, quota,
  step`);

export const WITHDRAWN = anyOf(`
  obsolete, deprecated, outdated, out of date, stale, retired, legacy, archived, historical, former,
  formerly, superseded, replaced, revoked, rescinded, repealed, retracted, withdrawn, withdrew,
  overruled, overridden, overrode, overturned, reversed, reverted, lifted, dropped, removed,
  deleted, struck, scrap, scrapped, scratch, cancell?ed, abolished, abandoned, discontinued,
  discarded, ditched, axed, shelved, suspended, paused, on hold, expired, lapsed, ended,
  sunset(?:ted)?, phased out, rejected, declined, vetoed, void, inactive, disabled, switched off,
  turned off, gone, waived, relaxed, ignore, ignored, disregard, forget, never mind, no longer,
  any ?more, used to, stop doing, done away, decided against, voted down,
  (?:took|taken|take|takes|walked) (?:\\w+ ){0,2}back, changed (?:\\w+ )?minds?, (?:not|n['’]t|
  never|nobody|no one) (?:to |be |been |being |currently |yet )*(?:appl(?:y|ies|ied|icable)|
  in (?:force|effect|use)|enforce[ds]?|active|adopted|valid|binding|follow(?:ed)?(?= th\\w+|\\W*$)),
  correction(?! \\w), a mistake, was wrong, 廃止, 撤回, 废止, 不再适用, 废弃, 廢棄, veraltet,
  obsolète, obsolet[oa]`);

// As a lookbehind, the determiner takes far less time to compile.
export const NAMES_RULE = new RegExp(
  `(?<=\\b(?:th(?:is|at|e|ese|ose)|both)(?: \\w+)? )${ABOUT_RULES.source}` +
    '|[此该本](?:条|项)?(?:规定|规则|限制)|この(?:ルール|規則|制限)',
  'i',
);

export const WITHDRAWS_IT = anyOf(`
  (?:withdrew|withdrawn|lifted|dropped|waived|relaxed|reversed|cancell?ed|scrapped|overrode|
  overturned|retired) (?:that|it|this)`);

/** These withdraw a rule whatever else their sentence says. */
export const PLAINLY_WITHDRAWN = anyOf(`
  revoked, rescinded, repealed, retracted, superseded, abolished, overruled, never mind,
  scratch that, just kidding, ^\\W*(?:not really|not any ?more|old)(?=\\W*$), correction(?! \\w),
  (?:has|have) since (?:been )?(?:changed|allowed|lifted|permitted), stop doing th\\w+,
  no longer (?:appl\\w+|in (?:force|effect)|holds?|stands?|true|the case|enforced|binding),
  changed (?:\\w+ )?minds?`);

/** Only in a label: "Old rules", "Previously". */
export const OF_THE_PAST = anyOf(
  'old, older, previous, previously, earlier, past, original, history, ^\\W*was, proposed, draft',
);

/** A whole label under which nothing binds. With more words, these are topics. */
export const NOT_IN_FORCE = wrappedPattern('i')`
  ^[\W_]*(?:archive|proposals?|(?:future )?ideas?|someday|(?:open )?questions?|future work|backlog|under discussion|unused|
  if time (?:permits|allows))[\W_]*$`;

export const BAD_EXAMPLE = anyOf(`
  bad, poor, wrong, incorrect, mistakes?, pitfalls?, counter-?examples?, anti-?patterns?,
  negative examples?, misconceptions?, myths?, (?:what|how) not to \\w+,
  (?:not|n['’]t|never) (?:copy|imitate|write (?:rules|this))`);

/** These say that a rule is less than a rule. */
export const NOT_BINDING = anyOf(`
  optional(?! next step), negotiable, flexible, loose, loosely, rough, soft, mild, advisory, aspirations?,
  aspirational, wish(?:list|es)?, suggestions?(?! (?:may|can|should|must|will)),
  recommendations?(?! (?:may|can|should|must|will)), nice[- ]to[- ]haves?, rule of thumb, ballpark,
  best[- ]effort, non-?binding, stretch goals?, to consider, (?:just|only|merely|
  more of) (?:an? )?(?:\\w+ )?(?:guide|guideline|preference|target|default|hint|idea|goal|tip)s?,
  one (?:possible|option|way), (?:not|n['’]t|none of them) (?:an? |really |strictly )?(?:hard|
  strict|mandatory|required|compulsory|binding|enforced|essential|requirement|must|set in stone),
  if (?:you have )?time, if you (?:like|want|wish|prefer|feel),
  (?:where|when|if|wherever|whenever) (?:possible|convenient|practical|feasible),
  ^\\W*(?:proposed|draft|wip|tbd)(?=\\W*$), up to you, your call,
  your (?:own |best )?(?:judge?ment|discretion), no big deal, no worries,
  (?:not|n['’]t) (?:sweat|stress|worry)`);

/** These take something out from under a rule. */
export const EXEMPTS = anyOf(`
  (?<!no |without |without any |n['’]t make |throws? an |raises? an |catch |
  the )exceptions?(?=\\W*:|\\s(?:is|are|to|for|being|appl|can|may|exist)),
  (?:is|are|make|makes|one|only|sole) (?:an |the )?exceptions?(?! (?:type|class|handl)),
  the exception (?:is|being), (?<!not |one is |nothing is |nobody is )exempt(?:ed|ion)?, excepted,
  excused, special case, carve-?out, loophole, gets? a pass, (?:is|are) excluded, excluded(?=\\W*$),
  (?:not|n['’]t) (?:count|covered|cover|included in th\\w+|subject to|matter|hurt),
  (?:not|n['’]t) apply (?:to|in|on|for|when|if|during),
  only (?:applies|matters|holds|covers|goes for), (?:this|that|it)(?: is|['’]s) only for,
  (?:not|n['’]t) bound by, (?:not|n['’]t) need (?:it|them|one|this|that), applies only,
  ^\\W*applies to [^.]+ only, ^\\W*(?:not (?:needed|required|necessary)|fine|ok|okay|allowed|waived|
  n/a) (?:for|in|on|when|if|during), will do, suffices?, (?:is|are) (?:good )?enough, (?:is|are|
  ['’]s) (?:also |still |perfectly |totally )?(?:fine|ok|okay|alright|all right|acceptable|accepted|
  tolerated|fair game), aside(?! from), go ahead, feel free, (?:can|may) (?:just|simply|do without|go straight), 例外,
  除非, ただし, ausnahmen?, (?:ist|sind) erlaubt, außer, sauf, excepto, salvo`);

/**
 * Besides "may" and "need not", these allow something, which may or may not be what the rule is
 * about.
 */
export const ALLOWS = anyOf(`
  (?<!not |never |n['’]t )(?:skip|bend|break(?= (?:it|that|this|the rule))|bypass|override|waive),
  (?:can|may) be (?:left out|omitted|excluded|skipped), as well(?! as), too(?=\\W*$|,)`);

export const BEYOND = anyOf(`
  higher, lower, larger, bigger, smaller, longer, shorter, exceed, more(?=\\W*$), less(?=\\W*$),
  go (?:over|above|beyond|below)`);

/** With another amount, these replace the rule's. */
export const CHANGED_TO = anyOf(
  'now, update:?, changed, raised, lowered, increased, reduced, bumped, revised, extended, instead',
);

// In the plural, because "Human:" and "Student:" are speakers in a transcript.
const SOME_PEOPLE =
  '(?:contractor|intern|human|new hire|(?:new|external) contributor|junior|guest|student)s';

/** A heading, lead-in or label that names a time, a state or some people. */
export const NARROWS = new RegExp(
  '^(?:during .*|on (?:week(?:end|day)s|\\w+days)|' +
    '(?:if|when|while) (?!you |I |we )(?:\\S+ ){1,3}(?:is|are) \\w+|' +
    `if you(?: are|['’]re) an? \\w+|(?:(?:rules )?for )?${SOME_PEOPLE}):?$`,
  'i',
);

/** These tie a sentence to the one before it. */
export const POINTS_BACK = anyOf(`
  this(?! (?:file|repo|repository|project|package|folder|directory|document|codebase)),
  that(?=\\W*$|[,.]| (?:is|was|has|as|one|rule|can|does)|['’]s),
  ^\\W*(?:that|it|both|either|these|those), do (?:it|so), doing so,
  (?:skip|ignore|break|bend|waive|exceed|beyond|over) (?:it|that|them|both),
  one(?= (?:can|may|is|will|won)), ones, ^as an?, yourself, the above, previous, however, though,
  tho, but, anyway, regardless, instead, too(?=\\W*$|,| when| if), as well(?! as), that said,
  actually, update:, edit:`);

export const POINTS_AHEAD = anyOf(
  'the following, below(?=\\W*$| (?:is|are|no|has|have|do|does)), next (?:line|rule|item|sentence)',
);

/** Before a rule in its own sentence, this denies that it was given. */
export const DENIED = anyOf(`
  (?:not true|false|untrue|a myth) that,
  (?:never|not|n['’]t|nobody|no one) (?:said|say|told|tell|asked),
  no (?:rule|policy|requirement) (?:that|saying), until (?:recently|now|today|yesterday|last),
  used to, formerly, no longer`);

/** A heading that forbids, in languages that are otherwise not read. */
export const FOREIGN_BAN =
  /禁止|厳禁|してはいけない|verbot|interdit|prohibido|proibido|vietato|запрещ|금지/i;

export const FOREIGN_NEGATION =
  /ない|ず|不|勿|别|\b(?:nicht|nie|niemals|keine?|ne|jamais|no|nunca|não|non|mai)\b|не|않|마/i;

/** "Never ignore these rules" and "Not optional". */
export const STRESSES = wrappedPattern('i')`
  (?:\b(?:never|not|no|cannot)|n['’]t)\W+(?:\w+\W+){0,2}(?:ignore|disregard|forget|optional|
  negotiable|suggestions?|removed|deleted|overridden|waive|lift|relax)|\b(?:if you|that|who|
  easy to) (?:ignores?|forget)`;

/** As a title, these tell what has happened so far, and withdraw nothing. */
export const RECOUNTS = anyOf('history, earlier, past, original');
export const WARNS = /pitfall|anti-?pattern|not to|mistake|practice/i;
export const SHOWS_WORDING = /example|advice|rule|instruction|guide|prompt/i;
export const NAMES_EXCEPTION = /\b(?:exce|exempt|excus|waive|unless)|not apply|appl\w+ only/i;

export const NOT_OPTIONAL =
  /(?:\bnot|n['’]t|\bnever) (?:an? )?(?:optional|negotiable|suggestion|flexible)/i;
export const MERE_TIMING = /please|for now|now|since|temporarily|currently/gi;

/** These make an order of a question. */
export const REQUESTS =
  /\b(?:can|could|would|will) you\b|,\s*(?:ok|okay|please|got it|understood)\?/i;

/** No sentence ends with one of these. */
export const BREAKS_OFF = /\b(?:even|if|when|because|so|that|the|to)$/i;

export const MAY_OPPOSE = wrappedPattern('i')`
  \b(?:may|can|fine|ok|okay|allowed|permitted|acceptable|free|without|not|never|no|skip|optional|
  instead)\b|n['’]t`;

/** What the header of a table's column says that its cells hold. */
export const COLUMNS = {
  permission: /allow|permit|\bok\b|\bmay\b/i,
  inForce:
    /appl|active|force|effect|enforce|valid|current|required|binding|mandatory|follow|enabled/i,
  exceptions: /^(?:except|exempt|unless|waive|applies (?:only|to)|scope|skip)/i,
  notes: /note|comment|remark/i,
  status: /status|state|note|comment|level|strength|force|priority|enforce/i,
  badExamples: /instead|bad|wrong|avoid|don/i,
};

export const CELLS = {
  no: /^\W*(?:no|false|off|n|never)\W*$|^[❌✗✘]/iu,
  ban: /^\W*(?:never|forbidden|prohibited|banned|not allowed)\W*$/i,
  noCase: /^\W*(?:none|no|n\/a|all|every\w*|always|never)?\W*$/i,
};

const WORK = '(?:session|conversation|chat|task|project|work|repo|repository|codebase)s?';

/** These say only that a rule lasts, or that a rule follows. */
export const LASTING = new RegExp(
  anyOf(`
  (?:for|during|in|through|throughout|across) (?:the |this |our |all |any )?(?:(?:rest|remainder|
  duration) of (?:the |this |our )?|whole |entire |future |remaining |subsequent )+${WORK},
  (?:for|throughout) (?:this|the current) (?:session|conversation|chat),
  (?<!\\w )(?:in|for|on|throughout) this (?:project|repo|repository|codebase)(?=[,:]),
  (?<=rule )for this ${WORK}, (?:from (?:here|this point) (?:on|onwards?|forward)(?: out)?),
  moving forward, until further notice, until (?:I say|told|the user says) otherwise,
  (?:is |are )?still (?:applies|apply|stands|holds|in (?:effect|force)), remains in (?:effect|force),
  whatever (?:you do|happens), (?:remember|note|keep) (?:this|that)(?: in mind| for later)*(?=:),
  (?:one more|one|another|standing|ground|house|quick) (?:rule|thing|note|instruction)s?(?=:| for this)`),
  'gi',
);

/** What opens a note on the text before it. */
export const CALLOUT = wrappedPattern('i')`
  ^[\s>*_]*(?:\[!\w+\]|:::\s?\w*|!!! \w+|<details>|<summary>[^<]*<\/summary>|(?:note|nb|caveat|
  warning|important)[*_]*:)[\s>*_]*`;

export const GOOD_EXAMPLE =
  /^\W*(?:do|do's|dos|good|correct|right|instead|use instead|do instead|✅)\W*$/iu;
