import core from './core.cjs';

export const { UserError, compact, formatReport, restoreInstructions, runTests, runTestsAsync, scan, scorePreservation, scorePreservationAsync, withPinnedRules } = core.index;
