import { verbs } from '../english/lexicon.js';
import { ABOUT_RULES } from '../english/standing.js';
import { stemOf } from '../find/stems.js';
import { isBareVerb, isSpeaker, isTerm, type Token } from './token.js';

const STRESS = /^(?:critical|important|hard|firm|strict|absolute)$/;
const DURATION = /^(?:millisecond|second|minut|hour|dai|week|month|year)$/;

/** Many cues are ordinary words too: "the rate limit", "a forbidden API", "user data". */
export function kindInContext(token: Token, tokens: Token[], index: number, hasNumber: boolean): Token['kind'] {
  const previous = token.pause === 'none' ? tokens[index - 1] : undefined;
  const next = tokens[index + 1]?.pause === 'none' ? tokens[index + 1] : undefined;
  const modifiesNext = next !== undefined && isTerm(next);
  const isAttribute =
    /^(?:required|optional|allowed|preferred|recommended)$/i.test(token.text) &&
    modifiesNext &&
    previous &&
    previous.kind !== 'be' &&
    previous.kind !== 'only';
  switch (token.kind) {
    case 'be':
      return token.word === 'get' &&
        (!previous || /^(?:must|always|should|and|to)$/.test(previous.kind)) &&
        !next?.word.endsWith('ed')
        ? 'term'
        : 'be';
    case 'not':
    case 'never':
      return isContrast(token, tokens, index) ? 'insteadOf' : token.kind;
    case 'if':
      return token.word === 'while' && token.pause === 'comma' ? 'but' : 'if';
    case 'only':
      if (token.word !== 'alone' || !tokens.some((one) => one.concept === 'keep')) return 'only';
      token.concept = stemOf('modify');
      return 'term';
    case 'outside':
      // "an outside host"
      if (token.word !== 'outside' || !modifiesNext || !(token.isNoun || previous?.kind === 'to')) return 'outside';
      token.concept = stemOf('external');
      return 'term';
    case 'except':
      // "No region other than this one"
      return tokens.slice(Math.max(0, index - 3), index).some((one) => one.word === 'no') ? 'outside' : 'except';
    case 'term':
      // "Four workers at once"
      if (
        token.stem === 'at onc' &&
        tokens.slice(0, index).some(({ isNumber }) => isNumber) &&
        !tokens.some(({ kind }) => kind === 'if')
      )
        token.concept = stemOf('concurrent');
      if (token.word === 'like' && next?.isNumber) return 'filler';
      if (token.word === 'user' && previous?.word === 'per') return 'term';
      if (
        token.concept === 'keep' &&
        tokens.slice(index, index + 10).some((one) => one.kind === 'outOf' || one.word === 'alone')
      )
        return 'not';
      return token.word === 'user' &&
        !(modifiesNext && !isBareVerb(next) && next.word !== 'approval' && next.concept !== 'ask')
        ? 'filler'
        : 'term';
    case 'most':
    case 'least':
      return hasNumber ? token.kind : 'term';
    case 'more':
    case 'less':
      if (token.word === 'past' && /^\d\d:/.test(next?.word ?? '')) return 'after';
      if (tokens.slice(index + 1, index + 4).some((one) => one.isNumber)) return token.kind;
      if (token.word === 'over' && tokens.slice(0, index).some((one) => /^(?:prefer|favou?r|choose)/.test(one.word)))
        return 'insteadOf';
      return token.word === 'within' || token.word === 'under' ? 'inside' : 'term';
    case 'banned':
      return modifiesNext &&
        previous &&
        previous.kind !== 'be' &&
        !isSpeaker(previous) &&
        /(?:en|ed)$/.test(token.text.toLowerCase())
        ? 'term'
        : 'banned';
    case 'hedge':
      // "Never recommend a dose"
      if (
        /^(?:recommend|suggest|consider)/.test(token.word) &&
        (token.word.endsWith('ed')
          ? previous?.word === 'be' && tokens.slice(0, index).some(({ kind }) => kind === 'not' || kind === 'never')
          : /^(?:not|never|banned|from)$/.test(previous?.kind ?? ''))
      )
        return 'term';
      // "Recommend a doctor", and not "recommend running it".
      if (
        /^(?:recommend|suggest)$/.test(token.word) &&
        index === 0 &&
        next &&
        !/ing$|^(?:that|you|we|to|not)$/.test(next.word) &&
        !isBareVerb(next)
      )
        return 'term';
      // "a meal suggestion", "is suggested only after"
      if (
        /^(?:recommend|suggest)/.test(token.word) &&
        (next?.kind === 'only' || (/ion$/.test(token.word) && previous?.kind === 'term'))
      )
        return 'term';
      return isAttribute ? 'term' : 'hedge';
    case 'must':
    case 'may':
      return isAttribute ? 'term' : token.kind;
    case 'after':
      // "After 30 days" is an amount of time, not an order of events.
      if (next?.isNumber && DURATION.test(tokens[index + 2]?.concept ?? '')) return 'on';
      return token.word === 'once' && (!next || next.word === 'per' || next.word === 'a') ? 'term' : 'after';
    case 'which':
      return previous && (isTerm(previous) || previous.kind === 'filler')
        ? 'which'
        : token.word === 'that'
          ? 'this'
          : token.pause === 'comma' && token.word === 'which'
            ? 'because'
            : 'which';
    case 'outOf':
      return tokens.slice(0, index).some((one) => one.concept === 'keep') ? 'inside' : 'from';
    case 'filler':
      // "the any type"
      if (token.word === 'any' && previous?.word === 'the') return 'term';
      if (token.word === 'either') return tokens.some(({ kind }) => kind === 'or') ? 'filler' : 'term';
      // "Critical: never push" stresses, and "never push critical fixes" narrows.
      if (STRESS.test(token.word) || (token.word === 'first' && token.isNoun))
        return modifiesNext && !ABOUT_RULES.test(next.word) && (previous || !isBareVerb(next)) ? 'term' : 'filler';
      return (token.word === 'every' && next?.isNumber) ||
        (token.concept === 'ask' && (token.isNoun || previous?.word === 'explicit'))
        ? 'term'
        : 'filler';
    case 'on':
      if (
        /^(?:with|on|upon)$/.test(token.word) &&
        previous?.kind === 'only' &&
        tokens.slice(index, index + 6).some(({ concept }) => concept === 'ask')
      )
        return 'after';
      return token.word === 'using' && previous?.kind !== 'term' ? 'term' : 'on';
    default:
      return token.kind;
  }
}

