import { BASE } from './base.js';
import { CARDS } from './cards.js';
import { MATRIX } from './matrix.js';
import { TRACKS } from './tracks.js';

/** What stands side by side on a wide screen goes one under the other. Nothing scrolls sideways. */
const NARROW = `
@media (max-width: 56rem) {
  .cards > li { grid-auto-flow: row }
}
@media (max-width: 36rem) {
  body { padding: .8rem; font-size: 14px; line-height: 1.4 }
  h1 { font-size: 1.05rem; line-height: 1.45 }
  .verdict { padding-block: 0 }
  .cards > li, .map { padding-inline: .55rem }
  dl, .survival, .lane { grid-template-columns: minmax(0, 1fr) }
  dl, .survival { gap: 0 }
  dd { margin-bottom: .5rem }
  .segments { display: block }
}
`;

export const STYLE = BASE + CARDS + MATRIX + TRACKS + NARROW;
