/// <reference path="../natural.d.ts" />

import stemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';
import { Recent } from '../../text/recent.js';
import { LEXICON_STEMS } from '../lexicon/stems.generated.js';
import { IRREGULAR_FORMS } from '../lexicon/word-forms.js';

const MAX_STEMMED_LENGTH = 40;

const REMEMBERED_WORDS = 50_000;
/**
 * Each step of Porter's algorithm needs one of these endings, and natural takes long to find none.
 */
const PORTER_ENDING = /(?:[seiy]|ed|ing|al|er|ic|nt|ou|ism|ion|ator|ful|ll)$/;
/** The stemmer takes the doer for the deed: "reviewer" for "review", "author" for "authorize". */
const DEEDS = `author review maintain contain manag operat approv publish develop employ import
  process compil insur supervis execut`.split(/\s+/);
const DOER = new RegExp(`^((?:${DEEDS.join('|')})[eo]r|author)(?:s|'s)?$`);

const baseForms = new Map(
  IRREGULAR_FORMS.split(',').flatMap((group) => {
    const [base = '', ...forms] = group.trim().split(' ');
    return forms.map((form) => [form, base] as const);
  }),
);

/**
 * The stemmer knows no irregular forms and no British spelling, and leaves "PRs" and "IDs" alone.
 */
const regular = (word: string): string =>
  (baseForms.get(word) ?? word)
    .replace(/'s$|(?<=^(?:pr|id|db))s$/, '')
    .replace(
      /(?<=\w{3}[^vmrc]|\w{3}[aeioy][rmc])(?<!prom|prem|prec|conc)is(?=e[ds]?$|ing$|ations?$)/,
      'iz',
    )
    .replace(/(?<=behavi|col|fav)our/, 'or');

export function computeStem(word: string): string {
  const isEnglish = word.length <= MAX_STEMMED_LENGTH && /^[a-z']+$/.test(word);
  // `vendor/` is `vendor`.
  if (!isEnglish) return word.replace(/(?<=\w)\/$/, '');
  const doer = DOER.exec(word)?.[1];
  if (doer) return `${doer}_`;
  const form = regular(word);
  const stem = PORTER_ENDING.test(form) ? stemmer.stem(form) : form;
  // The stemmer parts "added" from "add", and "directly" from "direct".
  return stem.replace(/^ad$/, 'add').replace(/(?<=\w{4}[^pb])li$/, '');
}

/** Stemming the lexicon would take longer than all other matching in a small run. */
const lexiconStems = new Map<string, string>();
for (const entry of LEXICON_STEMS.trim().split(/\s/)) {
  const colon = entry.indexOf(':');
  lexiconStems.set(colon < 0 ? entry : entry.slice(0, colon), entry.slice(colon + 1));
}

const otherStems = new Recent<string, string>(REMEMBERED_WORDS);

export function stemOf(word: string): string {
  const known = lexiconStems.get(word) ?? otherStems.get(word);
  if (known !== undefined) return known;
  if (word.length > MAX_STEMMED_LENGTH) return computeStem(word);
  // A slice keeps its whole text in memory. Joining makes a copy.
  const copy = ` ${word}`.slice(1);
  return otherStems.set(copy, computeStem(copy));
}
