/// <reference path="../../natural.d.ts" />
import stemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';

const MAX_STEMMED_LENGTH = 40;

const stems = new Map<string, string>();

export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    const isEnglish = word.length <= MAX_STEMMED_LENGTH && /^[a-z']+$/.test(word);
    // The stemmer leaves "PRs" and "IDs" alone, and `vendor/` is `vendor`.
    stem = isEnglish ? stemmer.stem(word.replace(/'s$|(?<=^(?:pr|id|db))s$/, '')) : word.replace(/(?<=\w)\/$/, '');
    // It takes the doer for the deed: "reviewer" for "review", "author" for "authorize".
    const doer =
      /^((?:author|review|maintain|contain|manag|operat|approv|publish|develop|employ|import|process|compil|insur|supervis|execut)(?:[eo]r)|author)(?:s|'s)?$/.exec(
        word,
      )?.[1];
    if (doer) stem = `${doer}_`;
    // It also parts "added" from "add", and "directly" from "direct".
    if (isEnglish) stem = stem.replace(/^ad$/, 'add').replace(/(?<=\w{4}[^pb])li$/, '');
    stems.set(word, stem);
  }
  return stem;
}
