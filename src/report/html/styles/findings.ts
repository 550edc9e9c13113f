import { markup } from '../markup.js';

export const FINDINGS = markup`
html:not(.scripted) :is(#filters, .more) { display: none; }
.fields { display: flex; flex-wrap: wrap; gap: .5rem .6rem; }
.fields > div { flex: 1 1 7.5rem; min-width: 0; }
.fields > .words { flex: 2 1 14rem; }
.fields label { display: block; margin-bottom: .15rem; color: var(--quiet); font-size: .8rem; }
.fields :is(input, select) { width: 100%; height: 2.25rem; text-overflow: ellipsis; }
.matches { display: flex; align-items: center; gap: .75rem; font-size: .9rem; }
.matches:has(button:not([hidden])) { margin-top: .7rem; }
.matches button { min-height: 1.75rem; padding-block: 0; }
.scripted .later:not(:target) { display: none; }
.more { margin-top: .6rem; }
/* The first one that a filter leaves may have hidden ones before it, so the list clips its line. */
.group .list { overflow: clip; }
.group .list > .finding { margin-top: -1px; border-top: 1px solid var(--line); }
.finding > summary { display: grid; grid-template-columns: 5.75rem minmax(0, 1fr); align-items: baseline; }
.finding > summary .badge { justify-self: start; }
.finding:target > summary { background: var(--busy-wash); }
h4 { font-size: 1rem; font-weight: 600; }
.labels { grid-column: 2; color: var(--quiet); font-size: .85rem; }
.columns { display: flex; flex-direction: column; gap: .9rem 1.75rem; padding: .1rem var(--pad) 1.1rem; }
.message { max-width: 46rem; margin-bottom: .6rem; font-size: .95rem; white-space: pre-line; }
.account { flex: 1; min-width: 0; }
@media (min-width: 50rem) {
  .columns { flex-direction: row; align-items: flex-start; padding-left: calc(var(--pad) + 6.85rem); }
  .columns:has(.comparison) { flex-direction: column; align-items: stretch; }
}
@media (max-width: 35rem) {
  .finding > summary { grid-template-columns: auto minmax(0, 1fr); gap: .25rem .5rem; }
  .finding > summary h4 { grid-area: 1 / 1 / 2 / 3; }
}
.log { padding: .5rem 0; font: .8rem/1.55 var(--mono); background: var(--inset); border-radius: .3rem; }
.log p { padding: 0 .6rem 0 4.2rem; white-space: pre-wrap; scroll-margin-top: 30vh; }
.log p > span { float: left; width: 3.4rem; margin-left: -4.2rem; color: var(--quiet); text-align: right; user-select: none; }
.log p::after { content: ""; display: block; clear: left; }
.log .gap { margin: .4rem 0; color: var(--quiet); font-style: italic; }
.log .marked { background: var(--bad-wash); }
.log :target { outline: 2px solid var(--bad); outline-offset: -2px; }
dialog { width: min(62rem, 96vw); max-width: none; padding: var(--pad); color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: .7rem; }
dialog > :first-child { display: flex; align-items: center; gap: 1rem; margin-bottom: .7rem; font-size: .9rem; }
dialog strong { flex: 1; }
dialog .log { max-height: 70vh; overflow: auto; }
dialog .log p { scroll-margin: 0; }
`;
