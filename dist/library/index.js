import core from './core.cjs';

export const { UserError, compact, formatReport, runTests, runTestsAsync, scorePreservation, scorePreservationAsync, withPinnedRules } = core.index;
