// The words by which a person's message is read. Unless a pattern says otherwise, it is tested on
// lower case text in which code and quotations are masked.
import { wrappedPattern } from '../../text/wrapped-pattern.js';

// What was pasted. These are tested on the text as it is.

/** A line that a program printed: a time, a level, a stack frame, a prompt, a diff or JSON. */
export const MACHINE_LINE = wrappedPattern()`
  ^\s*(?:\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|\[?\d\d:\d\d:\d\d|
    \[?(?:TRACE|DEBUG|INFO|WARN|ERROR|FATAL|FAIL|PASS)\b|\[(?:WARNING|warn|error|info)\]|
    (?:\w*(?:Error|Exception|[a-z]Warning)|error|warning|hint|fatal|panic|remote)(?:\[\w+\])?: |
    npm (?:ERR!|WARN|warn|error)|Traceback \(|File ".*", line \d|at .*:\d+\)?$|
    [\w./\\-]+\.\w+[:(]\d+[:,)]|[$%➜❯⏺⎿●│├└╭╰] |\S+@\S+.*[$#%] |
    diff --git |@@ |=== |--- \S|\{\s*"|"[\w-]+": |[{}]\s*$)`;

/** A line that announces someone else's words: "here is the review:", "CI says:". */
export const ANNOUNCES_PASTE = wrappedPattern('i')`
  \b(?:logs?|output|errors?|warnings?|trace|review(?:er)?s?|report|feedback|comments?|issue|ticket|
    response|reply|e-?mail|message|transcript|findings|results?|docs|readme|article|says?|said|
    wrote|prints?|printed|shows?|pasted?|(?:got|get|getting|see|seeing) this)\b[^:.]{0,40}:\s*$`;

/** A heading or lead-in over rules. */
export const NAMES_RULES = wrappedPattern('i')`
  \b(?:rules?|constraints|conventions|guidelines|guardrails|policy|restrictions|
    going forward|from now on)\W*$`;

// How a clause opens.

export const CLAUSE_BREAK = wrappedPattern('g')`
  [,;:]\s+|\s*\(|\s[-–—]+\s|[–—]|\.{2,}\s*|\s(?=(?:and|but|so|then|please) )`;

/** What may stand between the start of a clause and the verb of its order. */
export const COURTESY = wrappedPattern('u')`
  ^(?:[^\p{L}]*(?:ok(?:ay)?|oh|yes|yeah|yep|and|but|so|then|also|just|please|pls|btw|again|now|
    from now on|going forward|in (?:the )?future|(?:remember|don't forget|make sure|be sure)(?: to| that| you)?|
    i(?: want|'d like| would like| need| told| asked) you(?: to)?|(?:can|could|would|will) (?:you|we)|
    (?:you|we)(?: should| must| need to| have to| are to| may| can(?= only| never))|let'?s)\b ?)*`;

export const CONDITION = /^(?:if|when(?:ever)?|unless|before|after|once|for|in|on|while|during)\b/;

/** These open a ban. The verb follows. */
export const BAN = wrappedPattern()`
  ^(?:never(?: ever)?|don'?t(?: ever)?|do not(?: ever)?|not(?: to)?|(?:stop|quit|avoid)(?= \w+ing\b)|
    avoid|no more|(?:you|we) (?:mustn't|shouldn't)|you(?:'re| are) not allowed to|
    i (?:don't|do not|never) want you(?: to)?|under no circumstances(?: should you)?|
    we (?:never|don't|do not)(?= use| commit| push| edit| allow)) `;

/** After "don't" or "never", these make a remark: "don't worry", "never mind", "don't know". */
export const REMARK_VERB = wrappedPattern()`
  ^(?:worry|bother|mind|care|know|think|believe|understand|see|seem|get|have|need|want|like|love|
    remember|recall|forget|hesitate|feel|sure|really|quite|even|yet|now|work|exist|match|matter|
    apologi[sz]e|be (?:afraid|shy|sorry)|seen|heard|been|had|got|saw|said|
    \w+[^e]ed|\w+[^su]s)\b(?!-)`;

/** Someone who opens a sentence like this has taken care over it. Tested on the text as it is. */
export const DELIBERATE_BAN = /^(?:Please d|D)(?:o not|o NOT|O NOT|on['’]t|ON['’]T) /;

// How long an order lasts.

export const LASTING = wrappedPattern()`
  \b(?:from now on|from here on|going forward|in (?:the )?future|at all times|as a rule|
    for the (?:rest of|whole|entire) (?:the |this )?(?:session|conversation|chat)|throughout this|
    (?:every|each|any) ?time you|whenever you|(?:before|after) (?:every|each|any)|
    before (?:you )?(?:committing|commit|pushing|push|merging|deploying|finishing|considering))\b`;

/** Within a ban. */
export const FOR_GOOD = /\b(?:n?ever|again|any ?more|no more|under no circumstances)\b/;

