import { markup } from '../markup.js';

export const ROUTE_MAP = markup`
.shares { display: block; width: 100%; height: .55rem; margin-top: .5rem; border-radius: 1rem; }
.shares .explored { fill: var(--bar); }
.shares .visited { fill: var(--bar-faint); }
.shares .skipped { fill: var(--line); }
.legend, .tiles { display: flex; flex-wrap: wrap; padding: 0; list-style: none; }
.legend { gap: .15rem 1.5rem; margin: .6rem 0 .8rem; font-size: .875rem; }
.legend li::before, .state {
  content: ""; display: inline-block; flex: none; width: .7rem; height: .7rem; border: 1.5px solid var(--good); border-radius: 50%;
}
.legend li::before { margin-right: .4rem; }
.legend .explored::before, .explored > .state { background: var(--good); }
.legend .visited::before, .visited > .state { background: linear-gradient(90deg, var(--good) 50%, transparent 50%); }
.legend .skipped::before, .skipped > .state { border-color: var(--edge); }
.area { display: grid; gap: .3rem 1rem; padding: .6rem 0; border-top: 1px solid var(--line); }
.area h3 { font: 600 .85rem/1.9rem var(--mono); }
.area > div { min-width: 0; }
@media (min-width: 44rem) { .area { grid-template-columns: 8rem minmax(0, 1fr); } }
.tiles { gap: .35rem; }
.tiles li {
  display: flex; align-items: center; gap: .45rem; max-width: 100%; min-height: 1.9rem; padding: .1rem .55rem;
  font: .8rem/1.4 var(--mono); background: var(--page); border: 1px solid var(--line); border-radius: .4rem;
}
.tiles .skipped { color: var(--quiet); background: none; border-style: dashed; }
.tiles .badge { min-width: 1.5rem; margin-right: -.4rem; padding: 0 .4rem; line-height: 1.5rem; text-align: center; border-radius: .3rem; }
`;
