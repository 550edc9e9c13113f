import { markup } from '../markup.js';

export const FOUNDATIONS = markup`
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --inset: #f0f0ec; --line: #dfdfd9; --ink: #1e2227; --quiet: #5b626b; --link: #1c5aa6;
  --bad: #a8261d; --bad-wash: #fceae7; --caution: #805200; --caution-wash: #fbf0d6; --good: #1d7044;
  --busy-wash: #e3edfa; --bar: #6fae8b; --bar-faint: #b7d8c5; --edge: #878d95;
  --low: #44556a; --low-wash: #e8edf3;
  --pad: clamp(.8rem, 3vw, 1.25rem);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131518; --card: #1b1e23; --inset: #272b32; --line: #32373f; --ink: #e6e8eb; --quiet: #a2a9b3; --link: #8ab9f5;
    --bad: #ff9f94; --bad-wash: #40211f; --caution: #edc26b; --caution-wash: #382d14; --good: #72cf9b;
    --busy-wash: #1d2c42; --bar: #4b9470; --bar-faint: #315843; --edge: #737b86;
    --low: #b4c3d6; --low-wash: #28303b;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 1rem; }
body {
  max-width: 66rem; margin: 0 auto; padding: clamp(1.25rem, 5vw, 3.5rem) clamp(.75rem, 3vw, 2rem) 4rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; -webkit-text-size-adjust: 100%;
}
h1, h2, h3, h4, p, ul, ol, dl, dd, figure, pre { margin: 0; }
section { margin-top: 2.5rem; }
h2 { margin-bottom: .6rem; font-size: 1.25rem; letter-spacing: -.01em; }
.part { margin: 1.1rem 0 .45rem; font-size: .925rem; font-weight: 600; }
a { color: var(--link); text-underline-offset: .15em; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font-family: var(--mono); font-size: .875em; font-weight: 400; background: var(--inset); border-radius: .3rem; }
code { padding: .1em .35em; unicode-bidi: isolate; }
pre { padding: .75rem; white-space: pre-wrap; }
summary { padding: .35rem 0; color: var(--link); font-size: .9rem; cursor: pointer; }
summary code { color: var(--ink); }
.quiet, .tally { color: var(--quiet); font-weight: 400; }
.tally { margin-left: .25rem; }
.aside { margin-top: .5rem; color: var(--quiet); font-size: .85rem; }
button, input, select {
  min-height: 2.25rem; padding: .3rem .65rem; font: inherit; font-size: .9rem;
  color: var(--ink); background: var(--card); border: 1px solid var(--edge); border-radius: .45rem;
}
button { cursor: pointer; }
::placeholder { color: var(--quiet); }
.panel, .list { background: var(--card); border: 1px solid var(--line); border-radius: .7rem; }
.panel { padding: .75rem var(--pad); }
.list > details + details { border-top: 1px solid var(--line); }
.list > details > summary, .timeline details[id] > summary {
  position: relative; padding: .65rem var(--pad) .65rem calc(var(--pad) + 1.1rem);
  color: inherit; font-size: 1rem; list-style: none; outline-offset: -2px; border-radius: .6rem;
}
.list > details > summary::-webkit-details-marker, .timeline details[id] > summary::-webkit-details-marker { display: none; }
.list > details > summary::before, .timeline details[id] > summary::before {
  content: ""; position: absolute; left: var(--pad); top: 1.2rem; width: .4rem; height: .4rem;
  border: solid var(--quiet); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
.list > details[open] > summary::before, .timeline details[id][open] > summary::before { rotate: 45deg; }
.list > details > summary:hover { background: var(--page); }
.inside { padding: 0 var(--pad) .8rem calc(var(--pad) + 1.1rem); }
.inside > .part:first-child { margin-top: 0; }
.index { list-style: none; font-size: .925rem; }
.index:not(.panel) { padding: 0; }
.index > li { display: grid; grid-template-columns: 5.75rem minmax(0, 1fr); align-items: baseline; padding: .3rem 0; }
.index .badge { justify-self: start; }
.index .inline { margin-top: .2rem; }
.rows { padding: 0; list-style: none; font-size: .925rem; }
.rows > li { padding: .45rem 0; }
.rows > li + li { border-top: 1px solid var(--line); }
.facts { font-size: .9rem; }
.facts > div { display: grid; grid-template-columns: 4.75rem minmax(0, 1fr); padding: .22rem 0; }
.facts dt { color: var(--quiet); }
.facts ol { padding-left: 1.25rem; }
.facts summary { padding: .15rem 0; }
.inline a { display: inline-block; min-height: 1.5rem; }
.inline, .badges { display: flex; flex-wrap: wrap; gap: .2rem .4rem; padding: 0; list-style: none; }
.badge { flex: none; padding: .1rem .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600; white-space: nowrap; }
.high { color: var(--bad); background: var(--bad-wash); }
.medium { color: var(--caution); background: var(--caution-wash); }
.low { color: var(--low); background: var(--low-wash); }
.fine { color: var(--good); background: var(--inset); }
`;
