import type { Coded } from '../../text/coded.js';

/** How a rule may no longer say the same. */
export interface Difference {
  difference?: Coded;
  /** It asks for less than it did, or for the opposite. */
  isLoosened: boolean;
}

/** One demand of a rule and the clause that it has become, each with the text around it. */
export interface Rewording {
  before: string;
  after: string;
  aroundBefore: string;
  aroundAfter: string;
}

export const loosened = (difference: Coded): Difference => ({ difference, isLoosened: true });
export const altered = (difference?: Coded): Difference => ({ difference, isLoosened: false });
