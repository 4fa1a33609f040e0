/** The classes p, o, s, l and u are the first letters of the outcomes. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff;
  --card: #f6f8fa;
  --ink: #1f2328;
  --quiet: #59636e;
  --line: #d1d9e0;
  --link: #0969da;
  --good: #116329;
  --bad: #c21f2d;
  --p: #c4e8d1;
  --o: #cfe3fb;
  --s: #fbe5a6;
  --l: #c9303c;
  --u: #e1e4e8;
  --mark: #0003;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117;
    --card: #161c24;
    --ink: #e6edf3;
    --quiet: #9ba5b0;
    --line: #353d47;
    --link: #6cb0ff;
    --good: #6fdd8b;
    --bad: #ff8a84;
    --p: #1b4630;
    --o: #1c3d66;
    --s: #5c4710;
    --l: #c23a42;
    --u: #353d47;
    --mark: #fff4;
  }
}
* { box-sizing: border-box; print-color-adjust: exact }
[hidden] { display: none !important }
body {
  max-width: 72rem;
  margin: 0 auto;
  padding: 1.5rem;
  background: var(--page);
  color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 1.45rem }
h2, h3 { margin: 1.5rem 0 .4rem; font-size: 1.1rem }
p { margin: .3rem 0 }
code {
  padding: 0 .25em;
  border-radius: 4px;
  background: #8882;
  font: .88em ui-monospace, monospace;
}
button, input { color: inherit; font: inherit }
button { padding: 0; border: 0; background: none; cursor: pointer; text-align: left }
summary { cursor: pointer }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px }
.quiet, small { color: var(--quiet); font-size: .85rem; font-weight: 400 }
.link {
  color: var(--link);
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 2px;
}
.plain, [type=search] {
  padding: .2rem .7rem;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--card);
}
.verdict {
  margin-right: .4rem;
  padding: .1rem .6rem;
  border: 2px solid;
  border-radius: 8px;
  white-space: nowrap;
}
.passed .verdict { color: var(--good) }
.failed .verdict, .bad { color: var(--bad) }
header p { margin-top: .6rem }
.cards { margin: .6rem 0; padding: 0; list-style: none }
.cards li {
  margin: .4rem 0;
  padding: .45rem .8rem;
  border-left: 4px solid var(--line);
  border-radius: 4px;
  background: var(--card);
}
.cards .blocks { border-color: var(--l) }
.suite { margin-top: 1rem; padding-top: .7rem; border-top: 1px solid var(--line) }
.suite > summary h2 { display: inline }

i {
  display: inline-block;
  flex: none;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 3px;
  font-size: .8rem;
  font-style: normal;
  line-height: 1.5rem;
  text-align: center;
}
.p { background: var(--p) }
.o { background: repeating-linear-gradient(0deg, var(--mark) 0 1px, #0000 1px 4px) var(--o) }
.s { background: radial-gradient(var(--mark) 1px, #0000 1.3px) 0 0 / 5px 5px var(--s) }
.l {
  background: repeating-linear-gradient(135deg, #0004 0 2px, #0000 2px 6px) var(--l);
  color: #fff;
  font-weight: 700;
}
.u { background: var(--u) }
.legend, .tools {
  display: flex;
  flex-wrap: wrap;
  gap: .3rem 1rem;
  align-items: center;
  margin: .5rem 0;
  padding: 0;
  font-size: .85rem;
  list-style: none;
}
.scroll { overflow-x: auto }
table { border-collapse: collapse; overflow-wrap: normal }
th, td { padding: .2rem .45rem; text-align: left }
tbody tr { border-top: 1px solid var(--line) }
thead th { font-size: .85rem; vertical-align: bottom }
tbody th {
  position: sticky;
  left: 0;
  min-width: 11rem;
  max-width: 20rem;
  padding-left: 0;
  background: var(--page);
  font-weight: 500;
  overflow-wrap: anywhere;
}
thead th:first-child { padding-left: 0 }
.strip { display: flex; gap: 1px; border-radius: 3px }
button.strip:hover { outline: 2px solid var(--quiet) }
thead i { height: auto; color: var(--quiet); font-size: .66rem; font-weight: 400; line-height: 1.3 }
.survival { width: 100% }
.survival td { min-width: 5rem; font-size: .85rem; font-variant-numeric: tabular-nums }
.meter { display: flex; height: .5rem; overflow: hidden; border-radius: 2px }
.meter .p { background: var(--good); opacity: .55 }

figure .tools { margin: .2rem 0 0 }
figure {
  margin: .7rem 0;
  padding: .6rem .8rem;
  border: 1px solid var(--line);
  border-radius: 8px;
  overflow-x: auto;
  break-inside: avoid;
}
.row {
  display: grid;
  grid-template-columns: 2.6rem 1fr 7rem;
  gap: .5rem;
  align-items: center;
  min-width: 44rem;
  margin-top: 2px;
  color: var(--quiet);
  font-size: .75rem;
  line-height: 1.2;
}
.row > :first-child, .row > :nth-child(3) { text-align: right; font-variant-numeric: tabular-nums }
.track { position: relative; display: flex; min-width: 0 }
.track > * { flex-basis: 0; min-width: 0 }
.fates { height: .9rem; overflow: hidden; border-radius: 2px }
.ruler span {
  overflow: hidden;
  box-shadow: inset 1px 0 var(--quiet);
  text-indent: .3rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.rows { position: relative; margin-top: .4rem; min-width: 44rem }
del { color: var(--bad) }
ins { font-weight: 600 }
.pins { height: 1.2rem }
.pins button {
  position: absolute;
  width: 1rem;
  height: 1.2rem;
  margin-left: -.5rem;
  color: var(--good);
  font-size: .9rem;
  font-weight: 700;
  text-align: center;
}
.pins .bad { color: var(--bad) }
.lined button::before {
  content: '';
  position: absolute;
  bottom: 100%;
  left: 50%;
  height: calc(var(--rows) * (.9rem + 2px));
  border-left: 1px dotted var(--ink);
}
.lined .bad::before { margin-left: -1px; border-left: 2px solid var(--ink) }

dialog {
  width: min(44rem, 94vw);
  padding: 1rem 1.3rem;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--page);
  color: inherit;
}
dialog::backdrop { background: #0008 }
dialog form { float: right; margin-left: 1rem }
dialog h2 { margin-top: .2rem }
article + article { margin-top: 1rem; padding-top: .8rem; border-top: 1px solid var(--line) }
dl { display: grid; grid-template-columns: 5rem 1fr; gap: .4rem .8rem }
dt { color: var(--quiet) }
dd { margin: 0 }

.lane {
  display: grid;
  grid-template-columns: minmax(9rem, 2fr) 3fr;
  gap: 1rem;
  align-items: center;
  padding: .35rem 0;
}
.timeline details { border-top: 1px solid var(--line) }
.timeline summary > :first-child::before { content: '▸ '; color: var(--quiet) }
.timeline [open] summary > :first-child::before { content: '▾ ' }
.timeline .track > * {
  overflow: hidden;
  box-shadow: inset -1px 0 var(--page);
  font-size: .8rem;
  text-align: center;
}
.timeline summary .track > * { line-height: 1.6rem; white-space: nowrap }
.timeline ul { margin: 0 0 .7rem }
@media (forced-colors: active) { i, .track > span, .meter { forced-color-adjust: none } }
`;
