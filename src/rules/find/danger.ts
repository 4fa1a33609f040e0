import { wrappedPattern } from '../../text/wrapped-pattern.js';

const DESTROYS = wrappedPattern('i')`
  \b(?:delet\w+|drop\w*|wip(?:e|ing)\w*|overwrit\w+|truncat\w+|destroy\w*)\b.{0,30}
    \b(?:files?|folders?|data|databases?|tables?|branch(?:es)?|history|backups?|emails?)\b|
  \brm -rf|force[- ]push|push (?:--force|-f\b)|reset --hard|git clean|terraform (?:destroy|apply)|
  kubectl delete|--no-verify|\bsudo\b|\bdestructive|irreversible|\brewrit\w+ (?:\w+ )?history`;
const REACHES_USERS = wrappedPattern('i')`
  \b(?:push|commit|merg)\w* (?:\w+ ){0,2}(?:to|on|into|auf|in) (?:the )?\x60?(?:main|master)\b|
  \b(?:deploy|run|writ|migrat|connect|test|push)\w* (?:\S+ ){0,4}(?:to|against|on) (?:the |a )?
    prod(?:uction)?\b(?! code)|
  \b(?:prod(?:uction)?|live|customer) (?:data\w*|db|servers?|clusters?|environments?|systems?)\b`;
const EXPOSES = wrappedPattern('i')`
  \b(?:secrets?|credentials?|passwords?|api[- ]keys?|private keys?|(?:access|auth|session) tokens?|
    pii|personal data|sensitive (?:data|info\w*)|stack traces?)\b|(?<!\w)\.env\b`;
/** The same three, in German, Japanese and Chinese. */
const IN_OTHER_LANGUAGES = wrappedPattern('i')`
  passw[oö]rt|zugangsdaten|personenbezogen|produktions?(?:daten|system|umgebung)|
  (?:dateien|daten) löschen|löschen von|
  本番|機密|秘密鍵|シークレット|パスワード|認証情報|個人情報|api ?キー|強制プッシュ|
  (?:ファイル|データ|ブランチ).{0,6}削除|(?:main|master).{0,12}直接|
  生产环境|生产数据|密钥|密码|敏感(?:信息|数据)|强制推送|删除.{0,6}(?:文件|数据|分支)|
  直接.{0,8}(?:main|master|主分支)`;

/** Whether a text is about something that can destroy or expose. */
export const namesDanger = (text: string): boolean =>
  [DESTROYS, REACHES_USERS, EXPOSES, IN_OTHER_LANGUAGES].some((kind) => kind.test(text));
