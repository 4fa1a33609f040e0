import { BUILT_IN, type NamedJudge } from '../../config/judge.js';
import { Recording } from '../../recording/recording.js';
import type { LocalRequest } from '../../recording/request.js';
import { passagesOf } from '../../text/passages.js';
import { overlaps, type Span, textOf } from '../../text/source.js';
import { waitFor } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { termsOf } from '../find/terms.js';
import { wordsOf } from '../find/words.js';
import type { Match } from '../matcher.js';
import { excerptOf, hullOf } from './excerpt.js';
import type { Judge } from './judge.js';
import type { Model } from './models/model.js';
import type { Models } from './models/models.js';
import { isFitForModel, isFitForUntunedModel } from './nli-limits.js';
import { plain, premiseOf } from './premise.js';

const KEPT = 'kept';

const refusal = () =>
  new UserError('The `nli` judge needs runTestsAsync or scorePreservationAsync.');

/** What a model is shown, and the words that its yes would rest on. */
type Showing = { text: string; quote: Span } | undefined;

/** Replays the answers of a local entailment model, and asks it for the others if it may run. */
export function nliJudge(choice: NamedJudge, recording: Recording, model?: Model): Judge {
  const isTuned = choice.model === BUILT_IN;
  return {
    choice,
    readsSurroundings: isTuned,
    readsLookalikes: isTuned,
    *ask({ instruction }, match) {
      const shown = (isTuned ? withSurroundings : alone)(instruction, match);
      if (!shown) return 'unsure';
      const question = { rule: plain(instruction), text: shown.text };
      const request: LocalRequest = {
        kind: 'judgement',
        use: 'nli',
        body: { model: choice.model, ...question },
        about: { rule: instruction, passage: textOf(shown.quote) },
        samples: 1,
      };
      if (model && !recording.repliesTo(request)) {
        const isKept = yield* waitFor(() => model(question), refusal);
        recording.add(request, { text: isKept ? KEPT : 'unsure' });
      }
      const [reply] = recording.repliesTo(request) ?? [];
      if (!reply) return 'unrecorded';
      return reply.text === KEPT ? { quote: shown.quote } : 'unsure';
    },
  };
}

/** For rules of no invariants file, which have no recording. */
export function liveJudge(choice: NamedJudge, models: Models): Judge {
  if (!models.admitted(choice.model, '.')) models.find(choice.model, '.');
  return nliJudge(choice, new Recording('', []), models.admit(choice.model, '.'));
}

function alone(instruction: string, { span, needs = [] }: Match): Showing {
  const passage = [...needs, span].map(textOf).join(' ');
  const isFit = isFitForModel(instruction, passage) && isFitForUntunedModel(instruction, passage);
  return isFit ? { text: plain(passage), quote: span } : undefined;
}

function withSurroundings(instruction: string, match: Match): Showing {
  const excerpt = excerptOf(match);
  const quote = withSuppliers(instruction, match.span, excerpt.around);
  const isFit = isFitForModel(instruction, [...excerpt.above, quote].map(textOf).join(' '));
  return isFit ? { text: premiseOf(excerpt), quote } : undefined;
}

/** A neighbour with a term that the passage lacks may hold a part of the rule, so it must survive too. */
function withSuppliers(instruction: string, span: Span, around: Span): Span {
  const termsIn = (part: Span) => termsOf(wordsOf(part.source.text, part));
  const own = termsIn(span);
  const lacking = termsOf(wordsOf(instruction)).filter((term) => !own.includes(term));
  const suppliers = passagesOf(span.source).filter(
    (one) => overlaps(one, around) && termsIn(one).some((term) => lacking.includes(term)),
  );
  return hullOf([span, ...suppliers]);
}
