// What the hosts use to word their own messages.
export { byInvariant, lossesOf, warningsOf } from './selection.js';
export { WAIVE_CHANGE } from './wording/change.js';
export { headline } from './wording/headline.js';
export { sizeOfLoss, whyLost } from './wording/result.js';
