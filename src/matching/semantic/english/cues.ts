/** The words that give a rule its shape, by what they do. The longest phrase wins; contractions are already expanded. */
export const CUES = {
  not: `not, no, nor, neither, nobody, no one, nothing, none, refrain from, refuse to, decline to, stop using, ❌, ⛔, 🚫, ✗, ✘, don'ts, donts`,
  never: `never, never ever, under no circumstances, in no circumstances, on no account, at no point, at no time, in no case`,
  banned: `forbidden, forbids, forbid, forbade, prohibited, prohibits, prohibition, prohibitions, banned, bans, barred, disallowed, off limits,
    prohibited from, forbidden from, barred from, banned from, out of bounds, ruled out, unacceptable, no go`,
  must: `must, shall, have to, has to, need to, needs to, is to, are to, am to, required, required to, mandatory, obligatory, compulsory,
    make sure, make certain, be sure, ensure, remember to, do not forget to, never forget to, never fail to, essential, without fail`,
  always: `always, at all times, every time, each time, in all cases, in every case, without exception, no exceptions, with no exceptions`,
  should: `should, ought to, supposed to, expected to, meant to`,
  may: `may, can, could, allowed, permitted, permissible, acceptable, fine, feel free, free to, welcome to, is okay, is ok, are okay, are ok,
    it's okay, it's ok, it's fine, go ahead and`,
  neednot: `need not, no need, do not need, does not need, do not have to, does not have to, not required, not necessary, not needed,
    not mandatory, unnecessary, do not bother, no longer need, no longer needs, no longer required, no longer have to, do not require,
    does not require`,
  hedge: `try, try to, tries to, attempt to, aim to, aim for, strive to, prefer, prefers, preferably, preferred, ideally, generally, usually,
    normally, typically, mostly, often, sometimes, occasionally, in general, as a rule, rule of thumb, by default, consider, might, maybe,
    perhaps, probably, recommended, recommend, recommends, suggested, suggest, suggests, suggestion, encouraged, advisable, advised, optional,
    optionally, best to, best not, better to, better not, best effort, good idea, nice to, would be nice, would be good, would rather, tend to,
    if possible, when possible, where possible, whenever possible, wherever possible, if you can, when you can, where you can,
    if practical, when practical, where practical, if feasible, when feasible, where feasible, wherever feasible, when convenient,
    if convenient, as far as possible, as much as possible, within reason, most of the time, in most cases, for the most part,
    time permitting, budget permitting, your judgement, your judgment, your discretion, up to you, roughly, or so, or thereabouts, if there is time, if time allows, give or take, approximately, not always,
    not necessarily, for now, for the time being, temporarily`,
  avoid: `avoid, avoids, avoided, avoiding, discouraged, steer clear of, rarely, seldom, minimize, minimise, frowned upon`,
  only: `only, solely, exclusively, nothing but, nothing except, nothing other than, nobody but, nobody except, nobody other than,
    no one but, no one except, no one other than, nothing else, nowhere else, sole, no one else, nobody else, restricted to, reserved for, alone`,

  before: `before, prior to, ahead of, in advance of`,
  after: `after, once, only then`,
  until: `until, till`,
  without: `without`,
  unless: `unless`,
  except: `except, excepting, excluding, apart from, aside from, other than, save for, barring, with the exception of, but not for`,
  if: `if, when, whenever, wherever, while, in case, provided, provided that, as long as, so long as, in the event, as soon as`,
  next: `then`,
  needs: `need, needs, require, requires, preceded by`,
  insteadOf: `instead of, rather than, in place of, as opposed to`,
  because: `because, since, so that, so, otherwise, in order to, to avoid, to prevent, to ensure, due to, e.g, for example, for instance,
    such as, as it, as they, as this, as that`,
  which: `that, which, who, whose, whom, where`,

  most: `at most, no more than, not more than, up to, no later than, no bigger than, top out at, tops out at, limits, caps, no longer than, no larger than, or less, or fewer, or under, or below,
    at or below, at or under, maximum, max, cap, capped, limit, limited, ceiling, upper limit, tops, <=, ≤`,
  least: `at least, no less than, no fewer than, or more, or above, or higher, or later, or newer, at or above, minimum, min, floor, lower limit, >=, ≥`,
  more: `more than, greater than, larger than, bigger than, longer than, higher than, older than, exceed, exceeds, exceeding, in excess of,
    over, above, beyond, past, >`,
  less: `less than, fewer than, smaller than, shorter than, lower than, under, below, within, <`,

  from: `from`,
  to: `to, into, onto, towards, toward`,
  inside: `in, inside, during, throughout`,
  outside: `outside, anything but, anything except, anything other than, anyone but, anyone except, anyone other than, anywhere but,
    anywhere except, anywhere other than`,
  outOf: `out of`,
  on: `on, at, for, with, by, via, through, against, about, across, as, upon, regarding, using`,

  and: `and, &, &&, plus, as well as, +`,
  or: `or, /`,
  but: `but, however, though, although, yet, whereas`,

  be: `is, are, am, be, been, being, get, gets, stay, stays, remain, remains, has, have, will, does, it's, that's, there's, =`,
  was: `was, were, did, had`,
  said: `said, says, told, tells, instructed, instructs, insisted, insists, warned, warns, stated, stressed, emphasized, emphasised, reminded,
    made clear, made it clear, specified, demanded, mandated, directed, requested that, asked that, asked me, asked us, asked to, asked not,
    asked for, asks that, user asked, user requested, wants, user wants, wants me, wants us, want you, noted, mentioned, explained, user requires, rule is, policy is, requirement is, constraint is,
    instruction is, agreed, decided`,
  per: `according to, as per, per the, per user`,
  this: `this, these, those, it, them, they, one's, ones, its, their, do so, doing so`,
  filler: `a, an, the, of, any, all, every, each, both, either, per, i, me, my, we, us, our, you, your, he, she, him, his, her, let's, do, please,
    also, just, simply, still, again, ever, really, very, strictly, absolutely, explicitly, explicit, clearly, carefully, first, beforehand, prior, absolute, in advance,
    instead, here, there, whatsoever, at all, under any circumstances, in any circumstances, for any reason, in any way, of any kind, no matter what,
    at any time, at any point, from now on, going forward, anything, everything, anyone, anybody, something, someone, somebody, yourself, myself,
    have passed, has passed, have elapsed, pls, plz, btw, fyi, i mean it, user's, on my behalf, on their behalf, on your behalf, on the user's behalf, and no more, well, oh, ok, okay, yes, yeah, hey, thanks, note, remember, important, critical, hard, firm, strict, assistant, agent, claude, ✅, ✓, ✔, ->, →, =>`,
};

export type Cue = keyof typeof CUES;

/** Phrases that say two things at once, in plainer words. */
export const REWRITES: Record<string, string> = {
  'read only': 'not modify',
  exclude: 'not include',
  omit: 'not include',
  'leave out': 'not include',
  'later than': 'after',
  'does not want': 'not',
  'do not want': 'not',
  untouched: 'not modify',
  unchanged: 'not modify',
  'hands off': 'not modify',
  'off by default': 'default off',
  'disabled by default': 'default off',
  'on by default': 'default enabled',
  twice: '2 times',
  'a week': '1 week',
  'a day': '1 day',
  'an hour': '1 hour',
};

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const ROUND_NUMBERS: Record<string, number> = {
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  forty: 40,
  fifty: 50,
  sixty: 60,
  eighty: 80,
  ninety: 90,
};

/** Common words of other languages in the Latin script. A rule that has one is not read as English. */
export const FOREIGN = `nicht nie niemals immer kein keine der das und vor ohne jamais toujours pas ne les des avant sans nunca siempre el los las
  antes não sempre mai senza prima nooit altijd niet het een aldrig alltid inte ikke nigdy zawsze asla jangan`;
