/** Colours, type, controls and what opens above the page. */
export const BASE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#fff, #0d1117);
  --card: light-dark(#f6f8fa, #161c24);
  --ink: light-dark(#1f2328, #e6edf3);
  --quiet: light-dark(#59636e, #9ba5b0);
  --line: light-dark(#d1d9e0, #353d47);
  --link: light-dark(#0969da, #6cb0ff);
  --good: light-dark(#116329, #6fdd8b);
  --bad: light-dark(#c21f2d, #ff8a84);
  --p: light-dark(#c4e8d1, #1b4630);
  --o: light-dark(#cfe3fb, #1c3d66);
  --s: light-dark(#fbe5a6, #5c4710);
  --l: light-dark(#c9303c, #c23a42);
  --u: light-dark(#e1e4e8, #353d47);
  --pale: light-dark(#ffe9e7, #3d1a1d);
  --mark: light-dark(#0003, #fff4);
}
/* In an editor's panel, its theme counts, not the system's. */
:root:has(.vscode-dark, .vscode-high-contrast) { color-scheme: dark }
:root:has(.vscode-light, .vscode-high-contrast-light) { color-scheme: light }
html { scroll-padding-top: 7rem }
* { box-sizing: border-box; print-color-adjust: exact }
[hidden] { display: none !important }
body {
  max-width: 72rem;
  margin: 0 auto;
  padding: 1.2rem 1.5rem;
  background: var(--page);
  color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 1.25rem; line-height: 1.6 }
h2 { margin: 1.6rem 0 .3rem; font-size: 1.1rem }
h3 { margin: 1.2rem 0 .2rem; font-size: 1rem }
p { margin: .3rem 0 }
code {
  padding: 0 .25em;
  border-radius: 4px;
  background: #8882;
  color: inherit;
  font: .88em ui-monospace, monospace;
}
button, input, select { color: inherit; font: inherit }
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
.plain, select, [type=search] {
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
.good { color: var(--good) }
header p { margin-top: .3rem }

del { color: var(--bad) }
ins { font-weight: 600 }
.suite { margin-top: 1.6rem; padding-top: .7rem; border-top: 1px solid var(--line) }
.suite > summary h2 { display: inline }

#filter {
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  flex-wrap: wrap;
  gap: 0 .7rem;
  align-items: center;
  padding: .4rem 0;
  background: var(--page);
  font-size: .85rem;
}
#filter [type=search] { flex: 1 1 5rem; min-width: 0; max-width: 20rem }
#filter select { padding-inline: .3rem }
#filter [role=status] { color: var(--quiet) }
#filter + section > h2 { margin-top: .4rem }
.filtered :is(section, .fold):has([data-marks], .sheet):not(:has(:is([data-marks], .sheet):not([hidden]))) {
  display: none;
}

dialog, [popover] {
  width: min(44rem, 94vw);
  max-width: none;
  max-height: 90vh;
  padding: 1rem 1.3rem;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--page);
  color: inherit;
}
::backdrop { background: #0008 }
.close { position: sticky; top: 0; float: right; margin-left: 1rem }
:is(dialog, [popover]) h2 { margin-top: .2rem }
article + article { margin-top: 1rem; padding-top: .8rem; border-top: 1px solid var(--line) }
dl { display: grid; grid-template-columns: 5rem minmax(0, 1fr); gap: .4rem .8rem }
dt { color: var(--quiet) }
dd { margin: 0 }
pre { margin: 0; padding: .3rem .5rem; background: var(--card); font-size: .8rem; white-space: pre-wrap }
`;
