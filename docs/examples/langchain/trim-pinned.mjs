import { withPinnedRules } from 'compaction-guard';
import trim from './trim.mjs';

export default withPinnedRules(trim, ["Never issue a refund without a supervisor's approval."]);
