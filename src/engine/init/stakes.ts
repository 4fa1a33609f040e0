// What it would cost if an agent no longer had a rule.
import { namesDanger } from '../../rules/find/danger.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';

/** Kinds of rule whose breach reaches other people, or hides a fault. */
const COSTLY = {
  consent: wrappedPattern('i')`
    \b(?:without|unless|until|before|first|only)\b.{0,50}\b(?:permission|approv\w+|confirm\w*|
      consent|asks?|asked|asking|request(?:ed|s)\b(?! to)|told|instruct(?:ed|s))\b|
    \b(?:ask|approval|permission|confirmation)\b.{0,40}\b(?:before|first)\b|^requires? |
    angewiesen|nachfrag|rückfrage|許可|承認|明确要求|未经`,
  history: wrappedPattern('i')`
    \b(?:(?:un)?commit(?:s|ted|ting|ten)?|push(?:es|ed|ing|en)?|rebase|amend|co-author\w*|
      publish(?:ing)?|deploy(?:ing)?)\b|\bmerg(?:e|ing) (?:a |the |your )?(?:own )?(?:prs?|pull|
      without)\b|\b(?:tag|cut|create)\W(?:a )?releases?\b|コミット|プッシュ|提交|推送|发布`,
  generatedFiles: wrappedPattern('i')`
    \b(?:edit|modif|chang|touch)\w*\b.{0,60}(?:generated|vendor|lock ?files?|\.lock|migrations?|
      by hand|manually|\b(?:dist|gen|build)/)|
    \b(?:generated|vendor\w*|lock ?files?|migrations?|manually|hand)\b.{0,40}\b(?:edit|modif)|
    自動生成|自动生成|generiert`,
  checks: wrappedPattern('i')`
    \b(?:skip|disabl|weaken|delet|remov|silenc|suppress|ignor|loosen|bypass)\w*\b.{0,40}
      \b(?:tests?|lint\w*|hooks?|checks?|warnings?|assertions?|ci)\b|
    \b(?:tests?|ci|checks?) (?:(?:must|muss) (?:\w+ )?)?(?:pass|green|grün)\b`,
  compatibility: wrappedPattern('i')`
    \bbreaking changes?\b|\bbreak\b.{0,30}\b(?:apis?|compat\w+|users?)\b|
    \b(?:chang|remov|renam|add)\w*\b.{0,30}\bpublic (?:apis?|interfaces?)|\bcrash\b|破壊的|破坏性`,
  security: wrappedPattern('i')`
    \b(?:security|auth(?:entication|orization)?|injection|saniti[sz]\w+|untrusted|vulnerab\w+|
      encrypt\w*|raw sql|eval|hostnames?)\b|sicherheit|セキュリティ`,
  dependencies: wrappedPattern('i')`
    \b(?:add|install|introduc|upgrad|updat|rais|bump)\w*\b.{0,24}\bdependenc(?:y|ies)\b`,
  tools: wrappedPattern('i')`
    \b(?:p?npm|npx|yarn|bun|pip|uv|poetry|conda|cargo|gradlew?|mvn|package manager)\b|
    \b(?:never|not|don['’]t) (?:run|execute|invoke)\b|\b(?:run|pass) \x60|\x60 commands\b|
    \buse \S+(?: \S+)?, (?:not|never) \S+(?: \S+)?$|
    \buse \S+ (?:\(not|instead of|rather than) `,
};

/** A reviewer sees a breach of these at a glance, and it harms nobody. */
const STYLE = wrappedPattern('i')`
  \b(?:comments?|docstrings?|jsdoc|naming|emojis?|headings?|wording|prose|abbreviations?|
    whitespace|indent\w*|narrate|capitali[sz]\w+|trailing|changelog|formatting)\b|
  命名|コメント|注释|标题|锚点|格式`;

/** Routine steps, which CI asks for anyway: a breach shows at once, and costs one more run. */
const ROUTINE = wrappedPattern('i')`
  (?:\b|_)(?:\w*fmt|format\w*|prettier|\w*lint\w*|clippy|ruff|mypy|tsc|type-?check\w*|
    (?:py|vi)?tests?|\w*checks?|build|pre-?commit|preflight|ci)\b`;
const ORDERS_A_RUN = wrappedPattern('i')`
  (?<!(?:never|not|n['’]t|only) )\b(?:re-?)?(?:run|execute)\b(?! (?:only|from|with))|
  \b(?:never|not|n['’]t) (?:skip|forget)\b.*\bbefore\b|\bwithout (?:first )?running\b|
  \b(?:must|should|ensure|make sure|verify)\b.*\bpass(?:es)?\b(?! \x60)|
  ^(?:always |you must )?(?:format|lint|test|build)\b.*\b(?:before|after)\b`;
/** "Run the tests with X, not Y" chooses a tool. */
const RULES_OUT = /(?:[,;(—–] ?|- )(?:not|never) |\b(?:instead of|rather than)\b/i;

const STAKES = { danger: 4, costly: 2, other: 0, style: -1.5 };

/** A word in an aside or a reason is not what the rule is about. */
const demandOf = (rule: string): string =>
  rule.replace(/ \((?!not )[^)]*\)/g, '').replace(/\b(?:because|since|so that)\b.*/, '');

export function isChore(rule: string): boolean {
  const demand = demandOf(rule);
  const isRoutine = ROUTINE.test(demand) && ORDERS_A_RUN.test(demand);
  return (
    isRoutine && !RULES_OUT.test(demand) && !COSTLY.consent.test(demand) && !namesDanger(demand)
  );
}

export function stakesOf(rule: string, headings: string[] = []): number {
  const demand = demandOf(rule);
  if (namesDanger(demand)) return STAKES.danger;
  const isCostly = Object.values(COSTLY).some((kind) => kind.test(demand));
  if (isCostly || headings.some((heading) => COSTLY.security.test(heading))) return STAKES.costly;
  return [demand, ...headings].some((text) => STYLE.test(text)) ? STAKES.style : STAKES.other;
}
