/// <reference path="../natural.d.ts" />
import stemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';
import { IRREGULAR_FORMS } from '../lexicon/thesaurus.js';

const MAX_STEMMED_LENGTH = 40;

const stems = new Map<string, string>();
const baseForms = new Map(
  IRREGULAR_FORMS.split(',').flatMap((group) => {
    const [base = '', ...forms] = group.trim().split(' ');
    return forms.map((form) => [form, base] as const);
  }),
);

/** The stemmer knows no irregular forms and no British spelling, and leaves "PRs" and "IDs" alone. */
const regular = (word: string): string =>
  (baseForms.get(word) ?? word)
    .replace(/'s$|(?<=^(?:pr|id|db))s$/, '')
    .replace(
      /(?<=\w{3}[^vmrc]|\w{3}[aeioy][rmc])(?<!prom|prem|prec|conc)is(?=e[ds]?$|ing$|ations?$)/,
      'iz',
    )
    .replace(/(?<=behavi|col|fav)our/, 'or');

export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    const isEnglish = word.length <= MAX_STEMMED_LENGTH && /^[a-z']+$/.test(word);
    // `vendor/` is `vendor`.
    stem = isEnglish ? stemmer.stem(regular(word)) : word.replace(/(?<=\w)\/$/, '');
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