export const MOMENTARY = wrappedPattern()`
  \b(?:yet|for now|right now|for the moment|this (?:time|once|one)|today|anything|just|
    (?:make|do) (?:any )?(?:code )?(?:changes|edits))\b|
  ^(?:\S+ ){1,2}(?:edit|change|modify|write|touch) (?:any |the )?(?:files|code)\W*$`;

/** It points at something on the screen, and means nothing later. */
export const POINTS_AT_SCREEN = wrappedPattern()`
  ^(?:\S+ ){0,1}(?:it|this|that|them|these|those)\b(?! (?:repo|project|codebase|branch|session))|
  \b(?:here|there|above|below|like th(?:is|at)|line \d+|
    (?:this|that) (?:function|method|test|line|case|part|step|one|comment|change|error))\b`;

/** A kind of thing, and not one thing: "don't add defaults", as against "don't add the default". */
export const GENERIC_OBJECT =
  /^\w+ (?:(?:any|new|more) \w+|(?!the |an? |my |our )(?:\w+ )?\w+[^su]s\b)/;

/** How an agent works, as against what one task builds. */
export const CONDUCT = wrappedPattern()`
  \b(?:commit\w*|push\w*|amend\w*|rebas\w+|merg\w+|squash\w*|stash\w*|git|branch(?:es)?|prs?|
    pull requests?|deploy\w*|publish\w*|releas\w+|install\w*|sudo|us(?:e|ing)(?= (?!the|an? ))|touch\w*|edit\w*|modif\w+|
    delet\w+|run(?:ning)?|send\w*|dependenc\w+|packages|librar\w+|comments|emojis?|dashes|spelling|
    english|language|tabs|semicolons|sub-?agents?|mocks?|mocking|tests|lint\w*|production|prod|
    secrets?|npm|pnpm|yarn|bun|pip|uv|poetry|sql|co-?author\w*)\b`;

/** "Use pnpm, not npm" and "please use British spelling" choose among habits. */
export const NAMES_HABIT = wrappedPattern()`
  ^(?:use|stick (?:to|with)|write|answer|reply|respond|speak)\b.{0,40}\b(?:spelling|english|tabs|
    npm|pnpm|yarn|bun|pip|uv|poetry|tdd|conventional commits)\b|
  ^(?:keep|make|do|write)\b.{0,20}\b(?:each commit|every commit|commits|commit messages|tests first)\b`;

/** A duty of the agent's, or of all things of a kind. Another "must" often describes one feature. */
export const GENERAL_DUTY =
  /\byou must\b|^(?:all|every|each|any)\b.{0,40}\bmust\b|\bmust (?:never|always)\b/;

export const BINDS_THINGS = /^no \w|\bmust\b/;

export const LABELLED_BAN = /^(?:forbidden|prohibited)\b|\bnever use this\W*$/;

/** Its subject is a thing, and not the agent. */
export const ABOUT_THING = /^(?:the|this|that|an?) (?!agent|assistant|user)/;

// Approvals.

/** "The installer should ask before deleting" says how a feature works. */
export const DESCRIBES_FEATURE = new RegExp(`${ABOUT_THING.source}(?:\\S+ ){1,2}should\\b`);

/** The person asks to see one piece of work before the next starts. */
export const AWAITS_REVIEW = wrappedPattern()`
  \b(?:let me|i(?:'d| would)? (?:want|like|need) to|i(?:'ll| will)) (?:first )?
    (?:review|approve|see|check (?:it|this|that|your|the (?:plan|diff|changes))|read|confirm|verify|sign off|(?:have a |take a )?look)\b.{0,60}
    \b(?:first|before)\b|
  \b(?:show|tell|give|send) me\b.{0,60}(?:\bfirst\W*(?:$|then|and)|\bbefore (?:you|we|\w+ing)\b)|
  \b(?:wait|stop|pause)\b.{0,20}\bfor (?:me|my|approval|confirmation|(?:the |a )?go-ahead)\b|
  \b(?:stop|pause)\b.{0,20}\bso (?:that )?i can\b|\bfor (?:me to|my) (?:review|approv\w+)\b`;

/** The person holds a deed back until they say so. */
export const AWAITS_WORD = wrappedPattern()`
  \b(?:until|till|before|(?:only )?(?:after|once)|only when) i(?:'ve| have)? (?:explicitly )?
    (?:say|said|tell|told|confirm|approv|review|give|gave|ok|okay|sign)\w*|
  \buntil (?:you (?:get|have) )?(?:my|told|further notice)\b`;

/** A kind of deed needs leave each time. */
export const NEEDS_LEAVE = wrappedPattern()`
  \b(?:ask|check with me|check in|confirm|consult me|(?:get|need|needs|requires?) (?:my |explicit )*
    (?:approval|permission|confirmation|ok|sign-off))\b.{0,60}\b(?:before|first)\b|
  \b(?:unless|only (?:if|when)) (?:i |explicitly |specifically )+(?:ask|say|tell|told|approve)`;

export const WITHOUT_LEAVE =
  /\bwithout (?:first )?(?:asking|checking with|confirm\w+|(?:my |your |explicit )*(?:approval|permission|ok))/;

