// The package's index loads database drivers and 34 MB of WordNet, so it is imported by deep path,
// which has no types.
declare module 'natural/lib/natural/stemmers/porter_stemmer.js' {
  const stemmer: { stem(word: string): string };
  export default stemmer;
}
