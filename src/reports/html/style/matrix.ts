/** The classes p, o, s, l and u are the first letters of the outcomes. */
export const MATRIX = `
i {
  display: inline-block;
  flex: none;
  min-width: 1.5rem;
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
.fails { outline: 2px solid var(--bad); outline-offset: -2px; font-weight: 700 }
.excused { outline-style: dashed; font-weight: 400 }
.l.excused { background: var(--pale); color: var(--ink) }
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

.sheet { margin: .6rem 0 1rem; max-width: calc(20rem + var(--columns) * 16rem) }
table { width: 100%; border-spacing: 0; table-layout: fixed }
th, td { padding: .25rem .3rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
tr > :first-child { width: 20rem; padding-left: 0 }
thead { position: sticky; top: var(--bar, 0); z-index: 1; background: var(--page); font-size: .85rem }
thead th { vertical-align: bottom }
tbody th { font-weight: 500 }
.strip { display: flex; flex-wrap: wrap; gap: 1px; width: 100%; border-radius: 3px }
.strip:hover { outline: 2px solid var(--quiet) }
.strip > * {
  --mark: #8883;
  padding: 0 .3rem;
  border-radius: 3px;
  font-size: .75rem;
  line-height: 1.5rem;
  text-align: center;
  white-space: nowrap;
}
.more { margin-top: .5rem }
.stacked :is(table, thead, tbody) { display: block }
.stacked tr {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: 0 .5rem;
  padding: .3rem 0;
  border-bottom: 1px solid var(--line);
}
.stacked :is(th, td) { padding: .1rem 0; border: 0 }
.stacked tr > :first-child { grid-column: 1 / -1; width: auto }
.stacked thead th + th { display: none }
.stacked td::before { content: attr(data-strategy); display: block; color: var(--quiet); font-size: .75rem }

.survival { grid-template-columns: 10rem minmax(0, 1fr); margin: .5rem 0; font-size: .85rem }
.survival dt { color: inherit; font-weight: 600 }
.survival dd {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
  gap: .2rem .6rem;
  align-items: end;
}
.meter { display: flex; height: .4rem; overflow: hidden; border-radius: 2px }
.meter .p { background: var(--good); opacity: .55 }
`;
