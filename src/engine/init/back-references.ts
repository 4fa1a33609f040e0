// An invariant is read away from its paragraph, so it must not lean on the sentences around it.
import { wrappedPattern } from '../../text/wrapped-pattern.js';

const PRONOUN = wrappedPattern('i')`
  \b(?:it|its|them|they|their|either|neither|both|(?:for|use|add|create|write) one(?! \w+s?\b of))\b
    (?!-)`;
/** These never find what they mean in their own sentence. "This repository" needs nothing. */
const POINTER = wrappedPattern('i')`
  \b(?:this|these|those)\b(?! (?:repo\w*|project|codebase|monorepo|workspace|package|crate|module|
    library|directory|folder|file)\b)|
  \b(?:do|doing|does|follow|call|use|on|in|for|with|to|from) that\b|\bdo(?:ing)? so\b|
  \bthe (?:former|latter|other|rest)\b|\bthere\b(?! (?:is|are)\b)(?!['’]s)|^also\b|\bas well\W*$|
  \b(?:diese[rnms]?|dies|davon|damit|dabei)\b|[こそ](?:の|れ)(?!リポジトリ|プロジェクト)|上記|下記|以下|
  上述|如下|它`;
const PART_BOUNDARY = wrappedPattern('i')`
  [,;:(—–]| --? |\b(?:and|or|but|so|if|when|unless|until|before|after|without|because|where|once|
  while|that|which)\b`;

/** `sentence` has its code spans and quotations masked. */
export function leansOnNeighbours(sentence: string): boolean {
  if (POINTER.test(sentence)) return true;
  const pronoun = PRONOUN.exec(sentence);
  if (!pronoun) return false;
  // "Never edit a file before reading it": an earlier part can name what the pronoun stands for.
  const before = sentence.slice(0, pronoun.index);
  const earlierParts = before.split(PART_BOUNDARY).slice(0, -1).join(' ');
  const hasLabel = /^[^:]+: /.test(before);
  return !hasLabel && (earlierParts.match(/\S+/g) ?? []).length < 3;
}
