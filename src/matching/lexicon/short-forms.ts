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
