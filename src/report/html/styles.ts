import { markup } from './markup.js';
import type { Markup } from './markup.js';

export function styles(): Markup {
  return markup`${[foundations(), verdict(), findings(), screenshots(), playtest()]}`;
}

const foundations = () => markup`
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --inset: #f0f0ec; --line: #dfdfd9; --ink: #1e2227; --quiet: #5b626b; --link: #1c5aa6;
  --bad: #a8261d; --bad-wash: #fceae7; --caution: #805200; --caution-wash: #fbf0d6; --good: #1d7044;
  --low: #44556a; --low-wash: #e8edf3;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131518; --card: #1b1e23; --inset: #272b32; --line: #32373f; --ink: #e6e8eb; --quiet: #a2a9b3; --link: #8ab9f5;
    --bad: #ff9f94; --bad-wash: #40211f; --caution: #edc26b; --caution-wash: #382d14; --good: #72cf9b;
    --low: #b4c3d6; --low-wash: #28303b;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 66rem; margin: 0 auto; padding: clamp(1.25rem, 5vw, 3.5rem) clamp(.75rem, 3vw, 2rem) 4rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; -webkit-text-size-adjust: 100%;
}
h1, h2, h3, p, ul, ol, dl, dd, figure, pre { margin: 0; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.15rem; }
a { color: var(--link); text-underline-offset: .15em; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font-family: var(--mono); font-size: .875em; font-weight: 400; background: var(--inset); border-radius: .3rem; }
code { padding: .1em .35em; unicode-bidi: isolate; }
pre { padding: .75rem; white-space: pre-wrap; }
summary { padding: .35rem 0; color: var(--link); font-size: .9rem; cursor: pointer; }
.quiet, .tally { color: var(--quiet); font-weight: 400; }
.tally { margin-left: .25rem; }
.panel, .finding, .index {
  padding: clamp(.9rem, 3vw, 1.35rem); background: var(--card); border: 1px solid var(--line); border-radius: .7rem;
}
.panel { padding-block: .75rem; }
.rows { padding: 0; list-style: none; font-size: .925rem; }
.rows li { padding: .45rem 0; }
.rows li + li { border-top: 1px solid var(--line); }
.facts { font-size: .9rem; }
.facts > div { display: grid; grid-template-columns: 4.75rem minmax(0, 1fr); padding: .22rem 0; }
.facts dt { color: var(--quiet); }
.facts ol { padding-left: 1.25rem; }
.facts summary { padding: .15rem 0; }
.inline, .badges { display: flex; flex-wrap: wrap; gap: .2rem .4rem; padding: 0; list-style: none; }
.badge { flex: none; padding: .1rem .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600; }
.high { color: var(--bad); background: var(--bad-wash); }
.medium { color: var(--caution); background: var(--caution-wash); }
.low { color: var(--low); background: var(--low-wash); }
`;

const verdict = () => markup`
.verdict { padding-left: clamp(.9rem, 3vw, 1.35rem); border-left: 4px solid var(--tone); }
.good { --tone: var(--good); }
.caution { --tone: var(--caution); }
.bad { --tone: var(--bad); }
.brand { font-size: .9rem; font-weight: 700; }
.brand span { margin-left: .4rem; color: var(--quiet); font-weight: 400; }
h1 { margin: .3rem 0; font-size: clamp(1.6rem, 5vw, 2.3rem); line-height: 1.15; letter-spacing: -.02em; }
.lead { color: var(--quiet); }
.badges { margin-top: .8rem; }
.trouble { margin-top: 1rem; padding: .75rem 1rem; background: var(--bad-wash); border-radius: .5rem; }
.trouble strong { display: block; color: var(--bad); }
.trouble strong::first-letter { text-transform: uppercase; }
.trouble p { white-space: pre-wrap; }
.notes { margin-top: .8rem; padding-left: 1.1rem; color: var(--quiet); font-size: .9rem; }
`;

