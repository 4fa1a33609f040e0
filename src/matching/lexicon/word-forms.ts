/** Contractions that no ending explains, and words as people type them in a chat. */
const FULL_FORMS = `
can't: can not, cannot: can not, cant: can not, won't: will not, wont: will not, shan't: shall not,
dont: do not, doesnt: does not, didnt: did not, isnt: is not, arent: are not, wasnt: was not,
havent: have not, hasnt: has not, shouldnt: should not, mustnt: must not, neednt: need not,
youre: you are, im: i am, u: you, ur: your, urself: yourself, ppl: people, thru: through,
til: until, bc: because, cuz: because`;

export const SHORT_FORMS = new Map(
  FULL_FORMS.split(',').map((entry) => {
    const [short = '', ...full] = entry.trim().split(/:? /);
    return [short, full];
  }),
);

export const ENDINGS: Record<string, string> = {
  "n't": 'not',
  "'re": 'are',
  "'ll": 'will',
  "'ve": 'have',
  "'m": 'am',
};

/** Forms that the stemmer does not bring back to their word. */
export const IRREGULAR_FORMS = `
begin began begun, break broke broken, bring brought, build built, buy bought, choose chose chosen,
catch caught, come came, fly flew flown flying, draw drew drawn, drive drove driven, feed fed,
find found, freeze froze frozen, give gave given, go goes went, grow grew grown, hide hid hidden,
hold held, keep kept, know knew known, lay laid, lose lost, make made, meet met,
override overrode overridden, overwrite overwrote overwritten, pay paid, rewrite rewrote rewritten,
run ran, see saw seen, seek sought, sell sold, send sent, show shown, speak spoke spoken,
spend spent, take took taken, teach taught, tell told, throw threw thrown,
withdraw withdrew withdrawn, write wrote written, child children, index indices indexes`;