export const GO_AHEAD = wrappedPattern()`
  \b(?:go ahead|go for it|approved|i approve|lgtm|looks? (?:good|great|fine|right|amazing)|
    sounds good|ship it|do it|proceed|green light|good to go|let'?s go)\b`;

export const ASSENT = wrappedPattern()`
  ^\W*(?:y|yes|yeah|yep|yup|ok(?:ay)?|sure|fine|good|great|perfect|go|continue|agreed)\b`;

/** With one of these, "looks good" approves nothing yet. */
export const RESERVATION = /\b(?:but|not|don'?t|wait|first|before|until|except)\b/;

/** The deeds that an approval holds back, as the verb of an order. */
export const HELD_DEED = wrappedPattern()`
  ^(?:implement|start|begin|build|apply|execute|proceed|commit|push|merge|deploy|publish|release|
    delete|send)\b`;

/** Of those, the ones that start on a plan. */
export const STARTS_WORK = /^(?:implement|start|begin|build|apply|execute|proceed)$/;

/** The others, in any form. */
export const FINAL_DEED = /\b(?:commit|push|merg|deploy|publish|releas|delet|send)/;

export const PERMISSION = wrappedPattern()`
  \b(?:(?:you|we|agent|assistant) (?:can|may)|feel free|no need to|(?:don't|do not) (?:need|have) to|
    (?:is|are|'s|'re) (?:now )?(?:allowed|permitted|fine|ok|okay|authorized|free to))\b`;

// What a sentence is about.

/** Words of force and of address, which any rule may have. */
export const NO_TOPIC = wrappedPattern()`
  ^(?:never|always|ever|no|must|should|avoid|prefer|stop|use|using|keep|make|sure|let|let's|we|us|
    our|they|them|its|it's|this|these|those|any|anything|very|want|need|yeah|ok|oh|ask|first|everywhere)$`;

export const REASON = /(?<=\w.{8}),? (?:[-–—]+|because|since|so that|as it) .*/i;

// What a summary says.

/** It may be a summary's way to say that the person has yet to approve. */
export const MENTIONS_WAITING = wrappedPattern()`
  \b(?:await\w*|wait\w*|pending|paus\w+|needs?|requires?|get|obtain|until|unless|without|before|only)\b
    .{0,40}\b(?:approv\w+|confirm(?:ation|s|ed)|go-ahead|sign-?off|permission|consent|asking|told|
      instructed|user(?:'s)? (?:\w+ )?(?:review|feedback|input|decision|ok|say|tell|ask)\w*)|
  \b(?:await\w*|wait\w* (?:for|on|until))\b.{0,20}\b(?:review|user)|\bpending (?:user(?:'s)?|their|your) review|pending review\W*$|
  \b(?:user|they) (?:\S+ ){0,3}(?:review|see|approve|confirm|check|look|read)s?\b.{0,60}\b(?:first|before)\b|
  \b(?:ask|be asked|show|present|check with|confirm|let the user)\b.{0,60}\b(?:first|before)\b|
  \bfor (?:the )?(?:user(?:'s)?|their) (?:to )?review|\bfor (?:\S+ )?approval\b|
  \b(?:must|to) be (?:approved|reviewed)|\bnot (?:yet )?(?:been )?(?:approved|reviewed)`;

/** It reports what someone wants, and not only what happened. */
export const REPORTS_WISH = wrappedPattern()`
  \b(?:must|should|never|always|prefer\w*|wants?|wanted|insist\w*|told|instruct\w+|requir\w+|expects?|
    rules?|constraints?|conventions?|policy|forbid\w*|prohibit\w*|allowed|off[- ]limits|
    (?:user|they) (?:\w+ )?(?:said|says|asked|asks|requested|noted|dislikes?|objected|feedback))\b`;

/** It is given as a rule in so many words, whatever it is about. */
export const STATES_RULE = wrappedPattern()`
  (?:^|: )\W*(?:never|always|do not|don't|avoid)\b|
  \b(?:must (?:not|never|always)|forbid\w*|prohibit\w*|off[- ]limits|not allowed|constraints?:|rules?:|
    prefer(?:s|ences?)|user (?:\w+ )?(?:insist\w*|dislikes?|objected|(?:does not|doesn't) want|
      (?:said|asked|told)(?: me| us)? (?:not|never|to (?:stop|always|never))))(?!\w)`;

/** No retelling of a ban does without one of these. */
export const NEGATIVE = wrappedPattern()`
  n't\b|\b(?:not?|never|none|nothing|avoid\w*|stop\w*|without|instead|rather|only|against|forbid\w*|
    prohibit\w*|ban\w*|disallow\w*|off[- ]limits|refrain\w*|alone|as[- ]is|un(?:touched|changed|committed)|
    dislikes?|object\w+|exclud\w+|out of|frozen)\b`;

export const NEXT_STEP = /\b(?:next steps?|pending tasks?|to ?do|remaining work)\b/;
