import type { JudgeChoice } from '../../config/judge.js';
import { textOf } from '../../text/source.js';
import { waitFor } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import type { Entails } from './entailment.js';
import type { Judge } from './judge.js';
import { isFitForModel, restatementIn } from './nli-limits.js';

/** How sure the model must be that the passage implies the rule, and the rule the passage. */
const MIN_ENTAILMENT = { forward: 0.8, backward: 0.2 };

const refusal = () =>
  new UserError('The `nli` judge needs runTestsAsync or scorePreservationAsync.');

const plain = (text: string): string => text.replace(/\*\*|`/g, '').replace(/\s+/g, ' ');

/** Asks a local entailment model. */
export function nliJudge(choice: JudgeChoice, entails: Entails): Judge {
  const entailment = (premise: string, claim: string) =>
    waitFor(() => entails(plain(premise), plain(claim)), refusal);
  return {
    choice,
    readsSurroundings: false,
    *ask({ instruction }, { span, needs = [] }) {
      const passage = [...needs, span].map(textOf).join(' ');
      if (!isFitForModel(instruction, passage)) return 'unsure';
      if ((yield* entailment(passage, instruction)) <= MIN_ENTAILMENT.forward) return 'unsure';

      // To a model, "Never push on Fridays" implies "Never push". The reverse shows the addition.
      const restatement = restatementIn(passage, instruction);
      const backward = yield* entailment(instruction, restatement);
      return backward > MIN_ENTAILMENT.backward ? { quote: span } : 'unsure';
    },
  };
}
