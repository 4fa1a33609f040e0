// What the hosts use to word their own messages about an audit.
export { fateOf } from './audit/wording.js';
