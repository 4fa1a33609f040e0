import core from './core.cjs';

export const { UserError, compact, formatReport, runTests, runTestsAsync, scan, scorePreservation, scorePreservationAsync, withPinnedRules } = core.index;
