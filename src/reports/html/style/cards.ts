/** Findings, their marks, and the lines of a file. */
export const CARDS = `
.cards { margin: .4rem 0; padding: 0; list-style: none }
.cards > li {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: .3rem 1.2rem;
  margin: .5rem 0;
  padding: .4rem .8rem;
  border-left: 4px solid var(--line);
  border-radius: 4px;
  background: var(--card);
}
.cards > .blocks { border-color: var(--l) }
.cards p { margin: .15rem 0 }
.cards p:has(+ .about) { display: inline; margin-right: .5rem }
.about, small .link { font-size: .85rem; font-weight: 400 }
.fold { margin: .8rem 0 }
.fold > summary, .contents > summary { color: var(--link) }
.contents { font-size: .85rem }
.tag {
  padding: 0 .45em;
  border: 1px solid;
  border-radius: 1em;
  color: var(--quiet);
  font-size: .75rem;
  font-weight: 400;
  white-space: nowrap;
}
.tag.new { color: var(--bad); font-weight: 600 }
.tag.fixed { color: var(--good); font-weight: 600 }
.tag.unchanged { padding: 0; border: 0 }

.excerpt {
  margin: .25rem 0;
  padding-bottom: .2rem;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--page);
  font: .75rem/1.45 ui-monospace, monospace;
}
.excerpt figcaption, .gap { padding: .1rem .5rem; color: var(--quiet) }
.line { display: grid; grid-template-columns: 2.8rem 1.2rem minmax(0, 1fr); padding-right: .4rem }
.line > :first-child { color: var(--quiet); text-align: right; white-space: nowrap }
.line > .bad { text-align: center }
.line > :last-child { white-space: pre-wrap }
.line mark { border-left: 2px solid var(--bad); background: var(--pale); color: inherit }
.cut { padding: 0 .5rem; border-top: 2px dashed var(--bad); color: var(--bad); font-weight: 600 }
`;
