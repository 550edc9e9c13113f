import { markup } from '../markup.js';

export const TIMELINE = markup`
.timeline { padding-bottom: .4rem; }
.timeline > details + details { border-top: 0; }
.timeline > h3 { padding: .6rem var(--pad) .2rem; font-size: .9rem; }
.timeline .axis, .timeline details[id] > summary {
  display: grid; grid-template-columns: 12rem minmax(0, 1fr) 11rem; align-items: center; column-gap: 1rem;
  padding: .15rem var(--pad) .15rem calc(var(--pad) + 1.1rem); font-size: .875rem;
}
.timeline .axis { padding-top: .5rem; }
.timeline details[id] > summary::before { top: .7rem; }
.timeline details[id] details[id] > summary::before { left: calc(var(--pad) + 1.1rem); }
.timeline details[id] details[id] .name { padding-left: 1.1rem; font-weight: 400; }
.name { align-self: start; font-weight: 600; line-height: 1.6rem; }
.ending { text-align: right; font-variant-numeric: tabular-nums; }
.ending span { white-space: nowrap; }
.track { grid-column: 2; width: 100%; height: 1.6rem; overflow: visible; }
.track text { font-size: .75rem; fill: var(--quiet); }
.track line { stroke: var(--line); }
.track rect { stroke: var(--card); stroke-width: .75; }
.track .passed { fill: var(--bar); }
.track .failed { fill: var(--bad); }
.track .stopped { fill: var(--edge); }
.track .running { fill: var(--busy-wash); stroke: var(--link); stroke-width: 1; stroke-dasharray: 4 2; }
.timeline div.inside { margin: .2rem var(--pad) .6rem; padding: .5rem var(--pad); background: var(--page); border-radius: .5rem; }
.timeline p.inside { padding-bottom: .2rem; font-size: .85rem; }
@media (max-width: 44rem) {
  .timeline .axis, .timeline details[id] > summary { grid-template-columns: minmax(0, 1fr) fit-content(60%); }
  .track { grid-area: 2 / 1 / 3 / 3; height: 1.2rem; }
  .timeline div.inside { margin-inline: .4rem; }
}
.conversation { margin-top: .4rem; padding: 0; list-style: none; font-size: .875rem; }
.conversation > li { display: grid; grid-template-columns: clamp(2.75rem, 10vw, 4.75rem) minmax(0, 1fr); align-items: baseline; padding: .15rem 0; }
.conversation > .turn { margin-top: .4rem; padding-top: .5rem; border-top: 1px solid var(--line); }
.conversation summary { padding: .15rem 0; font-size: inherit; }
.when { color: var(--quiet); font-variant-numeric: tabular-nums; }
.said { white-space: pre-line; }
.input { color: var(--quiet); font: .85em var(--mono); }
`;
