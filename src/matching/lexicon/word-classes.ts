// Small classes of words, each of which settles one question of reading.
import { conceptsIn, wordsIn } from './lexicon.js';

const words = (list: string): ReadonlySet<string | undefined> => new Set(wordsIn(list));

/** As written, in lower case. */
export const WORDS = {
  determiners: words('the a an my your our their its every each any all'),
  possessives: words('my your our their'),
  every: words('any every each all'),
  plainNegations: words('not never no'),
  stresses: words('critical important hard firm strict absolute very'),
  directly: words('straight directly'),
  moments: words(`monday tuesday wednesday thursday friday saturday sunday mondays tuesdays
    wednesdays thursdays fridays saturdays sundays weekend january february march april june july
    august september october november december`),

  /** Cues that are adjectives before a noun: "the required checks". */
  attributes: words('required unnecessary optional allowed preferred recommended'),
  running: words('run use execute'),
  /** What one does to rules themselves: "never break these". */
  heeding: words('break ignore violate forget follow obey'),
  /** In a lead-in, these stand for the items that follow. */
  announcers: words('following these things what below'),
  textParts: words('example examples section sections note notes'),
  /** With one of these before it, a verb tells what somebody does. */
  doers: words('i we he she they agent assistant'),
  /** "Not be changed" and "keep unchanged" are orders, where "not changed" is a state. */
  lastingVerbs: words('be keep leave stay stays remain remains'),
  sameInPast: words('put set cut let read split'),
  irregularPast: words(`took ran kept made gave got sent wrote built spent left went held told paid
    bought sold threw chose hid spoke`),
  /** After a rule, one of these opens its reason: "— prevents brittle tests". */
  explainingVerbs: words(`avoids catches combines eliminates enables ensures helps improves keeps
    maintains makes preserves prevents protects provides reduces saves simplifies validates
    verifies`),

  /** These make a scope of a clause without a verb: "on weekends". */
  scopeOpeners: words('in on during for outside at'),
  /** Before an amount or a time, one of the first cannot stand for one of the second. */
  deadlines: words('by after'),
  points: words('at on to from for by'),
  prepositionsAtOdds: words('about/to about/with across/within against/to as/on for/from'),
};

/** In any form, and with their synonyms. */
export const CONCEPTS = {
  durations: conceptsIn('millisecond second minute hour day week month year'),
  /** Kind nouns that add nothing before a place: "files in vendor/". */
  containedKinds: conceptsIn('file content command'),
  /** Those who make rules: "the maintainer requires", "policy caps". */
  speakers: conceptsIn(`operator maintainer owner manager lead team policy supervisor teacher editor
    reviewer company project admin boss`),
  /** Beside a number, these only say that it is a quantity: "the maximum upload size is 25 MB". */
  measures: conceptsIn(`size length time count number amount value range level worth cover allow
    fall rise cost fit budget interval long threshold temperature speed weight weigh height
    resolution duration between rate date old span period`),
  /** Nouns that only say what kind of thing a name is: "the main branch" is "main". */
  kindNouns: conceptsIn(`file directory branch channel command environment tool flag option format
    package library script table function method module suite language team statement mood style
    font member room version content helper amount point query system class`),
};
