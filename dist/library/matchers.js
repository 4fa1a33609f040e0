import core from './core.cjs';

export const { toPreserve } = core.matchers;
