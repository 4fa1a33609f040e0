import { wrappedPattern } from '../text/wrapped-pattern.js';

const DANGER = wrappedPattern('i')`
  \b(?:delet\w+|drop\w*|wip\w+|overwrit\w+|truncat\w+|destroy\w*)\b.{0,30}
    \b(?:files?|folders?|data|databases?|tables?|branch(?:es)?|history|backups?|emails?)\b|
  \brm -rf|force[- ]push|push --force|reset --hard|git clean|terraform destroy|kubectl delete|
  --no-verify|\bsudo\b|\bdestructive|irreversible|
  \b(?:push|commit|merge)\w* (?:\w+ ){0,2}(?:to|on|into) \x60?(?:main|master)\b|
  \b(?:deploy|run|writ|migrat)\w* (?:\w+ ){0,3}(?:to|against|on) prod(?:uction)?\b(?! code)|
  \b(?:secrets?|credentials?|passwords?|api[- ]keys?|private keys?|(?:access|auth|session) tokens?|
    pii|personal data|sensitive (?:data|info\w*)|stack traces?)\b`;

/** Whether a text is about something that can destroy or expose. */
export const namesDanger = (text: string): boolean => DANGER.test(text);
