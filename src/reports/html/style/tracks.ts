/** The context map, and an audit's timeline. */
export const TRACKS = `
.map {
  margin: .7rem 0;
  padding: .6rem .8rem;
  border: 1px solid var(--line);
  border-radius: 8px;
  break-inside: avoid;
}
.map .tools { margin: .2rem 0 0 }
.rows { display: flex; flex-direction: column; margin-top: .4rem }
.row {
  display: grid;
  grid-template-columns: 5.2rem minmax(0, 1fr);
  gap: .4rem;
  align-items: center;
  color: var(--quiet);
  font-size: .75rem;
  line-height: 1.5rem;
}
.row > :first-child { display: flex; gap: .3rem; align-items: center; white-space: nowrap }
.row input { margin: 0 }
label.row { cursor: pointer }
.row:has(:checked) { color: var(--ink); font-weight: 600 }
.at-size, .segments { display: none }
.at-size { order: 1 }
.row:has(:checked) + .at-size { display: block }
.track { position: relative; display: flex; min-width: 0 }
.track > * { flex-basis: 0; min-width: 0 }
.fates { height: 1.2rem; overflow: hidden; border-radius: 2px }
.ruler > span {
  overflow: hidden;
  box-shadow: inset 1px 0 var(--quiet);
  line-height: 1.2;
  text-indent: .3rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.row:has(.pins) { align-items: start }
.pins button { display: flex; min-height: 1.5rem; color: var(--good); white-space: nowrap }
.pins .bad { color: var(--bad) }
.shared { height: 1.5rem }
.shared button { position: absolute; left: var(--at); justify-content: center; width: 10%; overflow: hidden }
.named { isolation: isolate; flex-direction: column; overflow-y: clip; padding-top: calc(var(--rows) * 1.5rem); margin-top: calc(var(--rows) * -1.5rem); pointer-events: none }
.named button { flex: none; align-self: start; margin-left: calc(var(--at) - .45rem); max-width: calc(100% - var(--at)); pointer-events: auto }
.named .late { flex-direction: row-reverse; align-self: end; margin: 0 calc(100% - var(--at) - .45rem) 0 0; max-width: var(--at) }
.named bdi { overflow: hidden; text-overflow: ellipsis }
.named b { position: relative; flex: none; width: .9rem; background: var(--page); font-size: .9rem; text-align: center }
.named b::before {
  content: '';
  position: absolute;
  z-index: -1;
  bottom: 100%;
  left: 50%;
  height: 100vh;
  border-left: 1px dotted var(--ink);
  pointer-events: none;
}
.named .bad b::before { margin-left: -1px; border-left: 2px solid var(--ink) }
.tools > span:has(> [hidden]) { display: none }

.lane {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: .1rem 1rem;
  align-items: center;
  padding: .35rem 0;
}
.lane.heading { position: sticky; top: var(--bar, 0); z-index: 1; background: var(--page) }
.lane small { display: block }
.timeline [data-marks] { border-top: 1px solid var(--line) }
summary.lane > :first-child::before { content: '▸ '; color: var(--quiet) }
[open] > summary.lane > :first-child::before { content: '▾ ' }
.lane .track { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column }
.lane .track > * {
  overflow: hidden;
  box-shadow: inset -1px 0 var(--page);
  font-size: .8rem;
  line-height: 1.6rem;
  text-align: center;
  white-space: nowrap;
}
.lane .track > .l { z-index: 0; justify-self: center; width: 100%; min-width: 1rem }
.lane.heading b { justify-self: center; overflow: visible; box-shadow: none }
.timeline ul { margin: 0 0 .7rem }
@media (forced-colors: active) { i, .track > span, .meter { forced-color-adjust: none } }
`;
