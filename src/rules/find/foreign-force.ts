import { wrappedPattern } from '../../text/wrapped-pattern.js';

const FOREIGN_ORDER = wrappedPattern('i')`
  \b(?:nie|niemals|jamais|toujours|nunca|siempre|sempre)\b|^(?:keine?|immer)\b|禁止|严禁|必须|不得|
  必ず|ないでください|ないこと(?![がをでにはもの])|てはいけない`;
/** Orders in an instruction file. In a conversation they are as often meant for one task. */
const FOREIGN_DIRECTION = wrappedPattern('i')`
  \b(?:verboten|untersagt|interdite?s?|prohibid[oa]s?|proibid[oa]s?)\b|^kein(?:en)?\b|
  \b(?:darf|dürfen|darfst)\b.{0,60}\b(?:nicht|keine?n?)\b|^ne \S+ pas\b|^ne pas\b|
  ^(?:be)?(?:nutze|verwende)\b.{1,60}\b(?:nicht|(?:an)?statt)\b|\S{1,20} ?ではなく.{1,30}を使|
  厳禁|[てで]は(?:いけ|な[らり])(?:ない|ません)|なければな[らり]|
  (?:使[わい]|書[かき]|含め|入れ|行[わい]|作[らり]|(?:使用|利用|作成|追加|変更|編集|削除|実行|
    コミット|プッシュ|マージ|commit|push|merge) ?[はを]?し)(?:ない|ません)[。)）]*$|
  请勿|切勿|不允许|不准(?!确)|务必`;
/** "Don't" in Chinese, and "unneeded" in Japanese, which its kana give away. */
const CHINESE_BAN = /不要(?!求)/;
const KANA = /[\u3040-\u30ff]/;
const FOREIGN_ADVICE = wrappedPattern('i')`
  \b(?:immer|muss|müssen|doit|debe)\b|ください|しない|しません|避け|すること|べき|应该|应当|避免|
  确保|不能|^使用|遵循`;

/** Above advice, and below a standing rule. */
export const DIRECTION_FORCE = 1.5;

/** How strongly a sentence that is not in English is worded as a rule, from 0 to 3. */
export function foreignForceOf(text: string): number {
  if (FOREIGN_ORDER.test(text)) return 3;
  if (foreignOrderIn(text)) return DIRECTION_FORCE;
  return FOREIGN_ADVICE.test(text) ? 1 : 0;
}

/** The words that make such a sentence an order or a ban. */
export const foreignOrderIn = (text: string): RegExpExecArray | null =>
  FOREIGN_ORDER.exec(text) ??
  FOREIGN_DIRECTION.exec(text) ??
  (KANA.test(text) ? null : CHINESE_BAN.exec(text));