/** "Use pnpm, not npm": what follows the negation is a thing, not another order. */
function isContrast(token: Token, tokens: Token[], index: number): boolean {
  const [previous, next] = [tokens[index - 1], tokens.slice(index + 1).find(({ kind }) => kind !== 'filler')];
  if (
    !previous ||
    !next ||
    !/^(?:not|never|no)$/i.test(token.text) ||
    token.pause === 'label' ||
    token.pause === 'stop'
  )
    return false;
  const isThing =
    next.kind === 'term'
      ? /ed$/.test(next.word)
        ? token.word === 'not' && tokens.slice(0, index).some(({ word }) => word === 'be')
        : !verbs.has(next.concept) && !/ing$/.test(next.word)
      : /^(?:from|inside|on|before|after)$/.test(next.kind);
  const isSetOff =
    token.pause === 'comma' || previous.kind === 'but' || (previous.kind === 'term' && token.word === 'not');
  const sentence = tokens.slice(0, index);
  return (
    isThing &&
    isSetOff &&
    !/^(?:before|after)$/.test(next.kind) &&
    !sentence.some(({ kind }) => /^(?:not|never|banned|avoid|if)$/.test(kind)) &&
    (token.word !== 'no' || !/^(?:inside|on|before|after|outside)$/.test(tokens[0]?.kind ?? '')) &&
    (token.word === 'not' ||
      !tokens.slice(index + 2).some(({ kind, word }) => kind === 'filler' && /^(?:the|a|an|your)$/.test(word)) ||
      next.kind !== 'term')
  );
}
