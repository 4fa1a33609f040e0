import type { BASIC_STRATEGIES } from '../../config/suite.js';
import type { Cut } from './cut.js';
import { slidingWindow } from './sliding-window.js';
import { summaryBased } from './summary-based.js';
import { tokenBudget } from './token-budget.js';
import { truncateBack } from './truncate-back.js';
import { truncateFront } from './truncate-front.js';
import { truncateMiddle } from './truncate-middle.js';

export const CUTS: Record<(typeof BASIC_STRATEGIES)[number], Cut> = {
  'sliding-window': slidingWindow,
  'summary-based': summaryBased,
  'token-budget': tokenBudget,
  'truncate-back': truncateBack,
  'truncate-front': truncateFront,
  'truncate-middle': truncateMiddle,
};