const findings = () => markup`
.index { list-style: none; font-size: .925rem; }
.index li { display: grid; grid-template-columns: 5.25rem minmax(0, 1fr); align-items: baseline; padding: .25rem 0; }
.index .badge { justify-self: start; }
.finding { margin-top: .9rem; scroll-margin-top: 1rem; }
.finding:target { border-color: var(--link); }
.labels { display: flex; align-items: baseline; gap: .6rem; color: var(--quiet); font-size: .85rem; }
.id { flex: none; margin-left: auto; color: inherit; font-family: var(--mono); text-decoration: none; }
.id:hover { text-decoration: underline; }
h3 { margin: .6rem 0 .4rem; font-size: 1.1rem; font-weight: 600; line-height: 1.4; }
.message { max-width: 46rem; margin-bottom: .7rem; white-space: pre-line; }
.columns { display: flex; flex-direction: column; gap: .9rem 1.75rem; }
.account { flex: 1; min-width: 0; }
@media (min-width: 50rem) { .columns { flex-direction: row; align-items: flex-start; } }
`;

const playtest = () => markup`
.fine { color: var(--good); background: var(--inset); }
.part { margin-top: 1.1rem; font-size: 1rem; }
.persona h3 { margin-top: 0; }
.persona > p { margin-top: .3rem; font-size: .925rem; }
.film, .script { max-height: 28rem; margin-top: .8rem; overflow: auto; font-size: .85rem; }
.film { display: flex; gap: .9rem; padding: 0 0 .6rem; list-style: none; }
.film li { flex: none; width: 13.5rem; }
.film p, .script p { margin-top: .3rem; }
.film .shot { width: 100%; }
.film .enlarge span { display: none; }
.note { padding: .25rem .5rem; border-radius: .35rem; }
`;

const screenshots = () => markup`
.shot {
  position: relative; flex: none; width: min(100%, 23rem); aspect-ratio: 8 / 5; overflow: hidden;
  background: var(--inset); border: 1px solid var(--line); border-radius: .45rem;
}
.shot.phone { width: 9rem; aspect-ratio: 6 / 13; }
.shot button { padding: 0; border: 0; background: none; color: var(--ink); font: inherit; font-size: .8rem; }
.shot .enlarge { position: absolute; inset: 0; z-index: 1; width: 100%; cursor: zoom-in; outline-offset: -2px; }
.enlarge span, .shot .close { background: var(--card); border: 1px solid var(--line); border-radius: 1rem; }
.enlarge span { position: absolute; right: .4rem; bottom: .4rem; padding: .1rem .6rem; }
.shot img { display: block; }
.shot [popover] { padding: 0; border: 0; background: var(--inset); }
.shot [popover]:not(:popover-open) { display: block; position: absolute; width: 100%; height: 100%; overflow: hidden; }
.shot [popover]:not(:popover-open) img { width: 100%; height: 100%; object-fit: contain; }
.shot [popover]:not(:popover-open) .close { display: none; }
.shot :popover-open { max-width: 96vw; max-height: 94vh; border-radius: .45rem; overscroll-behavior: contain; }
.shot :popover-open img { max-width: max(96vw, 56rem); height: auto; }
.shot.phone :popover-open img { max-width: 96vw; }
.shot .close { position: fixed; top: .75rem; right: .75rem; padding: .5rem 1.1rem; font-size: .9rem; cursor: pointer; }
.pictures { display: flex; flex-wrap: wrap; align-items: flex-start; gap: .9rem 1.5rem; padding-bottom: .9rem; }
.pictures figure { max-width: 100%; }
.pictures figcaption { margin: .3rem 0; color: var(--quiet); font-size: .9rem; }
.pictures img { display: block; box-sizing: content-box; max-width: 100%; height: auto; outline: 1px solid var(--line); }
::backdrop { background: rgb(0 0 0 / .72); }
`;
